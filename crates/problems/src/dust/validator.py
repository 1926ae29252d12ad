"""The exam's limits on an input for Goodbye, fine dust."""

from strict import Input, validate


def check_case(file: Input) -> None:
    side = (6, 50)
    rows, cols, _ = file.line(R=side, C=side, T=(1, 1000))
    room = file.grid(rows, cols, "an amount", (-1, 1000))
    found = [(r, c) for r in range(rows) for c in range(cols) if room[r][c] == -1]
    allowed = [[(row, 0), (row + 1, 0)] for row in range(2, rows - 3)]
    file.require(found in allowed, "the purifier is not in its place")


if __name__ == "__main__":
    validate(check_case)
