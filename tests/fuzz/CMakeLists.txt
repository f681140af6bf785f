halfbound_folder(fuzzing targets halfbound_site halfbound_harness nlohmann_json::nlohmann_json)

if(HALFBOUND_SANITIZE MATCHES "fuzzer-no-link")
  add_executable(halfbound-fuzz main.cpp)
  target_link_libraries(halfbound-fuzz PRIVATE halfbound_fuzzing halfbound_cli -fsanitize=fuzzer)
endif()
