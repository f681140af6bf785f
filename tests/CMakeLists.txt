find_package(Catch2 REQUIRED)
find_package(OpenSSL REQUIRED)

add_executable(halfbound-test-server test_server/main.cpp test_server/faulty_disk.cpp
                                     test_server/spare_pipe.cpp)
target_link_libraries(halfbound-test-server PRIVATE halfbound_cli)

# Files, processes and sockets, with no test framework, so that the benchmarks can use them too.
halfbound_folder(harness harness Boost::headers Threads::Threads)
target_compile_definitions(halfbound_harness PUBLIC HALFBOUND_BUILD_DIR="${PROJECT_BINARY_DIR}"
                                                    HALFBOUND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(fuzz)

add_executable(halfbound-tests main.cpp)
add_dependencies(halfbound-tests halfbound halfbound-bench halfbound-test-server)
target_link_libraries(halfbound-tests PRIVATE halfbound_fuzzing halfbound_simulator
                                              Catch2::Catch2 OpenSSL::SSL OpenSSL::Crypto)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" rules/*)
foreach(folder IN LISTS folders ITEMS persistence server server/archive server/campaigns server/club
                                      server/faults support)
  string(MAKE_C_IDENTIFIER "tests/${folder}" target)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(${target} OBJECT ${sources})
  target_link_libraries(${target} PRIVATE halfbound_site halfbound_harness Catch2::Catch2
                                          nlohmann_json::nlohmann_json)
  target_link_libraries(halfbound-tests PRIVATE ${target})
endforeach()

# The last takes whatever the others' tags leave, so that no test can go unrun.
add_test(NAME random-play COMMAND halfbound-tests "[random]~[long]")
add_test(NAME server COMMAND halfbound-tests "[server]~[long]")
add_test(NAME persistence COMMAND halfbound-tests "[persistence]~[long]")
add_test(NAME rules COMMAND halfbound-tests "~[random]~[server]~[persistence]~[long]")
add_test(NAME long COMMAND halfbound-tests "[long]")
set_tests_properties(server persistence PROPERTIES LABELS threads)
set_tests_properties(long PROPERTIES LABELS long TIMEOUT 7200)
