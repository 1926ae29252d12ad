#!/usr/bin/env bash
# Clippy for Windows and macOS. Nothing is linked or run, so their standard libraries are enough.
set -euo pipefail

# shellcheck source=.ci/cross-rust.sh
source .ci/cross-rust.sh
# The parsers' build scripts compile C. Nothing is linked, so this machine's compiler will do.
export TARGET_CC=gcc TARGET_AR=ar CRATE_CC_NO_DEFAULTS=1 AR_x86_64_pc_windows_msvc=$PWD/.ci/wine/lib.sh

lint() { cargo-clippy clippy --locked --all-targets --target-dir target/cross-lint "$@" -- -D warnings; }
lint --target x86_64-pc-windows-msvc
lint --target aarch64-apple-darwin
