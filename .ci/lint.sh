#!/usr/bin/env bash
# Formatting, lints and type checks for every language here. It needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

bash .ci/tools.sh lints
tools=${XDG_CACHE_HOME:-$HOME/.cache}/gridjudge-ci
files() { git ls-files -z "$1" | xargs -0 "${@:2}"; }

rust() {
  cargo fmt --all --check
  cargo fmt --check --manifest-path fuzz/Cargo.toml
  cargo clippy --locked --all-targets -- -D warnings
  cargo clippy --locked --all-targets --package gridjudge --no-default-features -- -D warnings
  cargo clippy --locked --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
  # The parts are read by contributors, for whom a link to a private item is of use.
  RUSTDOCFLAGS='-D warnings -A rustdoc::private_intra_doc_links' cargo doc --locked --no-deps
}

# Nothing is linked or run, so their standard libraries are enough, and this machine's compiler will
# do for the parsers' C.
rust_for_windows_and_macos() (
  # shellcheck source=.ci/cross-rust.sh
  source .ci/cross-rust.sh
  export TARGET_CC=gcc TARGET_AR=ar CRATE_CC_NO_DEFAULTS=1 AR_x86_64_pc_windows_msvc=$PWD/.ci/wine/lib.sh
  cargo-clippy clippy --locked --all-targets --target-dir target/cross-lint \
    --target x86_64-pc-windows-msvc --target aarch64-apple-darwin -- -D warnings
)

python() {
  local venv=$tools/python wanted=(ruff==0.17.8 mypy==2.5.0)
  [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check "${wanted[@]}"
  files '*.py' "$venv/bin/ruff" check
  files '*.py' "$venv/bin/ruff" format --check
  files '*.py' "$venv/bin/mypy"
}

java() {
  files '*.java' checkstyle -c .ci/checkstyle.xml
  # One at a time, since most are called `Solution`, and one extends the harness.
  # Newer compilers warn of release 8 itself.
  files '*.java' -n 1 javac --release 8 -Xlint:all,-options -Werror -d target/java \
    crates/languages/src/jvm/WarmHarness.java
}

c() {
  local cppcheck=(cppcheck --quiet '--enable=warning,style,performance,portability' --error-exitcode=1)
  # A plain loop is what the readers of these solutions would write.
  files '*.cpp' "${cppcheck[@]}" --std=c++14 --suppress=useStlAlgorithm
  files '*.c' "${cppcheck[@]}" --std=c11
}

javascript() (
  cd crates/render/web
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error
  npm run --silent lint
)

workflows() {
  [[ -x $tools/actionlint/bin/actionlint ]] ||
    micromamba create --quiet --yes --prefix "$tools/actionlint" --channel conda-forge actionlint
  files '*.yml' "$tools/actionlint/bin/actionlint"
}

shellcheck --external-sources .ci/run .ci/*.sh .ci/wine/*.sh
for lint in python java c javascript workflows rust rust_for_windows_and_macos; do
  echo "-- $lint"
  "$lint"
done
