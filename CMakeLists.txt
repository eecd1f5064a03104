cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(Hedgerow VERSION ${version} DESCRIPTION "A 2D game engine behind one C header" LANGUAGES C CXX)

option(HEDGEROW_WINDOW "Build with windows, input and drawing, which need SDL2 and OpenGL" ON)
option(HEDGEROW_BUNDLED_SDL "Build SDL2 from source and link it in" OFF)
option(HEDGEROW_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(HEDGEROW_TESTS "Build the tests" OFF)
option(HEDGEROW_BENCHMARKS "Build the benchmarks, which need the peers that scripts/bench installs" OFF)
set(HEDGEROW_CARGO_PROFILE release CACHE STRING "The cargo profile of the library, whatever the build type")
set(HEDGEROW_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Library.cmake)
include(cmake/Install.cmake)
add_subdirectory(compat/cocos2d)

# A program of this project's own, linked to the shared library.
function(hedgerow_program target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE Hedgerow::Hedgerow $<$<BOOL:${UNIX}>:m>)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Werror)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 CXX_STANDARD 17)
endfunction()

# A plugin of this project's own, at `path` and the system's ending. It does not link to the library.
function(hedgerow_plugin target path)
  add_library(${target} MODULE ${ARGN})
  cmake_path(GET path PARENT_PATH folder)
  cmake_path(GET path FILENAME name)
  target_include_directories(${target} PRIVATE "${headers}")
  target_compile_options(${target} PRIVATE -Wall -Wextra -Werror)
  set_target_properties(${target} PROPERTIES PREFIX "" SUFFIX ${CMAKE_SHARED_LIBRARY_SUFFIX} OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY "${folder}" C_STANDARD 99 C_VISIBILITY_PRESET hidden)
endfunction()

add_subdirectory(plugins)
if(HEDGEROW_TESTS)
  enable_testing()
endif()
if(HEDGEROW_EXAMPLES OR HEDGEROW_TESTS)
  add_subdirectory(c_examples)
endif()
if(HEDGEROW_TESTS)
  add_subdirectory(tests)
endif()
if(HEDGEROW_BENCHMARKS)
  add_subdirectory(benches)
endif()
