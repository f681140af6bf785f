find_package(Catch2 REQUIRED)

add_executable(halfbound-test-server test_server/main.cpp)
target_link_libraries(halfbound-test-server PRIVATE halfbound_cli)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp rules/*.cpp persistence/*.cpp server/*.cpp)
add_executable(halfbound-tests ${sources})
target_link_libraries(halfbound-tests PRIVATE halfbound_site Catch2::Catch2 nlohmann_json::nlohmann_json)
target_compile_definitions(
  halfbound-tests
  PRIVATE HALFBOUND_BUILD_DIR="${PROJECT_BINARY_DIR}" HALFBOUND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(halfbound-tests halfbound halfbound-test-server)

# The last takes whatever the others' tags leave, so that no test can go unrun.
add_test(NAME random-play COMMAND halfbound-tests "[random]~[long]")
add_test(NAME server COMMAND halfbound-tests "[server]~[long]")
add_test(NAME persistence COMMAND halfbound-tests "[persistence]~[long]")
add_test(NAME rules COMMAND halfbound-tests "~[random]~[server]~[persistence]~[long]")
add_test(NAME long COMMAND halfbound-tests "[long]")
set_tests_properties(server persistence PROPERTIES LABELS threads)
set_tests_properties(long PROPERTIES LABELS long TIMEOUT 7200)
