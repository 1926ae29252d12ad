#!/usr/bin/env bash
# Takes the place of MSVC's lib.exe for clippy, which wants the library to exist and never reads it.
for argument in "$@"; do
  if [[ $argument == -out:* ]]; then touch "${argument#-out:}"; fi
done
