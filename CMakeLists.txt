cmake_minimum_required(VERSION 3.22)
project(halfbound VERSION 0.1.0 LANGUAGES CXX)

option(HALFBOUND_TESTS "Build the tests and the test server" OFF)
set(HALFBOUND_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")
set(HALFBOUND_WEB_DIR "${PROJECT_SOURCE_DIR}/clients/web/dist" CACHE PATH "The built browser client")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Protobuf REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)

# A seed must give the same battle on every processor, so no multiply-add is fused.
add_compile_options(-ffp-contract=off)
if(HALFBOUND_SANITIZE)
  add_compile_options(-fsanitize=${HALFBOUND_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${HALFBOUND_SANITIZE})
endif()

include(cmake/targets.cmake)
if(HALFBOUND_SANITIZE STREQUAL "thread")
  # g++ warns that TSan cannot see Asio's fences. Its queues are guarded by mutexes, which TSan sees.
  target_compile_options(halfbound_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()

add_subdirectory(proto)
add_subdirectory(rules)
add_subdirectory(persistence)
add_subdirectory(server)
if(HALFBOUND_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
