"""The exam's limits on an input for Pinball."""

from strict import Input, validate_cases

BLACK_HOLE = -1
WORMHOLES = (6, 7, 8, 9, 10)


def check_case(file: Input) -> None:
    (side,) = file.line(N=(5, 100))
    cells = [cell for row in file.grid(side, side, "a cell", (-1, 10)) for cell in row]
    file.require(cells.count(BLACK_HOLE) <= 5, "the board has too many black holes")
    for number in WORMHOLES:
        file.require(cells.count(number) in (0, 2), f"wormhole {number} is not a pair")


if __name__ == "__main__":
    validate_cases(check_case)
