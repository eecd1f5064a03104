# Games that are written as those for the older engines were. They use the C examples' pack.

function(legacy_example name layer standard)
  hedgerow_program(example_${name} ${name}.cpp)
  target_link_libraries(example_${name} PRIVATE Hedgerow::${layer})
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name} CXX_STANDARD ${standard})
  add_dependencies(example_${name} hedgerow_example_data)
  if(HEDGEROW_TESTS)
    add_test(NAME example_${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/example.sh" $<TARGET_FILE:example_${name}>
      ${CMAKE_CROSSCOMPILING_EMULATOR})
  endif()
endfunction()

legacy_example(hge_orchard HGE 98)
legacy_example(cocos_orchard Cocos2d 11)

target_compile_definitions(example_cocos_orchard PRIVATE ASSETS="${PROJECT_SOURCE_DIR}/c_examples/data")
