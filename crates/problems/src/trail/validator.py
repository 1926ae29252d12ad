"""The exam's limits on an input for Building a trail."""

from strict import Input, validate_cases


def check_case(file: Input) -> None:
    side, _ = file.line(N=(3, 8), K=(1, 5))
    heights = [cell for row in file.grid(side, side, "a height", (1, 20)) for cell in row]
    file.require(heights.count(max(heights)) <= 5, "there are more than 5 peaks")


if __name__ == "__main__":
    validate_cases(check_case, most=51)
