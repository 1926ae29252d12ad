"""The exam's limits on an input for Destroy the turrets."""

from strict import Input, validate


def check_case(file: Input) -> None:
    rows, cols, _ = file.line(N=(4, 10), M=(4, 10), K=(1, 1000))
    powers = [cell for row in file.grid(rows, cols, "a power", (0, 5000)) for cell in row]
    file.require(sum(map(bool, powers)) >= 2, "two turrets must stand")


if __name__ == "__main__":
    validate(check_case)
