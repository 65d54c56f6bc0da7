set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include_directories(${PROJECT_SOURCE_DIR})
# GCC 12 gives false -Wrestrict warnings on std::string.
add_compile_options(
  -Wall -Wextra -Wshadow=local -Wno-missing-field-initializers -Wno-restrict
  -ffunction-sections -fdata-sections -ffp-contract=off -fno-semantic-interposition
  $<$<BOOL:${GRADE_WERROR}>:-Werror>)
# One built tree must run on a GPU host that has only the toolkit and the driver. Our copy of the C++
# library stays hidden from the modules that we load, which bring the system's.
add_link_options(-static-libstdc++ -static-libgcc LINKER:--gc-sections,--exclude-libs=ALL)
