# Copies the archive FROM to TO. For ELF, it becomes one object whose only global symbols are hge_*, so that it links
# beside another Rust library, or a host's own zlib or libdeflate, and a shared object made from it exports nothing else.

if(NOT "${FROM}" IS_NEWER_THAN "${TO}")
  return()
elseif(NOT FORMAT STREQUAL "ELF")
  file(COPY_FILE "${FROM}" "${TO}")
  return()
endif()

set(object "${TO}.whole.o")
set(kept "${TO}.o")
file(REMOVE "${TO}")
execute_process(COMMAND "${LINKER}" -r --force-group-allocation --strip-debug --whole-archive "${FROM}" -o "${object}"
  COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${OBJCOPY}" --wildcard --keep-global-symbol "hge_*" --remove-section ".llvm*" "${object}"
  COMMAND_ERROR_IS_FATAL ANY)
# Code that nothing reaches is dropped: some of it names functions that only a later SDL has.
execute_process(COMMAND "${LINKER}" -r --gc-sections --gc-keep-exported "${object}" -o "${kept}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${AR}" crs "${TO}" "${kept}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE "${object}" "${kept}")
