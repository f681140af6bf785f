#include "server/cli/cli.hpp"

#ifdef HALFBOUND_MIMALLOC
#include <mimalloc.h>
#endif

namespace {

/// Before 2.1, mimalloc takes freed memory back by mprotect, which waits for the process's memory
/// map. Each password hash holds that for 20 ms or more, and every game would wait with it.
void keep_freed_memory_a_while() {
#if defined(HALFBOUND_MIMALLOC) && MI_MALLOC_VERSION < 210
  constexpr long kMilliseconds = 60'000;
  mi_option_set_default(mi_option_decommit_delay, kMilliseconds);
  mi_option_set_default(mi_option_segment_decommit_delay, kMilliseconds);
  mi_option_set_default(mi_option_eager_commit_delay, 0);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  keep_freed_memory_a_while();
  return halfbound::cli::main(argc, argv);
}
