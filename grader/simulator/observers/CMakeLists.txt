file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(grade_simulator_observers STATIC ${sources})
target_link_libraries(grade_simulator_observers PUBLIC grade_base)
