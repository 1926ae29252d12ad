"""The exam's limits on an input for Rudolph's rebellion."""

from strict import Input, validate


def check_case(file: Input) -> None:
    side, _, count, *strengths = file.line(N=(3, 50), M=(1, 1000), P=(1, 30), C=None, D=None)
    file.require(all(1 <= one <= side for one in strengths), "C and D must be 1 to N")
    taken = [file.spot(side)]
    numbers: set[int] = set()
    line = (1, side)
    for _ in range(count):
        number, row, col = file.line(number=(1, count), row=line, column=line)
        file.require(number not in numbers, "an earlier Santa has this number")
        file.require((row, col) not in taken, "somebody has this cell")
        numbers.add(number)
        taken.append((row, col))


if __name__ == "__main__":
    validate(check_case)
