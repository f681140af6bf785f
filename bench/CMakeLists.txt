add_executable(halfbound-bot-bench EXCLUDE_FROM_ALL bot_bench.cpp)
target_link_libraries(halfbound-bot-bench PRIVATE halfbound_simulator)

add_executable(halfbound-expert-bench EXCLUDE_FROM_ALL expert_bench.cpp)
file(GLOB sources CONFIGURE_DEPENDS analyst/*.cpp)
add_executable(halfbound-analyst-bench EXCLUDE_FROM_ALL ${sources})
file(GLOB sources CONFIGURE_DEPENDS fit/*.cpp)
add_executable(halfbound-fit EXCLUDE_FROM_ALL ${sources})
foreach(program halfbound-expert-bench halfbound-analyst-bench halfbound-fit)
  halfbound_use_jemalloc(${program})
  target_link_libraries(${program} PRIVATE halfbound_analysis halfbound_generator Threads::Threads)
endforeach()

add_executable(halfbound-pick-up-bench EXCLUDE_FROM_ALL pick_up_bench.cpp)
target_link_libraries(halfbound-pick-up-bench PRIVATE halfbound_simulator)

add_executable(halfbound-archive-bench EXCLUDE_FROM_ALL archive_bench.cpp)
add_dependencies(halfbound-archive-bench halfbound)
target_link_libraries(halfbound-archive-bench PRIVATE halfbound_games halfbound_simulator halfbound_harness
                                                      nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS scale/*.cpp)
add_executable(halfbound-scale-bench EXCLUDE_FROM_ALL ${sources})
add_dependencies(halfbound-scale-bench halfbound)
target_link_libraries(halfbound-scale-bench PRIVATE halfbound_site halfbound_harness
                                                    nlohmann_json::nlohmann_json)
