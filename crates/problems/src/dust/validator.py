"""Where the purifier can be."""

from types import SimpleNamespace

from strict import Input


def check_promises(file: Input, case: SimpleNamespace) -> None:
    first_column = [row[0] for row in case.dust]
    pairs = [first_column[row : row + 2] for row in range(2, case.rows - 3)]
    file.require([-1, -1] in pairs, "the purifier is not in its place")
