# shellcheck shell=bash disable=SC2016  # the bodies of mocks expand when they run
# A mock machine: a copy of the scripts, and a PATH on which nothing can install or download.
# A test runs in its folder, $BOX. There, `calls` lists what the mocks were asked to do.

# link_real_tools FOLDER: the only real programs that a test can reach.
link_real_tools() {
  local tool path
  mkdir "$1"
  for tool in awk bash cat chmod cp cut dirname env find flock g++ as git grep head jq ln mkdir mktemp mv \
    readlink realpath rm script sed setpriv sha256sum sleep sort timeout touch xargs; do
    if path=$(type -P "$tool"); then ln -s "$path" "$1/$tool"; fi
  done
}

# mock NAME [BODY]
mock() {
  printf '#!/usr/bin/env bash\necho "%s $*" >>"$BOX/calls"\n%s\n' "$1" "${2:-}" >"$BOX/bin/$1"
  chmod +x "$BOX/bin/$1"
}

# make_toolkit FOLDER VERSION
make_toolkit() {
  mkdir -p "$1"/{bin,include/cub,lib64/stubs}
  touch "$1"/include/{cuda_runtime.h,cub/cub.cuh,cupti.h,cublas_v2.h} \
    "$1"/lib64/{libcudart.so,libcupti.so,libcublas.so,stubs/libcuda.so}
  printf '#!/bin/sh\necho "Cuda compilation tools, release %s, V0"\n' "$2" >"$1/bin/nvcc"
  chmod +x "$1/bin/nvcc"
}

# make_fixture FOLDER TOOLS PROJECT: Debian 12, as root, with CUDA 13 and every package installed.
make_fixture() {
  unset "${!CUDA_@}" "${!GRADE_@}" "${!XDG_@}" "${!GIT_@}" CMAKE_BUILD_PARALLEL_LEVEL
  export BOX=$1 HOME=$1/home GRADE_TEST_SYSTEM=$1/system PATH=$1/bin:$2
  export -f make_toolkit
  checkout="$BOX/my 作业"
  mkdir -p "$BOX"/{bin,home,system/{etc,proc}} "$checkout"/{grader,tests}
  cd "$BOX" || return
  cp -r "$3"/{grade,scripts,.ci} "$checkout"
  cp "$3/tests/run" "$checkout/tests"
  touch calls missing "$checkout"/{CMakeLists.txt,grader/main.cpp}
  echo VERSION_CODENAME=bookworm >system/etc/os-release
  make_toolkit system/usr/local/cuda 13.0

  mock id 'echo 0'
  mock nproc 'echo 8'
  mock uname 'echo x86_64'
  mock ctest
  mock apt-get 'cat >/dev/null; echo "apt progress"'
  mock dpkg-query 'shift 2; printf "%s\n" "$@" | grep -vxFf "$BOX/missing" | sed "s/^/installed /"'
  mock program 'printf "[%s]" "$PWD" "$@" "$(cat)"; exit "${PROGRAM_STATUS:-0}"'
  mock cmake '
    cat >/dev/null; echo "cmake progress"
    if [[ $1 == --build ]]; then
      eval "${DURING_BUILD:-}"
      mkdir -p build/bin && cp "$BOX/bin/program" build/bin/grade
    else
      printf "%s\n" "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" CMAKE_GENERATOR:INTERNAL=Ninja "$@" |
        sed "s/^-D\([^=]*\)=/\1:STRING=/" >build/CMakeCache.txt
    fi'
}

fail() {
  echo "$*"
  exit 1
}

# require TOOL...: skips the test without them.
require() {
  local tool
  for tool; do
    type -P "$tool" >/dev/null || { echo "needs $tool" && exit 77; }
  done
}

# exits STATUS COMMAND...: runs it with a fresh `calls`, keeping its output in `out` and `err`.
exits() {
  local status=0
  : >"$BOX/calls"
  timeout 60 "${@:2}" >"$BOX/out" 2>"$BOX/err" || status=$?
  ((status == $1)) || fail "${*:2}: exit $status, not $1"
}

launch() { exits "$1" "$checkout/grade" "${@:2}"; }
holds() { grep -qF -- "$2" "$BOX/$1" || fail "$1 lacks: $2"; }
lacks() { ! grep -qF -- "$2" "$BOX/$1" || fail "$1 holds: $2"; }

# Puts the last build in the past, yet after the sources: file times are too coarse to race with.
settle() {
  find "$checkout" -exec touch -d '2 minutes ago' {} +
  touch -d '1 minute ago' "$checkout/build/.built"
}
