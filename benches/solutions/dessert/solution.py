# Dessert cafe (SWEA 2105): try the longest tours first, and stop at the first valid one.
from __future__ import annotations

DIRECTIONS = [(1, 1), (1, -1), (-1, -1), (-1, 1)]


def is_tour(cafe: list[list[int]], r: int, c: int, sides: list[int]) -> bool:
    n = len(cafe)
    eaten = set()
    for d in range(4):
        dr, dc = DIRECTIONS[d]
        for _ in range(sides[d % 2]):
            r += dr
            c += dc
            if not (0 <= r < n and 0 <= c < n) or cafe[r][c] in eaten:
                return False
            eaten.add(cafe[r][c])
    return True


def solve() -> int:
    n = int(input())
    cafe = [list(map(int, input().split())) for _ in range(n)]
    for half in range(n - 1, 1, -1):
        for a in range(1, half):
            for r in range(n - half):
                for c in range(1, n - 1):
                    if is_tour(cafe, r, c, [a, half - a]):
                        return 2 * half
    return -1


for tc in range(1, int(input()) + 1):
    print(f"#{tc} {solve()}")
