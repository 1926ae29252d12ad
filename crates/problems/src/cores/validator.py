"""The exam's limits on an input for Connecting the cores."""

from strict import Input, validate_cases


def check_case(file: Input) -> None:
    (side,) = file.line(N=(7, 12))
    cores = sum(map(sum, file.grid(side, side, "a cell", (0, 1))))
    file.require(1 <= cores <= 12, "there must be 1 to 12 cores")


if __name__ == "__main__":
    validate_cases(check_case, most=60)
