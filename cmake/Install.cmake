# What `cmake --install` puts in a prefix. Every path in it is relative, so the prefix can be moved.

set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "Where libraries are installed, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Hedgerow)
file(RELATIVE_PATH prefix_from_pkgconfig "/${CMAKE_INSTALL_LIBDIR}/pkgconfig" "/")
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig "${prefix_from_pkgconfig}")
configure_file(cmake/hedgerow.pc.in hedgerow.pc @ONLY)
configure_package_config_file(cmake/HedgerowConfig.cmake.in ${package_folder}/HedgerowConfig.cmake
  INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(${package_folder}/HedgerowConfigVersion.cmake COMPATIBILITY SameMinorVersion)
# With these, the build folder is a prefix too.
configure_file(cmake/HedgerowTargets.cmake ${package_folder}/HedgerowTargets.cmake COPYONLY)
file(GLOB public RELATIVE "${PROJECT_SOURCE_DIR}" include/*)
foreach(file ${public})
  configure_file(${file} ${file} COPYONLY)
endforeach()
file(GLOB_RECURSE bindings CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/bindings"
  bindings/python/hedgerow/*.py bindings/python/hedgerow/py.typed bindings/lua/*.lua bindings/csharp/*.cs)
foreach(file ${bindings})
  configure_file(bindings/${file} share/hedgerow/${file} COPYONLY)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES bindings/${file} DESTINATION share/hedgerow/${folder})
endforeach()

# The crate for Rust plugins, outside this workspace, and one folder further from the header.
foreach(file Cargo.toml build.rs src/lib.rs)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS bindings/rust/${file})
  file(READ bindings/rust/${file} text)
  string(REPLACE "\n[lints]\nworkspace = true\n" "" text "${text}")
  string(REPLACE "\"../../include/" "\"../../../include/" text "${text}")
  file(WRITE "${PROJECT_BINARY_DIR}/share/hedgerow/rust/${file}" "${text}")
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/hedgerow/rust" DESTINATION share/hedgerow)

install(FILES "${libraries}/${soname}" DESTINATION $<IF:$<PLATFORM_ID:Windows>,${CMAKE_INSTALL_BINDIR},${CMAKE_INSTALL_LIBDIR}>)
install(FILES "${libraries}/${link_name}" "${libraries}/${archive_name}" TYPE LIB)
install(PROGRAMS "${tool}" TYPE BIN)
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hedgerow)
install(FILES "${PROJECT_BINARY_DIR}/hedgerow.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY "${PROJECT_BINARY_DIR}/${package_folder}/" DESTINATION ${package_folder})
