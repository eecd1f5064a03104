# The imported targets, in the build tree and once installed.
# Reads: libraries, headers, soname, link_name, archive_name, system_library_list, scope.

add_library(Hedgerow::Hedgerow SHARED IMPORTED ${scope})
set_target_properties(Hedgerow::Hedgerow PROPERTIES
  IMPORTED_LOCATION "${libraries}/${soname}"
  IMPORTED_IMPLIB "${libraries}/${link_name}"
  IMPORTED_SONAME "${soname}"
  INTERFACE_INCLUDE_DIRECTORIES "${headers}")

add_library(Hedgerow::Static STATIC IMPORTED ${scope})
set_target_properties(Hedgerow::Static PROPERTIES
  IMPORTED_LOCATION "${libraries}/${archive_name}"
  INTERFACE_INCLUDE_DIRECTORIES "${headers}"
  INTERFACE_LINK_LIBRARIES "${system_library_list}")
