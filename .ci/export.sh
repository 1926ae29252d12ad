#!/usr/bin/env bash
# Lints all Python, C and C++, and hands every export to the real tools.
# $GRIDJUDGE is the binary. Name problems as arguments to try only those.
set -euo pipefail

gridjudge=$(realpath "${GRIDJUDGE:?set it to the gridjudge binary}")
tools=(problemtools==1.20260907 online-judge-tools==11.5.1 ruff==0.17.8 mypy==2.5.0
  setuptools==80.9.0) # oj imports distutils, which Python 3.12 and later lack.
debs=(cppcheck g++ pypy3 tidy dvisvgm fonts-lmodern fonts-nanum texlive-luatex
  texlive-latex-extra texlive-fonts-recommended texlive-plain-generic)
venv=${XDG_CACHE_HOME:-$HOME/.cache}/gridjudge-ci/export

install_tools() {
  if ! dpkg --status "${debs[@]}" >/dev/null 2>&1; then
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes)
    [ "$EUID" = 0 ] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install --no-install-recommends "${debs[@]}"
  fi
  if [ "$(cat "$venv/installed" 2>/dev/null)" != "${tools[*]}" ]; then
    python3 -m venv --clear "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check "${tools[@]}"
    echo "${tools[*]}" >"$venv/installed"
  fi
  PATH=$venv/bin:$PATH
}

lint() {
  local python cpp
  mapfile -t python < <(git ls-files '*.py')
  mapfile -t cpp < <(git ls-files '*.cpp')
  ruff check "${python[@]}"
  ruff format --check "${python[@]}"
  mypy "${python[@]}"
  # A plain loop is what the readers of these solutions would write.
  cppcheck --quiet --std=c++14 --enable=warning,style,performance,portability \
    --suppress=useStlAlgorithm --error-exitcode=1 "${cpp[@]}"
  cppcheck --quiet --std=c11 --enable=warning,style,performance,portability \
    --error-exitcode=1 crates/languages/src/c/harness.c .ci/wine/*.c
}

fail() {
  echo "export: $1" >&2
  exit 1
}

# Shows the command's output only if it fails.
hushed() {
  "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && fail "$* failed"; }
}

# oj asks PyPI for its latest version unless its cache has a fresh answer.
oj_offline() {
  local answer
  answer="{\"time\": $(date +%s), \"version\": \"0.0.0\"}"
  mkdir -p "$work/cache/online-judge-tools"
  echo "{\"online-judge-tools\": $answer, \"online-judge-api-client\": $answer}" \
    >"$work/cache/online-judge-tools/pypi.json"
  XDG_CACHE_HOME=$work/cache oj "$@"
}

prove_package() {
  local package=$work/$1 seconds lang
  hushed "$gridjudge" export "$1" --format icpc -o "$package"
  seconds=$(sed 's/timelimit = //' "$package/domjudge-problem.ini")
  hushed verifyproblem "$package" --werror --fixed_timelim "$seconds"
  tail -n 1 "$work/log"
  # A letter that the font lacks is left out of the PDF, and is no error to verifyproblem.
  for lang in en ko; do
    hushed problem2pdf --no-pdf --language "$lang" "$package"
    if grep 'Missing character' "$work/log"; then fail "$1: the $lang statement loses letters"; fi
  done
}

prove_oj_folder() {
  local tests=$work/$1-tests count
  hushed "$gridjudge" export "$1" --format oj -o "$tests"
  count=$(find "$tests" -name '*.in' | wc -l)
  g++ -std=c++14 -O2 -Wall -Wextra -Wpedantic -Wshadow -Werror -o "$work/solution" \
    "$work/$1/submissions/accepted/solution.cpp"
  hushed oj_offline test -d "$tests" -c "prlimit --stack=1048576 $work/solution"
  grep "test success: $count cases" "$work/log" || fail "$1: oj did not run all $count tests"
  if oj_offline test -d "$tests" -c "echo 0" >/dev/null 2>&1; then
    fail "$1: oj accepted a wrong program"
  fi
}

# Proves each problem that is named on standard input.
prove_all() (
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  while read -r problem; do
    prove_package "$problem" </dev/null
    prove_oj_folder "$problem" </dev/null
    hushed "$gridjudge" check "$problem" "$work/$problem/submissions/accepted/solution.cpp" </dev/null
  done
)

install_tools
lint

problems=$(tr ' ' '\n' <<<"${*:-$("$gridjudge" list | cut -d ' ' -f 1)}")
[ -n "$problems" ] || fail "no problem is listed"
# In two halves, since the tools use one core.
sed -n '1~2p' <<<"$problems" | prove_all &
first_half=$!
sed -n '2~2p' <<<"$problems" | prove_all
wait "$first_half"
