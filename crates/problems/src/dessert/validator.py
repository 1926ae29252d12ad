"""The exam's limits on an input for Dessert cafe."""

from strict import Input, validate_cases


def check_case(file: Input) -> None:
    (side,) = file.line(N=(4, 20))
    file.grid(side, side, "a label", (1, 100))


if __name__ == "__main__":
    validate_cases(check_case)
