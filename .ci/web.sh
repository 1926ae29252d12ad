#!/usr/bin/env bash
# Lints and type-checks the page's script and styles and the harness for Node.js, then tests the pages that the binary in
# $GRIDJUDGE writes, in headless Chromium and Firefox.
set -euo pipefail

GRIDJUDGE=$(realpath "${GRIDJUDGE:?name the gridjudge binary to test}")
export GRIDJUDGE

missing=()
command -v "${CHROMIUM:-chromium}" >/dev/null || missing+=(chromium)
command -v "${FIREFOX:-firefox-esr}" >/dev/null || missing+=(firefox-esr)
command -v npm >/dev/null || missing+=(npm)
if ((${#missing[@]})); then
    apt-get update -qq
    apt-get install -y -qq "${missing[@]}"
fi
browsers=("$(command -v "${CHROMIUM:-chromium}")" "$(command -v "${FIREFOX:-firefox-esr}")")

cd "$(dirname "$0")/../crates/render/web"
if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --no-audit --no-fund --loglevel=error
fi
npm run --silent lint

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
