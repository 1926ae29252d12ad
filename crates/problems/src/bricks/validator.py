"""The exam's limits on an input for Breaking bricks."""

from strict import Input, validate_cases


def check_case(file: Input) -> None:
    _, cols, rows = file.line(N=(1, 4), W=(2, 12), H=(2, 15))
    for column in zip(*file.grid(rows, cols, "a brick", (0, 9))):
        is_brick = list(map(bool, column))
        file.require(is_brick == sorted(is_brick), "a brick is above an empty cell")


if __name__ == "__main__":
    validate_cases(check_case)
