#include "tests/server/running_server.hpp"

#include <csignal>

#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/wire_client.hpp"

namespace halfbound::test {

RunningServer RunningServer::real(Arguments flags) {
  flags.insert(flags.begin(), "serve");
  return {"halfbound", flags};
}

RunningServer RunningServer::seeded(int seed) {
  return {"halfbound-test-server",
          {"--no-rate-limits", "--seed", std::to_string(seed), "--scenarios",
           source_path("tests/server/scenarios")}};
}

RunningServer::RunningServer(std::string program, Arguments arguments)
    : program_(std::move(program)), arguments_(std::move(arguments)) {
  arguments_.insert(arguments_.end(), {"--listen", "127.0.0.1:0", "--db", database()});
  start();
}

RunningServer::~RunningServer() {
  if (!process_) return;
  const int status = process_->stop(SIGTERM);
  INFO(process_->err());
  CHECK(status == 0);
}

void RunningServer::kill() {
  REQUIRE(process_->stop(SIGKILL) == 128 + SIGKILL);
  process_.reset();
}

void RunningServer::start() {
  process_ = std::make_unique<Process>(program_, arguments_);
  const std::string line = process_->first_line();
  const std::string address = "http://127.0.0.1:";
  port_ = std::stoi(line.substr(line.find(address) + address.size()));
}

std::string RunningServer::guest(const std::string& name) const {
  const HttpReply reply =
      http(port_, "POST", "/api/guests", nlohmann::json{{"name", name}, {"bearer", true}}.dump());
  REQUIRE(reply.status == 200);
  return nlohmann::json::parse(reply.body).at("token");
}

}  // namespace halfbound::test
