"""The exam's limits on an input for Catching the fugitive."""

from strict import Input, validate_cases


def check_case(file: Input) -> None:
    rows, cols, row, col, _ = file.line(N=(5, 50), M=(5, 50), R=None, C=None, L=(1, 20))
    file.require(row in range(rows) and col in range(cols), "the start is off the board")
    codes = file.grid(rows, cols, "a code", (0, 7))
    file.require(codes[row][col] != 0, "the start has no tunnel")


if __name__ == "__main__":
    validate_cases(check_case)
