file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_executable(halfbound-bench ${sources})
halfbound_use_jemalloc(halfbound-bench)
target_link_libraries(halfbound-bench PRIVATE halfbound_rules Boost::url CLI11::CLI11 Threads::Threads
                                              nlohmann_json::nlohmann_json)
# `./run` needs only the server.
if(NOT HALFBOUND_TESTS)
  set_target_properties(halfbound-bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
