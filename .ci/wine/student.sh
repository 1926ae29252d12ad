#!/usr/bin/env bash
# A student's Windows, where nothing is on the PATH: finding their tools, and starting from Explorer.
# Run it after setup.sh, with the program built.
set -euo pipefail

unset WINEPATH JAVA_HOME
export GRIDJUDGE_CACHE_DIR="C:\\users\\$USER\\바탕 화면\\cache"
gridjudge=$CARGO_TARGET_DIR/x86_64-pc-windows-msvc/debug/gridjudge.exe
project=$PWD tools=$GRIDJUDGE_WINE/tools
c=$WINEPREFIX/drive_c
home=$c/users/$USER
jdk=$tools/Library/lib/jvm mingw=$tools/Library/mingw-w64
desk="$home/바탕 화면"
installed=()

# Puts what is at $1 in the place $2 too, until the next `uninstall`.
install() {
  mkdir -p "$(dirname "$2")"
  ln -sfn "$1" "$2"
  installed+=("$2")
}
uninstall() {
  rm -f "${installed[@]}"
  installed=()
}
window() { tmux -S "$WINEPREFIX/tmux" "$@"; }
trap 'uninstall; window kill-server 2>/dev/null || true; rm -rf "$desk"' EXIT

said=
run() { said=$(wine "$gridjudge" "$@" --lang en 2>&1 </dev/null) || true; }
expect() {
  local form
  for form in "$@"; do
    grep --quiet --perl-regexp "$form" <<<"$said" || { printf 'no "%s" in:\n%s\n' "$form" "$said" >&2 && exit 1; }
  done
  echo "ok: $*"
}

mkdir -p "$desk"
cd "$desk"
cp "$project/examples/wrong.py" '내 풀이.py'
cp "$project/crates/problems/src/pinball/accepted.cpp" right.cpp
printf '#include <bits/stdc++.h>\nint main() {\n  oops;\n}\n' >broken.cpp

# Nothing but the Store's alias, which would work if it were started.
install "$tools" "$home/AppData/Local/Microsoft/WindowsApps"
WINEPATH="C:\\users\\$USER\\AppData\\Local\\Microsoft\\WindowsApps" run doctor
expect '^Python +missing .*winget install' '^Java +missing' '^C\+\+ +missing'
uninstall

install "$jdk" "$home/.jdks/corretto-17.0.9"
install "$tools" "$home/AppData/Local/Programs/Python/Python39"
install "$mingw" "$c/Program Files (x86)/Dev-Cpp/MinGW64"
run doctor
expect '^Java +works .*\.jdks' '^Python +works .*Python39' '^C\+\+ +works .*Dev-Cpp' '^C +works' '^  no +It cannot write over'
if grep '^note:' <<<"$said"; then
  echo "a tool did not start with a low-integrity token" >&2
  exit 1
fi
uninstall

install "$jdk" "$home/.p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full.win32.x86_64_17.0.2/jre"
install "$tools" "$home/anaconda3"
install "$mingw" "$c/Program Files/CodeBlocks/MinGW"
run doctor
expect '^Java +works .*justj' '^Python +works .*anaconda3' '^C\+\+ +works .*CodeBlocks'
# On a Windows that is not Korean, the code page cannot spell the user's name. winget leaves WinLibs under it.
install "$mingw" "$home/WinLibs"
install "$jdk" "$c/Program Files/Java/jdk-17"
rm "$home"/.p2/pool/plugins/*/jre
WINEPATH="C:\\users\\$USER\\WinLibs\\bin" LC_ALL=C.UTF-8 run doctor
expect '^Java +works .*jdk-17' '^Python +works' '^C\+\+ +works'

# What Explorer does: a console of its own, and a whole path if a file was dropped.
sees() {
  for _ in {1..240}; do
    said=$(window capture-pane -p -J -S -)
    ! grep --quiet --perl-regexp "$1" <<<"$said" || break
    sleep 0.5
  done
  expect "$1"
}
window new-session -d -x 120 -y 200 -c "$c" wine "$gridjudge" "C:\\users\\$USER\\바탕 화면\\내 풀이.py"
sees 'http://127\.0\.0\.1:\d+/\w+/'
address=$(grep --only-matching --perl-regexp 'http://\S+' <<<"$said" | head -n 1)
said=$(curl --silent --noproxy '*' "$address")
expect '<title>gridjudge</title>'
# A server's messages are not masked, so this shows what the page would be sent.
curl --silent --noproxy '*' --no-buffer --max-time 300 --output page --header "Origin: ${address%/*/}" \
  --header 'Connection: Upgrade' --header 'Upgrade: websocket' --header 'Sec-WebSocket-Version: 13' \
  --header 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==' "${address}socket" &
tab=$!
until grep --quiet --no-messages 'Your run, step by step' page; do kill -0 "$tab" && sleep 1 || exit 1; done
said=$(LC_ALL=C tr -cd '[:print:]' <page)
expect 'Fishing king' heading_not_stored 'First difference'
window send-keys C-c
wait "$tab" || true
window kill-server 2>/dev/null || true
uninstall

# Visual Studio, as its developer prompt names it.
mkdir -p "$desk/VC"
x86_64-w64-mingw32-gcc "$project/.ci/wine/cl.c" -o "$desk/VC/cl.exe"
install "$desk/VC" "$c/VC"
install "$project/.ci/wine/cl.py" "$c/cl.py"
export VCINSTALLDIR='C:\VC' VSCMD_ARG_TGT_ARCH=x64 WINEPATH='C:\VC'
run run pinball right.cpp --example
expect 'failed without looking at the source.*no include path'
export INCLUDE='C:\VC\include'
run run pinball right.cpp --example
expect '^Right on this input .*cl /std:c\+\+14'
run check pinball broken.cpp
expect '^Compile error' 'broken.cpp:3: error: C2065: 선언되지 않은' 'may not be yours'
