find_package(Catch2 REQUIRED)

add_executable(halfbound-test-server test_server/main.cpp test_server/faulty_disk.cpp
                                     test_server/spare_pipe.cpp)
target_link_libraries(halfbound-test-server PRIVATE halfbound_cli)

# Files, processes and sockets, with no test framework, so that the benchmarks can use them too.
halfbound_folder(harness harness halfbound_proto Boost::headers fmt::fmt Threads::Threads ZLIB::ZLIB)
target_compile_definitions(halfbound_harness PUBLIC HALFBOUND_BUILD_DIR="${PROJECT_BINARY_DIR}"
                                                    HALFBOUND_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(fuzz)

add_library(tests_main OBJECT main.cpp)
target_link_libraries(tests_main PRIVATE halfbound_options Catch2::Catch2)

# Makes an object library of each folder, linked to `library`, and puts their names in `list`.
function(halfbound_test_folders list library)
  foreach(folder IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER "tests/${folder}" target)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_library(${target} OBJECT ${sources})
    target_link_libraries(${target} PUBLIC ${library} halfbound_harness Catch2::Catch2
                                           nlohmann_json::nlohmann_json OpenSSL::SSL)
    halfbound_use_precompiled(${target})
    list(APPEND targets ${target})
  endforeach()
  set(${list} ${targets} PARENT_SCOPE)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" rules/*)
set(HALFBOUND_PRECOMPILED halfbound_rule_headers)
halfbound_test_folders(rule_tests "halfbound_campaign;halfbound_roster;halfbound_analysis" support
                       ${folders})
set(HALFBOUND_PRECOMPILED halfbound_server_headers)
halfbound_test_folders(server_tests halfbound_site persistence server server/archive
                       server/campaigns server/club server/faults server/simulation)

# It needs no server and no client, so that a change to a rule is quickly tried.
add_executable(halfbound-rule-tests EXCLUDE_FROM_ALL)
target_link_libraries(halfbound-rule-tests PRIVATE tests_main ${rule_tests})

add_executable(halfbound-tests)
add_dependencies(halfbound-tests halfbound halfbound-bench halfbound-test-server)
target_link_libraries(halfbound-tests PRIVATE tests_main ${rule_tests} ${server_tests}
                                              halfbound_fuzzing halfbound_simulator)

# A shard for each file, so that CTest can spread them over the cores. With -#, Catch2 tags each test
# with its file's name. "others" takes whatever the shards leave, so that no test can go unrun.
file(GLOB_RECURSE files CONFIGURE_DEPENDS rules/*_test.cpp persistence/*_test.cpp server/*_test.cpp)
list(TRANSFORM files REPLACE "^.*/(.*)\\.cpp$" "\\1" OUTPUT_VARIABLE shards)
list(REMOVE_DUPLICATES shards)
set(others "~[long]")
foreach(shard IN LISTS shards)
  add_test(NAME ${shard} COMMAND halfbound-tests "-#" "[#${shard}]~[long]")
  string(APPEND others "~[#${shard}]")
endforeach()
foreach(file IN LISTS files)
  if(file MATCHES "/tests/(server|persistence)/")
    get_filename_component(shard "${file}" NAME_WE)
    set_tests_properties(${shard} PROPERTIES LABELS threads)
  endif()
endforeach()
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  list(APPEND others --allow-running-no-tests)
endif()
add_test(NAME others COMMAND halfbound-tests "-#" ${others})
add_test(NAME long COMMAND halfbound-tests "[long]")
set_tests_properties(long PROPERTIES LABELS long TIMEOUT 7200)
