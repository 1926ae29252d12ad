#!/usr/bin/env bash
# Installs outside the checkout in both ways that users do, and solves the example with each.
set -euo pipefail

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo package --workspace --locked --no-verify --target-dir "$scratch"
# A repository of its own, since the checkout may be shallow.
mkdir "$scratch/repository"
git archive HEAD | tar -x -C "$scratch/repository"
cd "$scratch"
git -C repository init --quiet
git -C repository add --all
git -C repository -c user.name=ci -c user.email=ci@localhost commit --quiet --message Snapshot
# With no registry to hold the parts, each is patched in from its own unpacked package.
patches=()
for package in package/gridjudge-*.crate; do tar -xzf "$package"; done
for folder in gridjudge-[a-z]*/; do patches+=(--config "patch.crates-io.${folder%-*}.path='$scratch/$folder'"); done
# Cargo would take the parts that it built from an earlier snapshot to be up to date.
rm -rf "$checkout"/target/install/debug/.fingerprint/gridjudge*
# Optimizing would triple the time, and shows nothing here.
install() { cargo install --debug --quiet --target-dir "$checkout/target/install" "$@"; }
install --root from-package --path gridjudge-[0-9]*/ "${patches[@]}"
install --locked --root from-git --git "file://$scratch/repository" gridjudge

for root in from-package from-git; do
  answer=$("$root/bin/gridjudge" solve pinball --example)
  echo "$root: $answer"
  [ "$answer" = '#1 5' ]
done
