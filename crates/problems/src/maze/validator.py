"""The exam's limits on an input for Maze runner."""

from strict import Input, validate


def check_case(file: Input) -> None:
    side, count, _ = file.line(N=(4, 10), M=(1, 10), K=(1, 100))
    walls = file.grid(side, side, "a cell", (0, 9))
    runners = [file.spot(side) for _ in range(count)]
    way_out = file.spot(side)
    file.require(way_out not in runners, "a runner starts on the exit")
    for row, col in [*runners, way_out]:
        file.require(not walls[row - 1][col - 1], "a runner or the exit is on a wall")


if __name__ == "__main__":
    validate(check_case)
