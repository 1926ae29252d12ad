#!/usr/bin/env bash
# Installs Debian's packages for each of the named jobs, where they are missing.
set -euo pipefail

packages=()
# Each argument is COMMAND:PACKAGE, or a package that has no command to look for.
need() {
  local one
  for one in "$@"; do
    if [[ $one == *:* ]]; then command -v "${one%:*}"; else dpkg --status "$one"; fi >/dev/null 2>&1 ||
      packages+=("${one#*:}")
  done
}

for job in "$@"; do
  case $job in
    tests)
      need gcc:gcc g++:g++ clang++:clang libc++-dev libc++abi-dev libclang-rt-dev javac:default-jdk-headless \
        kotlinc:kotlin python3:python3 pypy3:pypy3 node:nodejs patch:patch ps:procps setsid:util-linux tmux:tmux
      ;;
    lints) need shellcheck:shellcheck checkstyle:checkstyle cppcheck:cppcheck javac:default-jdk-headless npm:npm ;;
    pages) need "${CHROMIUM:-chromium}:chromium" "${FIREFOX:-firefox-esr}:firefox-esr" npm:npm ;;
    exports)
      need g++:g++ pypy3:pypy3 tidy dvisvgm fonts-lmodern fonts-nanum texlive-luatex texlive-latex-extra \
        texlive-fonts-recommended texlive-plain-generic
      ;;
    wine) need wine64 wine gcc-mingw-w64-x86-64-win32 locales curl:curl ;;
    *) echo "no such job: $job" >&2 && exit 2 ;;
  esac
done

if ((${#packages[@]})); then
  apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes)
  [ "$EUID" = 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install --no-install-recommends "${packages[@]}"
fi
