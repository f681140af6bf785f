// UBSan opens a pipe to look at an object's type, and takes a failure for a wrong type. So that a
// test can leave the server with no descriptors, this one call may go past the limit.
#include <sys/resource.h>
#include <unistd.h>

// NOLINTNEXTLINE(*-parameter-name, *-c-arrays): the declaration is the C library's.
extern "C" int pipe(int ends[2]) noexcept {
  if (pipe2(ends, 0) == 0) return 0;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit lifted{limit.rlim_max, limit.rlim_max};
  setrlimit(RLIMIT_NOFILE, &lifted);
  const int status = pipe2(ends, 0);
  setrlimit(RLIMIT_NOFILE, &limit);
  return status;
}
