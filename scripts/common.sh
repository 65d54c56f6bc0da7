# shellcheck shell=bash
# Messages, consent, privileges and job counts, for all the set-up scripts.

# Prefix of the system files that are read. Only the tests of these scripts set it.
system=${GRADE_TEST_SYSTEM:-}

# Decided on loading, before a script detaches its standard input.
on_terminal=false
if [[ -t 0 && -t 2 ]]; then on_terminal=true; fi

say() { printf 'grade: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 3
}

have() { command -v "$1" >/dev/null; }

may_install() { [[ ${GRADE_NO_INSTALL:-0} == 0 ]]; }

# announce WHAT: says what is about to be installed, and on a terminal waits for consent.
announce() {
  say "will install $*"
  $on_terminal || return 0
  local answer
  printf 'Continue? [Y/n] ' >&2
  read -r answer </dev/tty || answer=n
  [[ -z $answer || $answer == [Yy]* ]] || die "not installed, as you asked"
}

# need_root COMMAND: exits unless as_root can work, naming the COMMAND that does the job by hand.
need_root() {
  (($(id -u) != 0)) || return 0
  have sudo || die "this needs root, and there is no sudo. As root, run:"$'\n'"  ${1//sudo /}"
  $on_terminal || sudo -n true 2>/dev/null ||
    die "sudo wants a password, and there is no terminal to ask on. Run:"$'\n'"  $1"
}

as_root() {
  if (($(id -u) == 0)); then
    "$@"
  elif $on_terminal; then
    sudo "$@"
  else
    sudo -n "$@"
  fi
}

# Prints how many compilers to run at once: one a core, but no more than one a free GiB.
job_count() {
  if [[ -n ${CMAKE_BUILD_PARALLEL_LEVEL:-} ]]; then
    echo "$CMAKE_BUILD_PARALLEL_LEVEL"
    return
  fi
  local jobs free_kib bytes
  jobs=$(nproc)
  free_kib=$(awk '$1 == "MemAvailable:" { print $2 }' "$system/proc/meminfo" 2>/dev/null) || true
  for bytes in ${free_kib:+$((free_kib * 1024))} \
    $(cat "$system"/sys/fs/cgroup/{memory.max,memory/memory.limit_in_bytes} 2>/dev/null); do
    if [[ $bytes != max ]] && ((bytes >> 30 < jobs)); then jobs=$((bytes >> 30)); fi
  done
  echo $((jobs > 0 ? jobs : 1))
}
