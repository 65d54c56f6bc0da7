add_subdirectory(interpreter)
add_subdirectory(observers)
add_subdirectory(runtime)
