"""The exam's limits on an input for Laboratory."""

from strict import Input, validate


def check_case(file: Input) -> None:
    rows, cols = file.line(N=(3, 8), M=(3, 8))
    cells = [cell for row in file.grid(rows, cols, "a cell", (0, 2)) for cell in row]
    file.require(2 <= cells.count(2) <= 10, "there must be 2 to 10 viruses")
    file.require(cells.count(0) >= 3, "there must be 3 empty cells")


if __name__ == "__main__":
    validate(check_case)
