# shellcheck shell=bash disable=SC2016,SC2154  # see fixture.sh

test_launch_passes_everything_through_a_link() {
  ln -s "$checkout/grade" bin/grade
  echo cmake >missing
  PROGRAM_STATUS=2 exits 2 grade 'a b' '' --json '*' <<<input
  [[ $(<out) == "[$BOX][a b][][--json][*][input]" ]] || fail "standard output: $(<out)"
  holds err 'apt progress'
  holds err 'cmake progress'
  holds calls '--target programs'
  lacks calls GRADE_TESTS
}

test_only_a_change_rebuilds() {
  launch 0
  settle
  launch 0
  [[ $(<calls) == 'program ' ]] || fail "a built checkout did more than run"
  touch "$checkout/grader/main.cpp"
  launch 0
  holds calls 'cmake --build'
  settle
  rm "$checkout/grader/main.cpp"
  launch 0
  holds calls 'cmake --build'
}

test_an_edit_during_the_build_rebuilds() {
  DURING_BUILD='sleep 0.05; touch grader/main.cpp' launch 0
  launch 0
  holds calls 'cmake --build'
}

test_a_failed_build_exits_3_and_runs_nothing_old() {
  launch 0
  settle
  touch "$checkout/CMakeLists.txt"
  DURING_BUILD='exit 1' launch 3
  DURING_BUILD='exit 1' launch 3
  [[ ! -s out ]] || fail "the old program ran"
}

test_concurrent_launches_build_once() {
  DURING_BUILD='sleep 0.3' "$checkout/grade" &
  DURING_BUILD='sleep 0.3' "$checkout/grade"
  wait $!
  [[ $(grep -c 'cmake --build' calls) == 1 ]] || fail "built twice"
}

test_a_read_only_checkout_runs() {
  local as_user=()
  if ((EUID == 0)); then
    require setpriv
    as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    "${as_user[@]}" cat calls || { echo "cannot act as another user" && exit 77; }
  fi
  launch 0
  settle
  chmod -R a+rX,a-w "$checkout"
  chmod a+w calls
  exits 0 "${as_user[@]}" "$checkout/grade"
  [[ ! -s err ]] || fail "it complained"
  touch "$checkout/grader/main.cpp"
  exits 0 "${as_user[@]}" "$checkout/grade"
  holds err read-only
}

test_a_moved_checkout_is_configured_afresh() {
  launch 0
  mkdir "$checkout/build/CMakeFiles"
  mv "$checkout" moved
  exits 0 moved/scripts/build
  [[ ! -e moved/build/CMakeFiles ]] || fail "the old configuration stayed"
}

test_memory_bounds_the_jobs() {
  echo 'MemAvailable: 3500000 kB' >system/proc/meminfo
  mkdir -p system/sys/fs/cgroup
  echo max >system/sys/fs/cgroup/memory.max
  exits 0 "$checkout/scripts/build"
  holds calls '--parallel 3 '
  echo 500000000 >system/sys/fs/cgroup/memory.max
  exits 0 "$checkout/scripts/build"
  holds calls '--parallel 1 '
}

test_tests_run_builds_and_calls_ctest() {
  echo libgtest-dev >missing
  mock ctest 'exit 8'
  exits 8 "$checkout/tests/run" -R spec
  holds err 'with apt: libgtest-dev'
  holds calls -DGRADE_TESTS=ON
  holds calls '-j8 -R spec'
}
