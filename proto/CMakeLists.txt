file(GLOB_RECURSE protos CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "*.proto")
list(TRANSFORM protos REPLACE "\\.proto$" ".pb.cc" OUTPUT_VARIABLE sources)
list(TRANSFORM protos REPLACE "\\.proto$" ".pb.h" OUTPUT_VARIABLE headers)

add_custom_command(
  OUTPUT ${sources} ${headers}
  COMMAND protobuf::protoc -I . -I "${Protobuf_INCLUDE_DIRS}"
          "--cpp_out=${CMAKE_CURRENT_BINARY_DIR}" ${protos}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS ${protos}
  VERBATIM)

add_custom_target(halfbound_proto_sources DEPENDS ${sources} ${headers})

add_library(halfbound_proto STATIC ${sources})
# Generated files reuse the names of their static variables.
set_target_properties(halfbound_proto PROPERTIES UNITY_BUILD OFF)
add_dependencies(halfbound_proto halfbound_proto_sources)
target_include_directories(halfbound_proto SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")

# An order makes thousands of small calls into the library, and through a shared one costs 5% more.
find_library(HALFBOUND_STATIC_PROTOBUF libprotobuf.a)
if(HALFBOUND_STATIC_PROTOBUF AND NOT HALFBOUND_SANITIZE)
  target_include_directories(halfbound_proto SYSTEM PUBLIC ${Protobuf_INCLUDE_DIRS})
  target_link_libraries(halfbound_proto PUBLIC "${HALFBOUND_STATIC_PROTOBUF}" Threads::Threads)
else()
  target_link_libraries(halfbound_proto PUBLIC protobuf::libprotobuf)
endif()
