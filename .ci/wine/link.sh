#!/usr/bin/env bash
# Takes the place of MSVC's link.exe, with MinGW's libraries for Microsoft's. For tests only.
set -euo pipefail

[[ $1 != -flavor ]] || shift 2
own=$GRIDJUDGE_WINE/link mingw=/usr/x86_64-w64-mingw32/lib
gcc=$(dirname "$(x86_64-w64-mingw32-gcc -print-libgcc-file-name)")
exec "$(rustc --print sysroot)/lib/rustlib/$(rustc --print host-tuple)/bin/rust-lld" -flavor link \
  -lldmingw "$own/acct.o" "$@" "/libpath:$own" "/libpath:$mingw" "/libpath:$gcc" \
  /nodefaultlib:msvcrt /debug:none /alternatename:__image_base__=__ImageBase "$mingw/crt2.o" "$own/glue.o" \
  libmingw32.a libgcc.a libmingwex.a libmsvcrt.a libkernel32.a vcruntime.lib
