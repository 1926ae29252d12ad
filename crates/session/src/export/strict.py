"""Strict reading of a test file, for a problem's input validator.

A line is integers in their shortest form, with one space between them and a line feed after.
"""

from __future__ import annotations

import re
import sys
from collections import deque
from collections.abc import Callable

# The exit codes that the problem package format gives to a validator.
VALID = 42
INVALID = 43

# No limit needs more digits, and int() refuses a few thousand.
INTEGER = re.compile(rb"0|-?[1-9][0-9]{0,17}")


class InvalidInputError(Exception):
    """Says where and how the file breaks the format or a limit."""


class Input:
    """A file being read line by line. Bounds are the least and the most that is allowed."""

    def __init__(self, contents: bytes) -> None:
        *self._lines, self._unfinished = contents.split(b"\n")
        self._lines_read = 0
        self._pieces: deque[list[bytes]] = deque()

    def require(self, condition: bool, complaint: str) -> None:
        """Rejects the file, at the line last read, unless `condition` holds."""
        if not condition:
            raise InvalidInputError(f"line {self._lines_read}: {complaint}")

    def line(self, **fields: tuple[int, int] | str | None) -> list[int]:
        """A line with a number for each field. The caller checks those with no bounds.

        A field whose bounds are a string is one of its letters, and gives that letter's index.
        """
        words = self._words()
        for index, ((name, letters), word) in enumerate(zip(fields.items(), words)):
            if isinstance(letters, str):
                is_letter = len(word) == 1 and word in letters.encode()
                self.require(is_letter, f"{name} must be one of {letters}")
                words[index] = b"%d" % letters.encode().index(word)
        numbers = self._integers(words, len(fields))
        for (name, bounds), number in zip(fields.items(), numbers):
            if isinstance(bounds, tuple):
                self.within(name, number, bounds)
        return numbers

    def row(self, length: int, name: str, bounds: tuple[int, int]) -> list[int]:
        """A line of `length` numbers of one kind."""
        numbers = self._numbers(length)
        for number in set(numbers):
            self.within(name, number, bounds)
        return numbers

    def grid(self, rows: int, cols: int, name: str, bounds: tuple[int, int]) -> list[list[int]]:
        """`rows` lines of `cols` numbers of one kind."""
        return [self.row(cols, name, bounds) for _ in range(rows)]

    def letter_grid(self, rows: int, cols: int, letters: str) -> list[str]:
        """`rows` lines of `cols` letters, with no space between them."""
        grid = []
        for _ in range(rows):
            row = b" ".join(self._words()).decode(errors="replace")
            is_right = len(row) == cols and set(row) <= set(letters)
            self.require(is_right, f"expected {cols} letters from {letters}")
            grid.append(row)
        return grid

    def split(self, count: int, width: int) -> None:
        """Has the next line read as `count` lines of `width` words."""
        words = self._words()
        self.require(len(words) == count * width, f"expected {count * width} numbers")
        self._pieces = deque(words[start : start + width] for start in range(0, len(words), width))

    def within(self, name: str, number: int, bounds: tuple[int, int]) -> None:
        """Rejects the file unless `number` is within `bounds`."""
        least, most = bounds
        self.require(least <= number <= most, f"{name} must be {least} to {most}, but is {number}")

    def end(self) -> None:
        """Rejects the file if anything is left in it."""
        self._lines_read += 1
        is_over = self._lines_read > len(self._lines) and not self._unfinished
        self.require(is_over, "the file should have ended")

    def _numbers(self, count: int) -> list[int]:
        return self._integers(self._words(), count)

    def _words(self) -> list[bytes]:
        if self._pieces:
            return self._pieces.popleft()
        self._lines_read += 1
        self.require(self._lines_read <= len(self._lines), "the line or its line feed is missing")
        line = self._lines[self._lines_read - 1]
        return line.split(b" ") if line else []

    def _integers(self, words: list[bytes], count: int) -> list[int]:
        self.require(all(map(INTEGER.fullmatch, words)), "expected integers and single spaces")
        self.require(len(words) == count, f"expected {count} numbers, found {len(words)}")
        return [int(word) for word in words]


def validate(check_file: Callable[[Input], None]) -> None:
    """Checks standard input, and exits with the verdict."""
    file = Input(sys.stdin.buffer.read())
    try:
        check_file(file)
        file.end()
    except InvalidInputError as error:
        print(error, file=sys.stderr)
        sys.exit(INVALID)
    sys.exit(VALID)


def validate_cases(check_case: Callable[[Input], None], most: int = 50) -> None:
    """The same for a file that holds a case count and then the cases."""

    def check_file(file: Input) -> None:
        (count,) = file.line(T=(1, most))
        for _ in range(count):
            check_case(file)

    validate(check_file)
