#!/usr/bin/env bash
# Builds what a release holds for Linux, and uses it as someone without Rust would.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=${XDG_CACHE_HOME:-$HOME/.cache}/gridjudge-ci/wheel
[[ -x $tools/bin/uvx ]] ||
  { python3 -m venv --clear "$tools" && "$tools/bin/pip" install --quiet --disable-pip-version-check 'maturin>=1.9,<2' uv; }
[[ -x $tools/bin/cargo-about ]] ||
  CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet --locked --debug --root "$tools" --features cli cargo-about@0.9.3
# Optimizing the whole program as one unit would take twice as long, on one core.
CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 PATH=$tools/bin:$PATH python3 .ci/dist.py

dist=$PWD/target/dist
(cd "$dist" && sha256sum --check ./*.sha256)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp examples/wrong.py "$scratch/my_17143.py"
cd "$scratch"
python3 -m venv clean
tar -xzf "$dist"/*.tar.gz

without_rust() { env --ignore-environment HOME="$scratch" PATH="$scratch/clean/bin" "$@"; }
# The command must give exit code 1 and name the mistake.
finds_mistake() {
  local status=0
  without_rust "$@" my_17143.py --quick >said || status=$?
  if [[ $status != 1 ]] || ! grep heading_not_stored said; then
    echo "$* ended with $status, or missed the mistake" >&2
    exit 1
  fi
}

without_rust pip install --quiet --no-index --disable-pip-version-check "$dist"/*.whl
finds_mistake gridjudge
finds_mistake python -m gridjudge
finds_mistake "$tools/bin/uvx" --quiet --offline --python clean --from "$dist"/*.whl gridjudge
finds_mistake ./gridjudge-*/gridjudge
ldd clean/bin/gridjudge | grep 'statically linked'
grep '^clap v' ./gridjudge-*/LICENSE-THIRD-PARTY clean/lib/*/site-packages/gridjudge-*/licenses/LICENSE-THIRD-PARTY
