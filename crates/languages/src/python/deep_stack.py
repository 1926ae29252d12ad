"""Runs a script on a thread with a large stack. Arguments: its bytes, the script, and the rest."""

from __future__ import annotations

import sys
import threading

exits: list[SystemExit] = []


def run() -> None:
    threading.stack_size(0)
    try:
        with open(sys.argv[0], "rb") as source:
            code = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
        exec(code, {"__name__": "__main__", "__file__": sys.argv[0]})
    except SystemExit as request:
        exits.append(request)
    except BaseException as error:
        # The first frame is this function's, and none of the student's business.
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        exits.append(SystemExit(1))


threading.stack_size(int(sys.argv[1]))
del sys.argv[:2]
thread = threading.Thread(target=run)
thread.start()
thread.join()
if exits:
    raise exits[0]
