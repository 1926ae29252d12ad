#!/usr/bin/env bash
# Lints and type-checks the page's script and styles and the harness for Node.js, then tests the pages that the binary in
# $GRIDJUDGE writes, in headless Chromium.
set -euo pipefail

GRIDJUDGE=$(realpath "${GRIDJUDGE:?name the gridjudge binary to test}")
export GRIDJUDGE

missing=()
command -v "${CHROMIUM:-chromium}" >/dev/null || missing+=(chromium)
command -v npm >/dev/null || missing+=(npm)
if ((${#missing[@]})); then
    apt-get update -qq
    apt-get install -y -qq "${missing[@]}"
fi
CHROMIUM=$(command -v "${CHROMIUM:-chromium}")
export CHROMIUM

cd "$(dirname "$0")/../web"
if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    npm ci --no-audit --no-fund --loglevel=error
fi
npm run --silent lint
npm test --silent
