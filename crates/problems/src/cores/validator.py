"""The exam's limit on the cores."""

from types import SimpleNamespace

from strict import Input


def check_promises(file: Input, case: SimpleNamespace) -> None:
    file.require(1 <= sum(map(sum, case.cells)) <= 12, "there must be 1 to 12 cores")
