"""The exam's limits on an input for Snake."""

from strict import Input, validate


def check_case(file: Input) -> None:
    (side,) = file.line(N=(2, 100))
    (apples,) = file.line(K=(0, 100))
    taken = [(1, 1)]
    for _ in range(apples):
        cell = file.spot(side)
        file.require(cell not in taken, "the snake or an earlier apple has this cell")
        taken.append(cell)
    (turns,) = file.line(L=(1, 100))
    second = 0
    for _ in range(turns):
        second = file.lettered("X", (second + 1, 10000), "LD")


if __name__ == "__main__":
    validate(check_case)
