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
  if(HEDGEROW_TESTS)
    add_test(NAME example_${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/example.sh" $<TARGET_FILE:example_${name}>)
  endif()
endforeach()

file(GLOB scenes CONFIGURE_DEPENDS windfall/*.c)
target_sources(example_demo PRIVATE ${scenes})
