# Each NAME.c is a program of tests against the built library. Those in desktop/ get a display of their own.

set(HEDGEROW_SAMPLES "${PROJECT_SOURCE_DIR}/../shared/samples" CACHE PATH "Real packs and assets; tests of them are skipped without it")
find_package(OpenGL REQUIRED)
find_package(X11 REQUIRED)
find_package(Threads REQUIRED)
find_package(SDL2 CONFIG REQUIRED)

add_library(test_support OBJECT support/check.c support/pixels.c support/scenes.c support/sounds.c support/widgets.c)
target_link_libraries(test_support PUBLIC Hedgerow::Hedgerow Threads::Threads)
target_include_directories(test_support PUBLIC support)
target_compile_options(test_support PRIVATE -Wall -Wextra -Werror)
set(test_definitions _GNU_SOURCE TOOL="${tool}" PLUGINS="${libraries}/hedgerow/plugins" SAMPLES="${HEDGEROW_SAMPLES}"
  PROJECT="${PROJECT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC ${test_definitions} PRIVATE SCRATCH="${CMAKE_CURRENT_BINARY_DIR}/scratch")

file(GLOB sources CONFIGURE_DEPENDS *.c scene/*.c sound/*.c store/*.c ui/*.c desktop/*.c cocos2d/*.cpp hge/*.cpp)
list(APPEND sources plugins/added_formats.c plugins/shipped_plugins.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  hedgerow_program(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE test_support)
  if(source MATCHES "/cocos2d/[^/]*$")
    target_link_libraries(test_${name} PRIVATE Hedgerow::Cocos2d)
  elseif(source MATCHES "/hge/[^/]*$")
    target_link_libraries(test_${name} PRIVATE Hedgerow::HGE)
  endif()
  if(source MATCHES "/desktop/[^/]*$")
    target_link_libraries(test_${name} PRIVATE SDL2::SDL2)
    add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/desktop/display.sh" $<TARGET_FILE:test_${name}>)
  else()
    add_test(NAME ${name} COMMAND test_${name})
  endif()
endforeach()

target_link_libraries(test_embedding PRIVATE OpenGL::GL X11::X11)
add_subdirectory(plugins)

foreach(name glfw_host sdl_host threads)
  add_test(NAME example_${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/desktop/display.sh"
    "${CMAKE_CURRENT_SOURCE_DIR}/desktop/host.sh" $<TARGET_FILE:example_${name}>)
endforeach()
add_test(NAME windowless COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/windowless.sh" "${PROJECT_BINARY_DIR}" "${HEDGEROW_CARGO_DIR}")
foreach(name hge_tree cocos_tree)
  add_test(NAME port_${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/port/${name}.sh" "${tool}" "${CMAKE_CURRENT_BINARY_DIR}/scratch/${name}")
endforeach()
add_test(NAME recording COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/desktop/display.sh"
  "${CMAKE_CURRENT_SOURCE_DIR}/desktop/recording.sh" $<TARGET_FILE:example_demo>)
add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/run.sh" "${PROJECT_BINARY_DIR}" "${HEDGEROW_CARGO_DIR}")
