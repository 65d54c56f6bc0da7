# The build folder has the shape of an installed tree, since programs find each other by it.

add_custom_target(programs)

# The library grade_<folder>, of the sources in that folder. Further arguments are what it uses.
function(grade_library folder)
  string(REPLACE "/" "_" name "grade_${folder}")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Builds a program or a shared library into `folder` of the tree, and installs it there.
function(grade_program target folder)
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  install(TARGETS ${target} DESTINATION ${folder})
  add_dependencies(programs ${target})
endfunction()

# Folders of the source tree that programs read. The build links to them, so an edit needs no build.
function(grade_data)
  set(share ${PROJECT_BINARY_DIR}/share/grade)
  file(MAKE_DIRECTORY ${share})
  foreach(folder IN LISTS ARGN)
    file(RELATIVE_PATH source ${share} ${PROJECT_SOURCE_DIR}/${folder})
    file(CREATE_LINK ${source} ${share}/${folder} SYMBOLIC)
    install(DIRECTORY ${folder} DESTINATION share/grade)
  endforeach()
endfunction()
