#!/usr/bin/env bash
# Builds for Windows, and runs that under Wine with Windows's own Python, JDK, Node.js and GCC.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=.ci/wine/setup.sh
source .ci/wine/setup.sh
cargo_test=(cargo test --locked --target x86_64-pc-windows-msvc --package gridjudge --test command)
"${cargo_test[@]}" --no-run

# Wine's own services would otherwise start anew for each command, and hold its output open.
wineserver --kill || true
wineserver --wait
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot >/dev/null 2>&1 </dev/null

GRIDJUDGE_NO_SKIP=1 "${cargo_test[@]}" -- windows:: confinement:: python_may_recurse </dev/null 2>&1 | cat
setarch --addr-no-randomize bash .ci/wine/student.sh

# A process takes a moment to die, and is then listed as a zombie until init reaps it.
alive() { pgrep --list-full --runstates D,R,S,T '^(solution|python|java|node|gridjudge|cc1plus)\.exe$'; }
for _ in {1..10}; do
  alive >/dev/null || exit 0
  sleep 1
done
alive
echo "a process is left" >&2
exit 1
