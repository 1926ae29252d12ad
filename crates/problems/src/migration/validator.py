"""The exam's limits on an input for Population movement."""

from strict import Input, validate


def check_case(file: Input) -> None:
    side, least, most = file.line(N=(1, 50), L=None, R=None)
    file.require(1 <= least <= most <= 100, "L and R must be in order, from 1 to 100")
    file.grid(side, side, "a population", (0, 100))


if __name__ == "__main__":
    validate(check_case)
