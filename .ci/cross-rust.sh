# shellcheck shell=bash
# Source this to put a Rust on the PATH that has the standard libraries for Windows and macOS.

# conda-forge has both libraries for 1.96, and only Windows's for 1.95.
cross_version=1.96
cross_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/gridjudge-ci/rust-$cross_version
if [[ ! -d $cross_prefix/lib/rustlib/aarch64-apple-darwin ]]; then
  micromamba create --yes --quiet --prefix "$cross_prefix" --channel conda-forge \
    {rust,rust-std-x86_64-pc-windows-msvc,rust-std-aarch64-apple-darwin}="$cross_version"
fi
export PATH=$cross_prefix/bin:$PATH
