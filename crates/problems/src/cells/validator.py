"""The exam's limits on an input for Stem cell culture."""

from strict import Input, validate_cases


def check_case(file: Input) -> None:
    rows, cols, _ = file.line(N=(1, 50), M=(1, 50), K=(1, 300))
    file.grid(rows, cols, "a vitality", (0, 10))


if __name__ == "__main__":
    validate_cases(check_case)
