#!/usr/bin/env bash
# Tests the pages that the binary in $GRIDJUDGE writes, in headless Chromium and Firefox.
set -euo pipefail

GRIDJUDGE=$(realpath "${GRIDJUDGE:?name the gridjudge binary to test}")
export GRIDJUDGE

cd "$(dirname "$0")/.."
bash .ci/tools.sh pages
browsers=("$(command -v "${CHROMIUM:-chromium}")" "$(command -v "${FIREFOX:-firefox-esr}")")

cd crates/render/web
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error

# Side by side, since each spends much of its time waiting for frames.
logs=$(mktemp -d)
trap 'rm -r "$logs"' EXIT
runs=()
for index in "${!browsers[@]}"; do
    TEST_BROWSER=${browsers[index]} npm test --silent >"$logs/$index" 2>&1 &
    runs+=($!)
done
status=0
for index in "${!browsers[@]}"; do
    wait "${runs[index]}" || status=1
    echo "== ${browsers[index]}"
    cat "$logs/$index"
done
exit "$status"
