# The plugins that ship with the engine. They are built into lib/hedgerow/plugins, as they are installed.

set(plugin_folder "${libraries}/hedgerow/plugins")
file(MAKE_DIRECTORY "${plugin_folder}")
add_custom_target(hedgerow_plugins ALL)

foreach(name qoi batches)
  hedgerow_plugin(hedgerow_${name} "${plugin_folder}/${name}" ${name}/${name}.c)
  add_dependencies(hedgerow_plugins hedgerow_${name})
endforeach()
install(FILES batches/hedgerow_batches.h TYPE INCLUDE)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_custom_target(hedgerow_camera
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/libcamera.so" "${plugin_folder}/camera.so" VERBATIM)
  add_dependencies(hedgerow_camera hedgerow_cargo)
  add_dependencies(hedgerow_plugins hedgerow_camera)
  install(FILES camera/hedgerow_camera.h TYPE INCLUDE)
endif()

install(DIRECTORY "${plugin_folder}" DESTINATION ${CMAKE_INSTALL_LIBDIR}/hedgerow)
install(FILES qoi/qoi.c DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hedgerow)
