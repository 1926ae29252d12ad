# Stem cell culture (SWEA 5653): list each cell under the hour at which it spreads.
from __future__ import annotations

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solve() -> int:
    rows, cols, hours = map(int, input().split())
    margin = hours // 2
    taken = [[False] * (cols + 2 * margin) for _ in range(rows + 2 * margin)]
    spreading: list[list[tuple[int, int, int]]] = [[] for _ in range(hours + 12)]
    alive = 0
    for r in range(rows):
        line = list(map(int, input().split()))
        for c in range(cols):
            life = line[c]
            if life > 0:
                taken[r + margin][c + margin] = True
                spreading[life + 1].append((life, r + margin, c + margin))
                if 2 * life > hours:
                    alive += 1
    for hour in range(1, hours + 1):
        spreading[hour].sort(key=lambda cell: -cell[0])
        for life, r, c in spreading[hour]:
            for dr, dc in DIRECTIONS:
                nr, nc = r + dr, c + dc
                if not taken[nr][nc]:
                    taken[nr][nc] = True
                    spreading[hour + life + 1].append((life, nr, nc))
                    if hour + 2 * life > hours:
                        alive += 1
        spreading[hour].clear()
    return alive


for tc in range(1, int(input()) + 1):
    print(f"#{tc} {solve()}")
