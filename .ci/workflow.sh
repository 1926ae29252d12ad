#!/usr/bin/env bash
# Runs the last step of the workflow that study groups copy, with the binary in $GRIDJUDGE, on a
# repository made here.
set -euo pipefail

GRIDJUDGE=$(realpath "${GRIDJUDGE:?name the gridjudge binary to test}")
cd "$(dirname "$0")/.."
project=$PWD
workflow=$project/examples/study-group.yml

if grep -v '^ *#' "$workflow" | grep -E 'pull_request_target|workflow_run|: *write|secrets\.'; then
  echo "the workflow must not give a fork's code a token that can write" >&2
  exit 1
fi
if grep --fixed-strings 'vars.' "$workflow"; then
  echo "a fork's pull request gets no variables" >&2
  exit 1
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
sed -n '/run: |$/,$p' "$workflow" | tail -n +2 >"$scratch/step.sh"
mkdir "$scratch/study"
cd "$scratch/study"
git init --quiet
commit() {
  git add --all
  git -c user.name=test -c user.email=test@example.com commit --quiet --allow-empty --message test
}
# Runs the step on the last commit, and expects this exit code and these words in the summary.
expect() {
  local status=0
  : >"$scratch/summary.md"
  PATH=$(dirname "$GRIDJUDGE"):$PATH RUNNER_TEMP=$scratch GITHUB_STEP_SUMMARY=$scratch/summary.md \
    bash -eo pipefail "$scratch/step.sh" >/dev/null || status=$?
  [[ $status == "$1" ]] || { echo "the step ended with $status, not $1" >&2 && exit 1; }
  grep --quiet --fixed-strings "$2" "$scratch/summary.md"
}

commit
echo '# Study' >README.md
commit
expect 0 gridjudge

mkdir -p '김 철수/17143. 낚시왕'
cp "$project/examples/wrong.py" '김 철수/17143. 낚시왕/낚시왕.py'
echo 'print(1)' >BOJ_1000_lee.py
echo 'week 3' >>README.md
commit
expect 1 '| ❌ 틀렸습니다 | 미제출 |'
