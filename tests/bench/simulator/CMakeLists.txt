add_executable(grade-bench-simulator main.cpp)
target_link_libraries(grade-bench-simulator PRIVATE
  grade_simulator_test_support grade_simulator_observers)
grade_test_kernels(grade-bench-simulator benchmark.cu)
set_target_properties(grade-bench-simulator PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
