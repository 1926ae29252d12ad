"""The exam's limits on an input for Wireless charging."""

from strict import Input, validate_cases

SIDE = 10
UP, RIGHT, DOWN, LEFT = 1, 2, 3, 4


def check_walk(file: Input, moves: int, x: int, y: int) -> None:
    for move in file.row(moves, "a move", (0, LEFT)):
        x += (move == RIGHT) - (move == LEFT)
        y += (move == DOWN) - (move == UP)
        file.require(min(x, y) >= 1 and max(x, y) <= SIDE, "the walker leaves the board")


def check_case(file: Input) -> None:
    moves, count = file.line(M=(20, 100), A=(1, 8))
    check_walk(file, moves, 1, 1)
    check_walk(file, moves, SIDE, SIDE)
    taken: set[tuple[int, int]] = set()
    for _ in range(count):
        x, y, _, power = file.line(X=(1, SIDE), Y=(1, SIDE), C=(1, 4), P=(10, 500))
        file.require(power % 2 == 0, "P must be even")
        file.require((x, y) not in taken, "an earlier charger stands here")
        taken.add((x, y))


if __name__ == "__main__":
    validate_cases(check_case)
