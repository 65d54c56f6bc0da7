find_path(GRADE_PEGTL_HEADERS tao/pegtl.hpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../ptx/*.cpp)
add_library(grade_simulator_interpreter STATIC ${sources})
target_link_libraries(grade_simulator_interpreter PUBLIC grade_base)
target_include_directories(grade_simulator_interpreter SYSTEM PRIVATE ${GRADE_PEGTL_HEADERS})
# Nothing reads errno or the exception flags, and without them loops over lanes vectorise. Neither
# option changes a result.
target_compile_options(grade_simulator_interpreter PRIVATE -fno-math-errno -fno-trapping-math)
