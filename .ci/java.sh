#!/usr/bin/env bash
# Lints and compiles the Java: the warm harness, and the solutions that the benchmarks mutate.
set -euo pipefail
cd "$(dirname "$0")/.."

command -v checkstyle >/dev/null ||
    { apt-get update -qq && apt-get install -y -qq --no-install-recommends checkstyle; }

mapfile -t sources < <(git ls-files '*.java')
checkstyle -c .ci/checkstyle.xml "${sources[@]}"
# One at a time, since most are called `Solution`. Newer compilers warn of release 8 itself.
for source in "${sources[@]}"; do
    javac --release 8 -Xlint:all,-options -Werror -d target/java "$source"
done
