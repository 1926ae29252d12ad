#!/usr/bin/env bash
# Takes the place of MSVC's lib.exe, for the parsers' C.
set -euo pipefail

members=()
for argument in "$@"; do
  case $argument in
    -out:*) library=${argument#-out:} ;;
    -*) ;;
    *) members+=("$argument") ;;
  esac
done
ar crs "$library" "${members[@]}"
