# Protective film (SWEA 2112): backtrack over the dosed rows, testing after every dose.
from __future__ import annotations


def passes(film: list[list[int]], need: int) -> bool:
    for c in range(len(film[0])):
        run = 0
        last = -1
        for row in film:
            if row[c] == last:
                run += 1
            else:
                run = 1
                last = row[c]
            if run >= need:
                break
        else:
            return False
    return True


def search(film: list[list[int]], need: int, start: int, used: int, best: int) -> int:
    if passes(film, need):
        return used
    for r in range(start, len(film)):
        saved = film[r]
        for bit in (0, 1):
            if used + 1 < best:
                film[r] = [bit] * len(saved)
                best = search(film, need, r + 1, used + 1, best)
        film[r] = saved
    return best


for tc in range(1, int(input()) + 1):
    depth, width, k = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(depth)]
    print(f"#{tc} {search(board, k, 0, 0, k)}")
