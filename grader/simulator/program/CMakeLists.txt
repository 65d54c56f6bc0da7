add_executable(grade-simulator main.cpp server.cpp)
target_link_libraries(grade-simulator PRIVATE
  grade_simulator_blas grade_simulator_runtime grade_simulator_protocol)
grade_program(grade-simulator libexec/grade)
