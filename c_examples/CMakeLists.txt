# Each NAME.c becomes the program NAME, beside a pack of everything in data/.

file(GLOB contents CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/data" data/*)
list(TRANSFORM contents PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/data/" OUTPUT_VARIABLE content_paths)
add_custom_command(OUTPUT data.zip
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${CMAKE_CURRENT_BINARY_DIR}/data.zip" --format=zip ${contents}
  DEPENDS ${content_paths} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/data" VERBATIM)
add_custom_target(hedgerow_example_data DEPENDS data.zip)

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  hedgerow_program(example_${name} ${source})
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
  add_dependencies(example_${name} hedgerow_example_data)
  # The camera plugin is for Linux.
  if(HEDGEROW_TESTS AND NOT (WIN32 AND name STREQUAL "camera"))
    add_test(NAME example_${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/example.sh" $<TARGET_FILE:example_${name}>
      ${CMAKE_CROSSCOMPILING_EMULATOR})
  endif()
endforeach()

file(GLOB scenes CONFIGURE_DEPENDS windfall/*.c)
target_sources(example_demo PRIVATE ${scenes})
target_include_directories(example_camera PRIVATE ../plugins/camera)
add_dependencies(example_camera hedgerow_plugins)

# Those in embedding/ bring a library of their own, and are built where it is found.
find_package(glfw3 CONFIG QUIET)
find_package(OpenGL QUIET)
find_package(SDL2 CONFIG QUIET)
find_package(Threads QUIET)
function(embedding_example name)
  foreach(library ${ARGN})
    if(NOT TARGET ${library})
      return()
    endif()
  endforeach()
  hedgerow_program(example_${name} embedding/${name}.c)
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(example_${name} PRIVATE ${ARGN})
endfunction()
embedding_example(glfw_host glfw OpenGL::GL)
embedding_example(sdl_host SDL2::SDL2)
embedding_example(threads Threads::Threads)
