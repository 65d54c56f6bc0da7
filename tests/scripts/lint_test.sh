# shellcheck shell=bash disable=SC2016,SC2154  # see fixture.sh

# write_database CHECKOUT [FLAG]
write_database() {
  mkdir -p "$1/build"
  jq -n --arg file "$1/grader/main.cpp" --arg flag "${2:-}" \
    '[{file: $file, command: "g++ \($flag) -o main.o -c \"\($file)\""}]' >"$1/build/compile_commands.json"
}

make_lintable() {
  require g++ git jq
  mock clang-format
  mock shellcheck
  mock clang-tidy '
    case $1 in
      --version) echo "version ${TIDY_VERSION:-14}" ;;
      --dump-config) echo "Checks: ${TIDY_CHECKS:-}"; printf %s "${TIDY_COMPLAINT:-}" >&2 ;;
      *) exit "${TIDY_STATUS:-0}" ;;
    esac'
  mkdir -p "$checkout/exercises/01_a"
  echo '#include "a.hpp"' >"$checkout/grader/main.cpp"
  touch "$checkout"/{grader/a.hpp,exercises/01_a/{oracle.cpp,starter.cu}}
  git -C "$checkout" init -q
  git -C "$checkout" add .
  write_database "$checkout"
}

tidy_runs() {
  exits 0 "$checkout/scripts/tidy" grader/main.cpp
  holds calls 'clang-tidy --quiet'
}

test_lint_covers_tracked_or_named_files() {
  make_lintable
  exits 0 "$checkout/scripts/lint"
  holds calls ./exercises/01_a/starter.cu
  holds calls './.ci/run ./grade '
  holds calls 'oracle.cpp -- -std=c++20'
  holds calls 'main.cpp -p build'
  exits 0 "$checkout/scripts/lint" "$checkout/grader/a.hpp"
  holds calls ./grader/a.hpp
  lacks calls main.cpp
}

test_tidy_passes_are_shared_between_clones() {
  make_lintable
  tidy_runs
  cp -r "$checkout" clone
  write_database "$BOX/clone"
  exits 0 clone/scripts/tidy grader/main.cpp
  lacks calls 'clang-tidy --quiet'
}

test_tidy_reruns_when_any_input_changes() {
  make_lintable
  tidy_runs
  echo '// NOLINT' >"$checkout/grader/a.hpp"
  tidy_runs
  TIDY_VERSION=15 tidy_runs
  TIDY_CHECKS=other tidy_runs
  write_database "$checkout" -DFLAG
  tidy_runs
}

test_tidy_failures_are_not_cached() {
  make_lintable
  TIDY_STATUS=1 exits 1 "$checkout/scripts/lint"
  TIDY_COMPLAINT='bad config' exits 1 "$checkout/scripts/lint"
  tidy_runs
}

test_ci_fails_with_any_step_and_runs_them_all() {
  make_lintable
  exits 0 bash "$checkout/.ci/run"
  holds calls -DGRADE_WERROR=ON
  mock ctest 'exit 8'
  exits 1 bash "$checkout/.ci/run"
  holds calls clang-format
  mock ctest
  mock shellcheck 'exit 1'
  exits 1 bash "$checkout/.ci/run"
}
