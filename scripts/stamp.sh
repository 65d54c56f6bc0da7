# shellcheck shell=bash
# Whether the build is current. Every launch pays for this file: keep it to one process.

# Its time is the start of the last good build, so an edit made during that build counts as newer.
stamp=${root:?}/build/.built

is_built() {
  [[ -x $root/build/bin/grade && -e $stamp ]] || return 1
  # Folders are compared too, which reveals a deleted or renamed file.
  [[ -z $(find "$root"/{CMakeLists.txt,cmake,grader,sandbox} -newer "$stamp" -print -quit 2>/dev/null) ]]
}
