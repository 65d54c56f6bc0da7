# shellcheck shell=bash disable=SC2016,SC2154  # see fixture.sh

as_user_without_cmake() {
  echo cmake >missing
  mock id 'echo 1000'
  mock sudo '[[ $1 != -n ]] || shift; "$@"'
}

# answer STATUS TEXT: launches on a terminal, and types TEXT.
answer() { SHELL=$BASH LAUNCHER=$checkout/grade exits "$1" script -qec '"$LAUNCHER"' /dev/null <<<"$2"; }

test_only_missing_packages_are_installed() {
  printf '%s\n' g++ libfmt-dev libgtest-dev >missing
  launch 0
  holds err 'will install these packages with apt: g++ libfmt-dev'
  grep -q '^apt-get install .*=300 g++ libfmt-dev$' calls || fail "wrong packages"
}

test_without_a_terminal_sudo_never_prompts() {
  as_user_without_cmake
  launch 0
  holds calls 'sudo -n apt-get update'
  lacks err 'Continue?'
}

test_without_root_the_command_is_printed() {
  as_user_without_cmake
  mock sudo 'exit 1'
  launch 3
  holds err 'sudo apt-get update && sudo apt-get install -y --no-install-recommends cmake'
  rm bin/sudo
  launch 3
  holds err '  apt-get update && apt-get install -y --no-install-recommends cmake'
  lacks calls apt-get
}

test_a_terminal_is_asked() {
  require script
  as_user_without_cmake
  mock program # the usual one would wait for the terminal to close
  answer 3 n
  lacks calls apt-get
  answer 0 y
  holds calls 'sudo apt-get update'
}

test_a_failed_install_exits_3_but_a_failed_update_does_not() {
  echo cmake >missing
  mock apt-get 'exit 100'
  launch 3
  mock apt-get '[[ $1 != update ]]'
  launch 0
}

test_without_apt_the_build_is_tried() {
  rm -r bin/apt-get system/usr
  launch 0
  holds err libseccomp-dev
  holds err 'set CUDA_HOME'
}

test_installing_can_be_turned_off() {
  echo cmake >missing
  rm -r system/usr
  GRADE_NO_INSTALL=1 launch 0
  lacks calls apt-get
}
