# Catching the fugitive (SWEA 1953): breadth-first search over each pipe's list of exits.
from __future__ import annotations

from collections import deque

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
EXITS: list[list[tuple[int, int]]] = [
    [],
    [UP, DOWN, LEFT, RIGHT],
    [UP, DOWN],
    [LEFT, RIGHT],
    [UP, RIGHT],
    [DOWN, RIGHT],
    [DOWN, LEFT],
    [UP, LEFT],
]


def solve() -> int:
    rows, cols, start_row, start_col, hours = map(int, input().split())
    tunnel = [list(map(int, input().split())) for _ in range(rows)]
    visited = {(start_row, start_col)}
    queue = deque([(start_row, start_col, 1)])
    while queue:
        r, c, hour = queue.popleft()
        if hour >= hours:
            break
        for dr, dc in EXITS[tunnel[r][c]]:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < rows and 0 <= nc < cols) or (nr, nc) in visited:
                continue
            if (-dr, -dc) in EXITS[tunnel[nr][nc]]:
                visited.add((nr, nc))
                queue.append((nr, nc, hour + 1))
    return len(visited)


for tc in range(1, int(input()) + 1):
    print(f"#{tc} {solve()}")
