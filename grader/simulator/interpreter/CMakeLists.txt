file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../ptx/*.cpp)
add_library(grade_simulator_interpreter STATIC ${sources})
target_link_libraries(grade_simulator_interpreter PUBLIC grade_base)
