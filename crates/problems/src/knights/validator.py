"""The exam's limits on an input for Royal knights' duel."""

from strict import Input, validate


def check_case(file: Input) -> None:
    side, count, orders = file.line(L=(3, 40), N=None, Q=(1, 100))
    # With no knight, no order would be legal.
    file.require(count <= 30, "N must be at most 30")
    board = file.grid(side, side, "a cell", (0, 2))
    free = {
        (row, col)
        for row, cells in enumerate(board, 1)
        for col, cell in enumerate(cells, 1)
        if cell < 2
    }
    line = (1, side)
    for _ in range(count):
        top, left, rows, cols, _ = file.line(r=line, c=line, h=line, w=line, k=(1, 100))
        covered = {(top + r, left + c) for r in range(rows) for c in range(cols)}
        file.require(covered <= free, "the knight has no room")
        free -= covered
    for _ in range(orders):
        file.line(i=(1, count), d=(0, 3))


if __name__ == "__main__":
    validate(check_case)
