add_subdirectory(../support support)

file(GLOB differential_sources CONFIGURE_DEPENDS differential/*.cpp)
list(FILTER differential_sources EXCLUDE REGEX "recorder.cpp$")
add_library(grade_instruction_forms STATIC ${differential_sources})
target_link_libraries(grade_instruction_forms
  PUBLIC grade_simulator_interpreter PRIVATE nlohmann_json::nlohmann_json)

add_executable(grade-record-instructions differential/recorder.cpp)
target_link_libraries(grade-record-instructions PRIVATE grade_instruction_forms grade_gpu)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(interpreter_tests ${test_sources})
target_link_libraries(interpreter_tests PRIVATE
  grade_instruction_forms grade_simulator_test_support GTest::gtest_main)
file(GLOB kernel_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} kernels/*.cu)
grade_test_kernels(interpreter_tests ${kernel_sources})

set_target_properties(grade-record-instructions interpreter_tests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
gtest_discover_tests(interpreter_tests)
