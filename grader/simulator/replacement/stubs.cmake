# cmake -DNM=… -DLIBRARY=… -DSONAME=… -DOUTPUT=… -P stubs.cmake
# Writes OUTPUT.c, with a weak stub that reports each function of the real library as unsupported,
# and OUTPUT.map, which gives the names the real library's version.

execute_process(COMMAND ${NM} -D -P --defined-only ${LIBRARY}
  OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "(^|\n)(__)?cu[A-Za-z0-9_]+(@[^ ]*)? T " names "${listing}")
list(TRANSFORM names REPLACE "\n|[@ ].*" "")
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE ".+" "STUB(\\0)")
list(JOIN names "\n" stubs)
file(WRITE ${OUTPUT}.c "_Noreturn void grade_unsupported(const char*);
#define STUB(name) __attribute__((weak)) void name(void) { grade_unsupported(#name); }
${stubs}
")
file(WRITE ${OUTPUT}.map "${SONAME} { global: cu*; __cu*; grade_*; local: *; };\n")
