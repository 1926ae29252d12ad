# shellcheck shell=bash
# Source this to build for Windows, and to run the result under Wine as a Korean student would.
# It installs what that needs. `cargo test --target x86_64-pc-windows-msvc` then works.

# shellcheck source=.ci/cross-rust.sh
source .ci/cross-rust.sh
export GRIDJUDGE_WINE=${XDG_CACHE_HOME:-$HOME/.cache}/gridjudge-ci/wine

install_wine() {
  bash .ci/tools.sh wine
  # Python 3.9 recurses on the process's own stack, and GCC 5.3 is as old as Dev-C++'s.
  [[ -d $GRIDJUDGE_WINE/tools ]] || CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet \
    --prefix "$GRIDJUDGE_WINE/tools" --platform win-64 --channel conda-forge \
    python=3.9 openjdk=17 nodejs=20 m2w64-gcc
  # Wine would take it for Python's `Lib`.
  rm -rf "$GRIDJUDGE_WINE/tools/lib"
  localedef --inputfile ko_KR --charmap UTF-8 ko_KR.UTF-8
}

make_libraries() {
  local own=$GRIDJUDGE_WINE/link library name
  mkdir -p "$own"
  for library in /usr/x86_64-w64-mingw32/lib/lib*.a; do
    name=${library##*/lib}
    ln -sf "$library" "$own/${name%.a}.lib"
  done
  x86_64-w64-mingw32-dlltool --input-def .ci/wine/vcruntime.def --output-lib "$own/vcruntime.lib"
  for name in acct glue; do x86_64-w64-mingw32-gcc -O1 -c ".ci/wine/$name.c" -o "$own/$name.o"; done
}

make_windows() {
  wineboot --init 2>/dev/null
  wine winecfg -v win10
  ln -sfn "$GRIDJUDGE_WINE/tools" "$WINEPREFIX/drive_c/tools"
  # A crash would start a debugger, and look like a hang.
  wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug' /v Debugger /d '' /f >/dev/null
  x86_64-w64-mingw32-gcc -shared .ci/wine/prng.c -ladvapi32 \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
}

export WINEPREFIX=$GRIDJUDGE_WINE/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winebrowser.exe=d'
[[ -f $GRIDJUDGE_WINE/ready ]] || { install_wine && make_libraries; }
# Wine takes its user's name and its code page, 949, from these.
export USER='홍 길동' LC_ALL=ko_KR.UTF-8
[[ -f $GRIDJUDGE_WINE/ready ]] || { make_windows && touch "$GRIDJUDGE_WINE/ready"; }

export WINEPATH='C:\tools;C:\tools\Library\lib\jvm\bin;C:\tools\Library\mingw-w64\bin'
export CARGO_TARGET_DIR=$PWD/target/cross
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER=$PWD/.ci/wine/link.sh
# About once in a few thousand starts, a randomly placed heap takes an address that Wine needs (error 1359).
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUNNER='setarch --addr-no-randomize wine'
export CC_x86_64_pc_windows_msvc=x86_64-w64-mingw32-gcc AR_x86_64_pc_windows_msvc=$PWD/.ci/wine/lib.sh
export CRATE_CC_NO_DEFAULTS=1
