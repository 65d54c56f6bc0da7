file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(observer_tests ${sources})
target_link_libraries(observer_tests PRIVATE
  grade_simulator_observers grade_simulator_test_support GTest::gtest_main)
target_compile_definitions(observer_tests PRIVATE
  GRADE_OBSERVED_KERNELS="${CMAKE_CURRENT_SOURCE_DIR}/kernels")
set_target_properties(observer_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
grade_test_kernels(observer_tests
  kernels/observed_faults.cu kernels/observed_hints.cu kernels/observed_libraries.cu
  kernels/observed_races.cu kernels/observed_references.cu kernels/observed_signals.cu)
gtest_discover_tests(observer_tests)
