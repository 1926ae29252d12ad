# shellcheck shell=bash
# Installs the compilers, runtimes and terminal that the tests use, where they are missing.

judge_packages=()
for need in gcc:gcc g++:g++ patch:patch javac:default-jdk-headless python3:python3 pypy3:pypy3 node:nodejs \
    kotlinc:kotlin ps:procps setsid:util-linux tmux:tmux clang++:clang; do
    command -v "${need%%:*}" >/dev/null || judge_packages+=("${need#*:}")
done
dpkg --status libc++-dev >/dev/null 2>&1 || judge_packages+=(libc++-dev libc++abi-dev)
dpkg --status libclang-rt-dev >/dev/null 2>&1 || judge_packages+=(libclang-rt-dev)
if ((${#judge_packages[@]})); then
    judge_apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes)
    [ "$EUID" = 0 ] || judge_apt=(sudo "${judge_apt[@]}")
    "${judge_apt[@]}" update
    "${judge_apt[@]}" install --no-install-recommends "${judge_packages[@]}"
fi
