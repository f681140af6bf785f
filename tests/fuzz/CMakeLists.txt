halfbound_folder(fuzzing targets halfbound_site halfbound_harness nlohmann_json::nlohmann_json)

# Only Clang can link it. `./run fuzz` does.
add_executable(halfbound-fuzz EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(halfbound-fuzz PRIVATE halfbound_fuzzing halfbound_cli -fsanitize=fuzzer)
