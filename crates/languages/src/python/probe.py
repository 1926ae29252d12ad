"""What an instrumented solution calls. The exchange file's format is in probe/mod.rs."""

from __future__ import annotations

import atexit
import os
import sys
from collections import deque
from itertools import islice

# Importing `typing` would double the time that PyPy takes to start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

EXCHANGE = "gridjudge.probe"
DEEPEST = 4
SLOTS = 8192
LARGEST = 1 << 62
PLAIN = {int, bool}

# A list is the quickest to look into, but slow to make for each run.
on = [False] * SLOTS
chosen: list[int] = []


def write(text: str) -> None:
    file = os.open(EXCHANGE, os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0))
    os.write(file, text.encode())
    os.close(file)


def shown(value: object, depth: int, sizes: tuple[int, int]) -> str:
    if isinstance(value, int):
        return str(int(value)) if abs(value) < LARGEST else "null"
    if isinstance(value, str):
        return str(ord(value)) if len(value) == 1 else "null"
    if depth > DEEPEST or callable(value) or isinstance(value, type(sys)):
        return "null"
    if isinstance(value, dict):
        pairs = [shown(pair, depth, sizes) for pair in islice(value.items(), sizes[0])]
        return '{"pairs":[' + ",".join(pairs) + "]}"
    if not isinstance(value, (list, tuple, set, frozenset, deque)):
        if type(value).__module__ != "__main__":
            return "null"
        value = list(getattr(value, "__dict__", {}).values())
    items = list(islice(value, sizes[min(depth, 1)]))
    # Most are rows of plain numbers, which the interpreter writes ten times as fast.
    if PLAIN.issuperset(map(type, items)) and sum(map(abs, items)) < LARGEST:
        return str(items).replace("True", "1").replace("False", "0")
    return "[" + ",".join([shown(item, depth + 1, sizes) for item in items]) + "]"


def start() -> tuple[
    list[bool], int, Callable[[], int], Callable[[int], None], Callable[[int], None]
]:
    file = os.open(EXCHANGE, os.O_RDONLY)
    steps, edit, length, width, *slots = map(int, os.read(file, 1 << 16).split())
    os.close(file)
    for slot in chosen:
        on[slot] = False
    chosen[:] = slots
    for slot in chosen:
        on[slot] = True
    fuel = iter(range(steps))
    ran: set[int] = set()
    counts: dict[int, int] = {}

    def statements() -> str:
        line = "ran " + " ".join(map(str, ran)) + "\n"
        ran.clear()
        return line

    def look(number: int) -> None:
        counts[number] = counts.get(number, 0) + 1
        if on[number]:
            frame = sys._getframe(1)
            variables = {**frame.f_globals, **frame.f_locals}.items()
            sizes = (length, width)
            lines = [f"={name} {shown(it, 0, sizes)}\n" for name, it in variables if name[0] != "_"]
            write(f"{statements()}look {number}\n" + "".join(lines))
            for stream in (sys.stdout, sys.stderr) if edit else ():
                if not stream.closed:
                    stream.write("\x1e")

    def end() -> None:
        totals = "".join(f"count {number} {count}\n" for number, count in counts.items())
        write(f"{statements()}{totals}steps {next(fuel, steps)}\n")

    atexit.register(end)
    # A traceback takes longer to print than most runs take.
    sys.excepthook = lambda *_: None
    return on, edit, fuel.__next__, ran.add, look
