# Wireless charging (SWEA 5644): sort the chargers in reach, and split into cases.
from __future__ import annotations

DX = [0, 0, 1, 0, -1]
DY = [0, -1, 0, 1, 0]


def in_reach(chargers: list[list[int]], x: int, y: int) -> list[tuple[int, int]]:
    found = []
    for index, (cx, cy, reach, power) in enumerate(chargers):
        if abs(cx - x) + abs(cy - y) <= reach:
            found.append((power, index))
    found.sort(reverse=True)
    return found


def best_charge(a: list[tuple[int, int]], b: list[tuple[int, int]]) -> int:
    if not a and not b:
        return 0
    if not a:
        return b[0][0]
    if not b:
        return a[0][0]
    if a[0][1] != b[0][1]:
        return a[0][0] + b[0][0]
    second_a = a[1][0] if len(a) > 1 else 0
    second_b = b[1][0] if len(b) > 1 else 0
    return a[0][0] + max(second_a, second_b)


def solve() -> int:
    moves, count = map(int, input().split())
    path_a = list(map(int, input().split()))
    path_b = list(map(int, input().split()))
    chargers = [list(map(int, input().split())) for _ in range(count)]
    ax, ay, bx, by = 1, 1, 10, 10
    total = 0
    for t in range(moves + 1):
        total += best_charge(in_reach(chargers, ax, ay), in_reach(chargers, bx, by))
        if t < moves:
            ax += DX[path_a[t]]
            ay += DY[path_a[t]]
            bx += DX[path_b[t]]
            by += DY[path_b[t]]
    return total


for tc in range(1, int(input()) + 1):
    print(f"#{tc} {solve()}")
