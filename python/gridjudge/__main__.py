"""`python -m gridjudge`, for when pip's folder of programs is not on the PATH."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from importlib import metadata


def program() -> str:
    for file in metadata.files("gridjudge") or []:
        if file.name in ("gridjudge", "gridjudge.exe") and os.path.isfile(str(file.locate())):
            return str(file.locate())
    sys.exit("error: the gridjudge program is not where pip put it; install the wheel again")


command = [program(), *sys.argv[1:]]
if sys.platform != "win32":
    os.execv(command[0], command)
# Windows has no `exec`. Ctrl-C reaches the program too, which must have time to clean up.
signal.signal(signal.SIGINT, lambda _signal, _frame: None)
sys.exit(subprocess.call(command))
