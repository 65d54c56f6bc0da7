file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(grade_simulator_runtime STATIC ${sources})
target_link_libraries(grade_simulator_runtime PUBLIC
  grade_simulator_interpreter grade_simulator_observers grade_simulator_errors
  sandbox_descriptor cuda_headers fmt::fmt-header-only)
