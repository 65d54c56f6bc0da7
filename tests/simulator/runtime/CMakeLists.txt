add_executable(simulator_runtime_tests bad_calls_test.cpp program_run.cpp programs_test.cpp)
target_link_libraries(simulator_runtime_tests PRIVATE grade_simulator_client GTest::gtest_main)
target_compile_definitions(simulator_runtime_tests PRIVATE
  GRADE_ERROR_CODES="${CMAKE_CURRENT_SOURCE_DIR}/programs/error_codes.txt")
set_target_properties(simulator_runtime_tests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(simulator_runtime_tests grade-simulator grade-warden replacement_cublas)
gtest_discover_tests(simulator_runtime_tests)

# Builds programs/<name>.cu against the real libraries, and keeps its PTX. Further arguments are
# nvcc's.
function(add_cuda_program name)
  set(folder ${PROJECT_BINARY_DIR}/libexec/grade/test-programs/${name})
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${folder}/${name}
    COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -std=c++17 -gencode=arch=compute_86,code=compute_86
      -lineinfo -cudart=shared --no-device-link --keep -L${CUDAToolkit_LIBRARY_DIR} ${ARGN}
      -o ${name} ${CMAKE_CURRENT_SOURCE_DIR}/programs/${name}.cu
    WORKING_DIRECTORY ${folder}
    DEPENDS programs/${name}.cu programs/scenario.cuh)
  target_sources(simulator_runtime_tests PRIVATE ${folder}/${name})
endfunction()

add_cuda_program(error_codes -lcublas)
add_cuda_program(runtime_scenarios)
add_cuda_program(blas_scenarios -lcublas)
add_cuda_program(thrust_scenarios --default-stream=per-thread)
