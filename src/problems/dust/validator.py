"""The exam's limits on an input for Goodbye, fine dust."""

from strict import Input, validate


def check_case(file: Input) -> None:
    rows, cols, _ = file.line(R=(6, 50), C=(6, 50), T=(1, 1000))
    room = file.grid(rows, cols, "an amount", (-1, 1000))
    found = [(r, c) for r, row in enumerate(room) for c, a in enumerate(row) if a < 0]
    allowed = [[(row, 0), (row + 1, 0)] for row in range(2, rows - 3)]
    file.require(found in allowed, "the purifier is not in its place")


if __name__ == "__main__":
    validate(check_case)
