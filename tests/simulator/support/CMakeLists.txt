add_library(grade_simulator_test_support STATIC test_device.cpp test_memory.cpp)
target_link_libraries(grade_simulator_test_support PUBLIC grade_simulator_interpreter)

# Compiles CUDA files to PTX before `target` is built. TestDevice finds each by its stem, so stems
# are unique among all tests. nvcc's further options follow the word OPTIONS.
function(grade_test_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 kernels "" "" OPTIONS)
  set(folder ${PROJECT_BINARY_DIR}/share/grade/test-kernels)
  file(MAKE_DIRECTORY ${folder})
  foreach(source IN LISTS kernels_UNPARSED_ARGUMENTS)
    cmake_path(GET source STEM stem)
    set(dependencies ${CMAKE_CURRENT_BINARY_DIR}/${stem}.ptx.d)
    add_custom_command(OUTPUT ${folder}/${stem}.ptx
      COMMAND ${CUDAToolkit_NVCC_EXECUTABLE} -ptx -lineinfo -std=c++17 -arch=compute_86
        --extended-lambda --expt-relaxed-constexpr ${kernels_OPTIONS} -I${PROJECT_SOURCE_DIR}
        -MD -MF ${dependencies} -o ${folder}/${stem}.ptx ${CMAKE_CURRENT_SOURCE_DIR}/${source}
      DEPENDS ${source}
      DEPFILE ${dependencies})
    target_sources(${target} PRIVATE ${folder}/${stem}.ptx)
  endforeach()
endfunction()
