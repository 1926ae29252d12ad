# Pinball (SWEA 5650): play every game, with a dictionary of wormhole twins.
from __future__ import annotations

# Up, down, left, right.
DR = [-1, 1, 0, 0]
DC = [0, 0, -1, 1]
TURN = [[0, 1, 2, 3], [1, 3, 0, 2], [3, 0, 1, 2], [2, 0, 3, 1], [1, 2, 3, 0], [1, 0, 3, 2]]


def play(start_row: int, start_col: int, heading: int) -> int:
    r, c = start_row, start_col
    score = 0
    while True:
        r += DR[heading]
        c += DC[heading]
        cell = board[r][c] if 0 <= r < n and 0 <= c < n else 5
        if cell == -1 or (r == start_row and c == start_col):
            return score
        if cell >= 6:
            r, c = twin[r, c]
        elif cell >= 1:
            heading = TURN[cell][heading]
            score += 1


def find_twins() -> dict[tuple[int, int], tuple[int, int]]:
    first: dict[int, tuple[int, int]] = {}
    pairs = {}
    for r in range(n):
        for c in range(n):
            cell = board[r][c]
            if cell in first:
                pairs[r, c] = first[cell]
                pairs[first[cell]] = (r, c)
            elif cell >= 6:
                first[cell] = (r, c)
    return pairs


for tc in range(1, int(input()) + 1):
    n: int = int(input())
    board: list[list[int]] = [list(map(int, input().split())) for _ in range(n)]
    twin = find_twins()
    best = 0
    for row in range(n):
        for col in range(n):
            if board[row][col] == 0:
                for d in range(4):
                    best = max(best, play(row, col, d))
    print(f"#{tc} {best}")
