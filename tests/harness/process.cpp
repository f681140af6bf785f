#include "tests/harness/process.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace halfbound::test {
namespace {

using namespace std::chrono_literals;

template <class Condition>
void wait_until(Condition holds, const char* what) {
  const auto deadline = std::chrono::steady_clock::now() + 120s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error(what);
    std::this_thread::sleep_for(2ms);
  }
}

}  // namespace

Process::Process(const std::string& program, const Arguments& arguments) {
  Arguments words{HALFBOUND_BUILD_DIR "/" + program};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

  const std::string out_path = scratch_.write("out", "");
  const std::string err_path = scratch_.write("err", "");
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out_path.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err_path.c_str(), O_WRONLY, 0);
  const int error = posix_spawn(&id_, argv[0], &files, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::runtime_error("cannot start " + words[0]);
}

Process::~Process() {
  if (!ended()) stop(SIGKILL);
}

bool Process::ended() {
  if (int raw = 0; status_ < 0 && waitpid(id_, &raw, WNOHANG) == id_) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  }
  return status_ >= 0;
}

std::string Process::first_line() {
  wait_until([this] { return out().find('\n') != std::string::npos || ended(); },
             "it printed nothing");
  if (out().empty()) throw std::runtime_error("it ended with: " + err());
  return out().substr(0, out().find('\n'));
}

int Process::wait() {
  wait_until([this] { return ended(); }, "it did not end");
  return status_;
}

int Process::stop(int signal) {
  if (!ended()) kill(id_, signal);
  return wait();
}

Outcome run_halfbound(const Arguments& arguments) {
  Process process("halfbound", arguments);
  const int status = process.wait();
  return {status, process.out(), process.err()};
}

}  // namespace halfbound::test
