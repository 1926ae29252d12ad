#!/usr/bin/env bash
# Clippy for Windows and macOS. Nothing is linked or run, so their standard libraries are enough.
set -euo pipefail

# conda-forge has both libraries for 1.96, and only Windows's for 1.95.
version=1.96
targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/gridjudge-ci/rust-$version

if command -v micromamba >/dev/null; then
  if [ ! -d "$prefix/lib/rustlib/${targets[-1]}" ]; then
    packages=("rust=$version")
    for target in "${targets[@]}"; do packages+=("rust-std-$target=$version"); done
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${packages[@]}"
  fi
  export PATH=$prefix/bin:$PATH
else
  rustup target add "${targets[@]}"
fi

# The parsers' build scripts compile C. Nothing is linked, so this machine's compiler will do.
export TARGET_CC=gcc TARGET_AR=ar CRATE_CC_NO_DEFAULTS=1
export AR_x86_64_pc_windows_msvc=$PWD/.ci/empty-lib.sh

for target in "${targets[@]}"; do
  # Benchmarks are left out: criterion compiles C for the target.
  cargo-clippy clippy --locked --lib --bins --target "$target" --target-dir target/cross -- -D warnings
done
