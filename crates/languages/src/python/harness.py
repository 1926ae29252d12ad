"""Runs a solution many times in one interpreter. The protocol is in sandbox/src/warm."""

from __future__ import annotations

import atexit
import builtins
import io
import os
import sys

# Importing `typing` would double the time that PyPy takes to start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import IO, Any

BINARY: int = getattr(os, "O_BINARY", 0)
# The frames of this file that lie under the solution's.
OWN_FRAMES = 3

real_open = io.open
opened: list[IO[Any]] = []


def tracked_open(*arguments: Any, **options: Any) -> IO[Any]:  # noqa: ANN401
    """A file left to the collector would be flushed, or close descriptor 0, in a later run."""
    file: IO[Any] = real_open(*arguments, **options)
    opened.append(file)
    return file


def standard_stream(descriptor: int) -> IO[Any]:
    mode = "w" if descriptor else "r"
    errors = "backslashreplace" if descriptor == 2 else "surrogateescape"
    return tracked_open(descriptor, mode, encoding="utf-8", errors=errors, closefd=False)


def exit_status(code: object) -> int:
    if code is None or isinstance(code, int):
        return code or 0
    print(code, file=sys.stderr)
    return 1


def execute(code: CodeType, namespace: dict[str, object]) -> int:
    try:
        exec(code, namespace)
    except SystemExit as request:
        return exit_status(request.code)
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def await_threads() -> bool:
    """Waits as the interpreter would before it ends. Returns whether no thread is left."""
    threading = sys.modules.get("threading")
    while threading:
        # They differ under deep_stack.py.
        own = [threading.current_thread(), threading.main_thread()]
        others = [one for one in threading.enumerate() if one not in own]
        awaited = [one for one in others if not one.daemon]
        if not awaited:
            return not others
        awaited[0].join()
    return True


def close_files() -> None:
    streams: list[IO[Any]] = [sys.stdout, sys.stderr]
    for finish in [getattr(one, "flush", int) for one in streams] + [one.close for one in opened]:
        try:  # noqa: SIM105
            finish()
        except (OSError, ValueError):
            pass
    opened.clear()


def forget_own_modules(folder: str) -> None:
    """The other files of a solution have state too."""
    for name in [file[:-3] for file in os.listdir(folder) if file.endswith(".py")]:
        sys.modules.pop(name, None)


def main() -> None:
    path = os.path.abspath(sys.argv.pop())
    sys.argv[0] = path
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    has_siblings = sum(name.endswith(".py") for name in os.listdir(os.path.dirname(path))) > 1
    requests, replies = os.dup(0), os.dup(1)
    files = [
        os.open("gridjudge.in", os.O_RDONLY | BINARY),
        os.open("gridjudge.out", os.O_WRONLY | os.O_APPEND | BINARY),
        os.open("gridjudge.err", os.O_WRONLY | os.O_APPEND | BINARY),
    ]
    vars(builtins)["open"] = vars(io)["open"] = tracked_open
    names, depth = dict(vars(builtins)), sys.getrecursionlimit() + OWN_FRAMES

    # Slower, but nothing at all outlives a run.
    is_forking = "GRIDJUDGE_FORK" in os.environ

    status = 0
    while os.write(replies, b"gridjudge %d\n" % status) and os.read(requests, 1):
        if is_forking and os.fork():
            ending = os.wait()[1]
            status = ending >> 8 or ending & 127
            continue
        os.lseek(files[0], 0, os.SEEK_SET)
        for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
            os.dup2(files[descriptor], descriptor)
            stream = standard_stream(descriptor)
            setattr(sys, name, stream)
            setattr(sys, "__" + name + "__", stream)
        if sys.getrecursionlimit() != depth:
            sys.setrecursionlimit(depth)

        # PyPy keeps its compiled code between runs only for one code object in a plain dict.
        namespace: dict[str, object] = {"__name__": "__main__", "__file__": path}
        status = execute(code, namespace)
        is_clean = await_threads()
        atexit._run_exitfuncs()
        atexit._clear()
        close_files()
        if is_forking or not is_clean:
            os._exit(status)

        namespace.clear()
        if vars(builtins) != names:
            vars(builtins).update(names)
            for name in vars(builtins).keys() - names.keys():
                delattr(builtins, name)
        if has_siblings:
            forget_own_modules(os.path.dirname(path))


main()
