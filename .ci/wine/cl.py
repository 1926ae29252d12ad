"""Stands in for Visual Studio's cl.exe: it takes cl's options alone, and complains in cl's form."""

from __future__ import annotations

import os
import re
import subprocess
import sys

GCC = r"C:\tools\Library\mingw-w64\bin"
OPTIONS = {
    r"/Fe(.+)": r"-o\1",
    r"/F(\d+)": r"-Wl,--stack,\1",
    r"/FI": "-include",
    r"/I": "-I",
    r"/w": "-w",
    r"/std:c11": "-std=gnu11",
    r"/std:c\+\+(14|17|20|latest)": "-std=gnu++14",
    r"/nologo|/utf-8|/EHsc|/permissive-|/Zc:strictStrings-|/bigobj": "-static",
    r"(-O2|-[DI].+|[^-/].*)": r"\1",
}


def translated(argument: str) -> str:
    for form, gcc in OPTIONS.items():
        if found := re.fullmatch(form, argument):
            return found.expand(gcc)
    sys.exit(f"cl : Command line error D8021 : invalid argument '{argument}'")


def main() -> int:
    if "INCLUDE" not in os.environ:
        sys.exit("main.cpp(1): fatal error C1034: iostream: no include path set")
    sources = [word for word in sys.argv[1:] if word.endswith((".c", ".cpp"))]
    print(*(os.path.basename(source) for source in sources), sep="\n", flush=True)
    command = [GCC + (r"\gcc.exe" if sources[0].endswith(".c") else r"\g++.exe")]
    os.environ["PATH"] = GCC
    done = subprocess.run(
        command + [translated(word) for word in sys.argv[1:]], capture_output=True
    )
    for file, line, words in re.findall(rb"(?m)^(\S+):(\d+):\d+: error: (.*)", done.stderr):
        korean = "선언되지 않은 식별자입니다.".encode("cp949")
        sys.stdout.buffer.write(b"%s(%s): error C2065: %s %s\n" % (file, line, korean, words))
    return done.returncode and 2


sys.exit(main())
