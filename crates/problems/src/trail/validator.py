"""The exam's limit on the peaks."""

from types import SimpleNamespace

from strict import Input


def check_promises(file: Input, case: SimpleNamespace) -> None:
    heights = [height for row in case.heights for height in row]
    file.require(heights.count(max(heights)) <= 5, "there are more than 5 peaks")
