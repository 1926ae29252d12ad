# shellcheck shell=bash
# Source this, perhaps with --all, to skip a slow step whose files are as they were when it last passed.
# The record is committed, since a clean checkout may have no history to compare with.

record=.ci/passed.txt
runs_all=${1:-}
declare -A digests

# Whether the step $1 has to run. The other arguments are the paths that it depends on.
is_due() {
  digests[$1]=$(git ls-files -z --cached --others --exclude-standard -- "${@:2}" |
    LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum | cut -c -16)
  if [[ -z $runs_all ]] && grep --quiet --line-regexp "$1 ${digests[$1]}" "$record"; then
    echo "$1: skipped, since its files have not changed"
    return 1
  fi
}

passed() {
  local name
  for name in "$@"; do
    sed --in-place "/^$name /d" "$record"
    echo "$name ${digests[$name]}" >>"$record"
  done
  LC_ALL=C sort --output "$record" "$record"
}
