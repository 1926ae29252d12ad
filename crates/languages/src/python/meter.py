"""What a metered solution calls. The exchange file's layout is in probe/meter.rs."""

from __future__ import annotations

import mmap
import sys
from collections import deque

# Importing `typing` would double the time that PyPy takes to start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


def held(value: object) -> tuple[int, int]:
    if isinstance(value, bool):
        return 2, int(value)
    if isinstance(value, int) and abs(value) < 1 << 62:
        return 1, value
    if isinstance(value, (list, set, dict, deque)):
        return 3, len(value)
    return 0, 0


def start() -> tuple[None, None, None, Callable[[int], None], Callable[[int, str], None]]:
    with open("gridjudge.probe", "r+b") as file:
        slots = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")

    def hit(slot: int) -> None:
        slots[0] = slot
        slots[slot] += 1

    def look(slot: int, names: str) -> None:
        if slots[slot] < 64 or slots[slot] % 251 == 0:
            frame = sys._getframe(1)
            own = frame.f_locals
            for name in names.split():
                value = own[name] if name in own else frame.f_globals.get(name)
                slots[slot + 1], slots[slot + 2] = held(value)
                slot += 2

    return None, None, None, hit, look
