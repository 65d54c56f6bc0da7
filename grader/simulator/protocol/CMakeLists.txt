add_executable(list_errors list_errors.cpp)
target_link_libraries(list_errors PRIVATE CUDA::cudart)
add_custom_command(OUTPUT error_texts.cpp COMMAND list_errors error_texts.cpp DEPENDS list_errors)
add_library(grade_simulator_errors STATIC ${CMAKE_CURRENT_BINARY_DIR}/error_texts.cpp)

add_library(grade_simulator_protocol STATIC orders.cpp)
target_link_libraries(grade_simulator_protocol
  PUBLIC grade_runner
  PRIVATE nlohmann_json::nlohmann_json)
