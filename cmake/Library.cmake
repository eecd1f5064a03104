# Has cargo build the library, and defines Hedgerow::Hedgerow and Hedgerow::Static for it.

find_program(HEDGEROW_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" REQUIRED)
get_filename_component(cargo_folder "${HEDGEROW_CARGO}" DIRECTORY)
find_program(HEDGEROW_RUSTC rustc HINTS "${cargo_folder}" REQUIRED)

# What Rust's standard library needs of the system, which a program that links the archive must name.
if(WIN32)
  set(system_libraries "-lws2_32 -luserenv -lntdll -ldbghelp -lbcrypt -ladvapi32 -lole32 -lshell32 -luser32 -lgdi32")
  string(APPEND system_libraries " -lwinmm -limm32 -loleaut32 -lversion -luuid -lsetupapi")
else()
  file(WRITE "${PROJECT_BINARY_DIR}/probe/empty.rs" "")
  execute_process(
    COMMAND "${HEDGEROW_RUSTC}" --crate-type staticlib --print native-static-libs=libraries empty.rs
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/probe" ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(READ "${PROJECT_BINARY_DIR}/probe/libraries" system_libraries)
  file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/probe")
  string(STRIP "${system_libraries}" system_libraries)
endif()

if(NOT HEDGEROW_WINDOW)
  set(features --no-default-features)
elseif(HEDGEROW_BUNDLED_SDL)
  set(features --features bundled)
else()
  find_package(SDL2 2.24 CONFIG QUIET)
  if(NOT SDL2_FOUND)
    message(FATAL_ERROR "SDL 2.24 or later was not found. Install libsdl2-dev, or set HEDGEROW_BUNDLED_SDL=ON.")
  endif()
  set(features "")
  string(PREPEND system_libraries "-lSDL2 ")
endif()
separate_arguments(system_library_list NATIVE_COMMAND "${system_libraries}")

set(abi ${PROJECT_VERSION_MAJOR})
if(abi EQUAL 0)
  set(abi 0.${PROJECT_VERSION_MINOR})
endif()
set(link_name ${CMAKE_SHARED_LIBRARY_PREFIX}hedgerow${CMAKE_SHARED_LIBRARY_SUFFIX})
set(archive_name ${CMAKE_STATIC_LIBRARY_PREFIX}hedgerow${CMAKE_STATIC_LIBRARY_SUFFIX})
set(made_name ${link_name})
if(WIN32)
  set(made_name hedgerow.dll)
  set(soname ../bin/${made_name})
  set(link_name ${CMAKE_IMPORT_LIBRARY_PREFIX}hedgerow.dll${CMAKE_STATIC_LIBRARY_SUFFIX})
elseif(APPLE)
  set(soname libhedgerow.${abi}.dylib)
else()
  set(soname ${link_name}.${abi})
endif()

string(REGEX REPLACE "^dev$" debug profile_folder "${HEDGEROW_CARGO_PROFILE}")
set(built "${HEDGEROW_CARGO_DIR}/${HEDGEROW_CARGO_TARGET}/${profile_folder}")
if(HEDGEROW_CARGO_TARGET)
  list(APPEND features --target ${HEDGEROW_CARGO_TARGET})
endif()
set(libraries "${PROJECT_BINARY_DIR}/lib")
set(tool "${PROJECT_BINARY_DIR}/bin/hedgerow${CMAKE_EXECUTABLE_SUFFIX}")
file(MAKE_DIRECTORY "${libraries}" "${PROJECT_BINARY_DIR}/bin")

set(link create_symlink ${soname})
if(WIN32)
  set(link copy_if_different "${built}/${link_name}")
endif()

# It always runs, because only cargo knows what is out of date.
add_custom_target(hedgerow_cargo ALL
  COMMAND "${HEDGEROW_CARGO}" build --locked --profile ${HEDGEROW_CARGO_PROFILE} --target-dir "${HEDGEROW_CARGO_DIR}" ${features}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${made_name}" "${libraries}/${soname}"
  COMMAND "${CMAKE_COMMAND}" "-DFROM=${built}/${archive_name}" "-DTO=${libraries}/${archive_name}"
    "-DFORMAT=${CMAKE_EXECUTABLE_FORMAT}" "-DLINKER=${CMAKE_LINKER}" "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DAR=${CMAKE_AR}"
    -P "${CMAKE_CURRENT_LIST_DIR}/SealArchive.cmake"
  COMMAND "${CMAKE_COMMAND}" -E ${link} "${libraries}/${link_name}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/hedgerow${CMAKE_EXECUTABLE_SUFFIX}" "${tool}"
  BYPRODUCTS "${tool}" "${libraries}/${link_name}" "${libraries}/${soname}" "${libraries}/${archive_name}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)

set(headers "${PROJECT_SOURCE_DIR}/include")
set(scope GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/HedgerowTargets.cmake")
add_dependencies(Hedgerow::Hedgerow hedgerow_cargo)
add_dependencies(Hedgerow::Static hedgerow_cargo)
