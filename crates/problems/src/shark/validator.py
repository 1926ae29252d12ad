"""The exam's limits on an input for Baby shark."""

from strict import Input, validate

SHARK = 9


def check_case(file: Input) -> None:
    (side,) = file.line(N=(2, 20))
    cells = [cell for row in file.grid(side, side, "a cell", (0, SHARK)) for cell in row]
    others = [cell for cell in cells if cell > 6]
    file.require(others == [SHARK], "one cell must be 9, and the others at most 6")


if __name__ == "__main__":
    validate(check_case)
