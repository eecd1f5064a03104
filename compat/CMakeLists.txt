# The layers for older engines: static libraries over the C API. Their headers are gathered in the build folder as they
# are in a prefix, so that `hedgerow port` works from either.

# layer(NAME ALIAS PUBLIC_LIBRARY...) builds NAME/src.
function(layer name alias)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/src/*.cpp)
  file(GLOB_RECURSE own_headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/${name}/include" ${name}/include/*)
  set(aliases "${CMAKE_CURRENT_SOURCE_DIR}/${name}/aliases.txt")
  if(WIN32 AND name STREQUAL win32)
    # Windows brings its own.
    list(FILTER sources EXCLUDE REGEX "/emulated/")
    set(own_headers hedgerow_port.h hedgerow_standard.h)
    set(aliases "")
  endif()
  set(gathered "${PROJECT_BINARY_DIR}/include/hedgerow-${name}")
  foreach(header ${own_headers})
    configure_file(${name}/include/${header} "${gathered}/${header}" COPYONLY)
  endforeach()
  # Each line of aliases.txt is a header, and the other names under which games include it.
  if(EXISTS "${aliases}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name}/aliases.txt)
    file(STRINGS ${name}/aliases.txt lines REGEX "^[^#]")
    foreach(line ${lines})
      separate_arguments(others UNIX_COMMAND "${line}")
      list(POP_FRONT others header)
      foreach(other ${others})
        file(CONFIGURE OUTPUT "${gathered}/${other}" CONTENT "#include <${header}>\n")
      endforeach()
    endforeach()
  endif()

  add_library(hedgerow_${name} STATIC ${sources})
  add_library(Hedgerow::${alias} ALIAS hedgerow_${name})
  target_include_directories(hedgerow_${name} PUBLIC "${gathered}" PRIVATE win32/src)
  target_link_libraries(hedgerow_${name} PUBLIC ${ARGN})
  target_compile_options(hedgerow_${name} PRIVATE -Wall -Wextra -Werror)
  set_target_properties(hedgerow_${name} PROPERTIES OUTPUT_NAME hedgerow-${name} CXX_STANDARD 17
    POSITION_INDEPENDENT_CODE ON ARCHIVE_OUTPUT_DIRECTORY "${libraries}")
  install(TARGETS hedgerow_${name})
  install(DIRECTORY "${gathered}" TYPE INCLUDE)

  set(needed hedgerow-win32)
  if(name STREQUAL win32)
    set(needed hedgerow)
  endif()
  configure_file(layer.pc.in hedgerow-${name}.pc @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/hedgerow-${name}.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

layer(win32 Win32 Hedgerow::Hedgerow ${CMAKE_DL_LIBS} $<IF:$<PLATFORM_ID:Windows>,winmm,-pthread>)
layer(hge HGE Hedgerow::Win32)
layer(cocos2d Cocos2d Hedgerow::Win32)
target_precompile_headers(hedgerow_hge PRIVATE hge/src/core.h)
target_precompile_headers(hedgerow_cocos2d PRIVATE cocos2d/src/internal.h)

add_library(hedgerow_port STATIC win32/port/zeroed_new.cpp)
target_compile_options(hedgerow_port PRIVATE -Wall -Wextra -Werror)
set_target_properties(hedgerow_port PROPERTIES OUTPUT_NAME hedgerow-port POSITION_INDEPENDENT_CODE ON
  ARCHIVE_OUTPUT_DIRECTORY "${libraries}")
install(TARGETS hedgerow_port)
