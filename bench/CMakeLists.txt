add_executable(halfbound-bot-bench bot_bench.cpp)
target_link_libraries(halfbound-bot-bench PRIVATE halfbound_simulator)
