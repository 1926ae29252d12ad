"""The exam's limits on an input for Protective film."""

from strict import Input, validate_cases


def check_case(file: Input) -> None:
    depth, width, run = file.line(D=(3, 13), W=(1, 20), K=None)
    file.require(1 <= run <= depth, "K must be from 1 to D")
    file.grid(depth, width, "a bit", (0, 1))


if __name__ == "__main__":
    validate_cases(check_case)
