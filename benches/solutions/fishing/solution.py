# Fishing king (17143): keep the sharks in a dictionary, and swim from wall to wall.
from __future__ import annotations

UP, DOWN, RIGHT, LEFT = 1, 2, 3, 4


def swim(pos: int, forward: bool, speed: int, length: int) -> tuple[int, bool]:
    remaining = speed % (2 * (length - 1))
    while True:
        room = length - pos if forward else pos - 1
        if remaining <= room:
            return (pos + remaining if forward else pos - remaining), forward
        remaining -= room
        pos = length if forward else 1
        forward = not forward


def solve() -> int:
    rows, cols, count = map(int, input().split())
    pond = {}
    for _ in range(count):
        r, c, speed, heading, size = map(int, input().split())
        pond[r, c] = (speed, heading, size)
    total = 0
    for angler in range(1, cols + 1):
        for r in range(1, rows + 1):
            if (r, angler) in pond:
                total += pond.pop((r, angler))[2]
                break
        moved: dict[tuple[int, int], tuple[int, int, int]] = {}
        for (r, c), (speed, heading, size) in pond.items():
            if heading <= DOWN:
                r, forward = swim(r, heading == DOWN, speed, rows)
                heading = DOWN if forward else UP
            else:
                c, forward = swim(c, heading == RIGHT, speed, cols)
                heading = RIGHT if forward else LEFT
            if (r, c) not in moved or moved[r, c][2] < size:
                moved[r, c] = (speed, heading, size)
        pond = moved
    return total


print(solve())
