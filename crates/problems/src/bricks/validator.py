"""The promise that every brick rests on another or on the floor."""

from types import SimpleNamespace

from strict import Input


def check_promises(file: Input, case: SimpleNamespace) -> None:
    for column in zip(*case.bricks):
        is_brick = list(map(bool, column))
        file.require(is_brick == sorted(is_brick), "a brick is above an empty cell")
