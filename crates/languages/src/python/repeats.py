"""Runs a solution until one of its `while` loops is shown to repeat itself.

Take two turns of one loop. If every variable that is read between them has the same value at both,
then all that happened between them happens again, for ever. The turns are paired by Brent's method:
each is held against the last one whose number was a power of two.

A score that keeps rising would spoil that, so it is replaced by "any number from here up". The run
is given up as soon as the solution does something whose result depends on which number that is.
Anything whose state cannot be seen, such as an iterator, a file or the clock, rules a proof out.

A proof ends the run with a line on standard error that names the loop.
"""

from __future__ import annotations

import _thread
import ast
import builtins
import operator
import os
import sys
from collections import deque
from types import FunctionType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import NoReturn

# Loops that end seldom turn this often on a tiny input.
FIRST_TURN = 512
# A smaller number that changes is more likely a coordinate than a score.
LEAST_RISING = 32
PURE_MODULES = {"bisect", "collections", "copy", "heapq", "itertools", "math"}
IMPURE_BUILTINS = {"input", "open", "id", "type", "isinstance", "eval", "exec", "globals", "vars"}
# Counts as read by a statement during which other code goes on, as it does at a `yield`.
SUSPENDS = "(suspends)"

# For each statement: the names that it reads, and how often it has run.
reads: list[set[str]] = []
counts: list[int] = []
namespace: dict[str, object] = {"__name__": "__main__"}


class HiddenStateError(Exception):
    pass


def give_up(*_: object) -> NoReturn:
    os._exit(0)


class AtLeast:
    """Any integer from `least` up."""

    def __init__(self, least: int) -> None:
        self.least = least

    def __add__(self, other: object) -> AtLeast:
        return AtLeast(self.least + other) if isinstance(other, int) else give_up()

    def __sub__(self, other: object) -> AtLeast:
        return self + -other if isinstance(other, int) else give_up()

    def __bool__(self) -> bool:
        return self.least > 0 or give_up()

    __radd__ = __add__


def settled(compare: Callable[[int, float], bool]) -> Callable[[AtLeast, object], bool]:
    def method(own: AtLeast, other: object) -> bool:
        is_settled = isinstance(other, (int, float)) and own.least > other
        return compare(own.least, other) if is_settled else give_up()  # type: ignore[arg-type]

    return method


for word in ["eq", "ne", "lt", "le", "gt", "ge"]:
    setattr(AtLeast, f"__{word}__", settled(getattr(operator, word)))
# These would raise an error, which the solution might catch and go on from.
for word in ["index", "int", "float", "hash", "repr", "format", "getattr", "neg", "abs", "rsub"]:
    setattr(AtLeast, f"__{word}__", give_up)
for word in ["mul", "mod", "floordiv", "truediv", "pow", "and", "or", "xor", "lshift", "rshift"]:
    setattr(AtLeast, f"__{word}__", give_up)
    setattr(AtLeast, f"__r{word}__", give_up)


class State:
    """A copy of some values that also tells which of their parts are one object."""

    def __init__(self, values: list[object]) -> None:
        self.seen: dict[int, int] = {}
        self.numbers: set[int] = set()
        self.bounds: list[int] = []
        self.parts = [self.copy(value) for value in values]

    def includes(self, later: State) -> bool:
        return self.parts == later.parts and all(map(operator.le, self.bounds, later.bounds))

    def copy(self, value: object) -> object:
        if isinstance(value, AtLeast):
            self.bounds.append(value.least)
            return AtLeast
        if isinstance(value, int):
            self.numbers.add(value)
        if value is None or isinstance(value, (int, float, str, bytes, range)):
            return (type(value), value)
        if isinstance(value, tuple):
            return [self.copy(part) for part in value]
        if id(value) in self.seen:
            return self.seen[id(value)]
        self.seen[id(value)] = len(self.seen)
        kind = value if callable(value) or isinstance(value, ModuleType) else type(value)
        return (kind, [self.copy(part) for part in parts_of(value)])


def parts_of(value: object) -> list[object]:
    if isinstance(value, (list, set, frozenset, deque, bytearray)):
        return list(value)
    if isinstance(value, dict):
        return list(value.items())
    if isinstance(value, FunctionType) and value.__globals__ is namespace:
        # What a lambda reads belongs to a statement that may have run long ago.
        if value.__name__ == "<lambda>":
            raise HiddenStateError
        return [value.__defaults__, *(cell.cell_contents for cell in value.__closure__ or ())]
    if isinstance(value, type) and value.__module__ == "__main__":
        return [part for name, part in vars(value).items() if not name.startswith("__")]
    if type(value).__module__ == "__main__":
        return [type(value), *vars(value).items()]
    home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
    if (home or "").lstrip("_") in PURE_MODULES and not hasattr(value, "__next__"):
        return []
    raise HiddenStateError


def widened(value: object, rising: set[int], depth: int = 4) -> object:
    """`value` with the `rising` numbers replaced. One that is missed only costs the proof."""
    if type(value) is int and value in rising:
        return AtLeast(value)
    if type(value) is tuple:
        return tuple(widened(part, rising, depth) for part in value)
    if isinstance(value, (list, deque)) and depth:
        for index in range(len(value)):
            value[index] = widened(value[index], rising, depth - 1)
    return value


class Loop:
    """One entry into a `while` statement."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.turns = 0
        self.counts: list[int] = []
        self.names: set[str] = set()
        self.numbers: set[int] = set()
        self.rising: set[int] = set()
        self.state: State | None = None

    def turn(self) -> bool:
        self.turns += 1
        return self.state is not None or self.is_milestone()

    def is_milestone(self) -> bool:
        return self.turns >= FIRST_TURN and self.turns & (self.turns - 1) == 0

    def state_of(self, local: dict[str, object]) -> State | None:
        impure = self.names & IMPURE_BUILTINS - local.keys() - namespace.keys()
        if impure or SUSPENDS in self.names or _thread._count():
            return None
        # A function that the loop calls may read a global that a local one hides.
        scopes = (local, namespace)
        try:
            return State([scope.get(name) for name in sorted(self.names) for scope in scopes])
        except (HiddenStateError, RecursionError, TypeError, ValueError):
            return None

    def look(self, local: dict[str, object]) -> bool:
        """Returns whether the loop's variables are to be widened, and then remembered."""
        since = zip(reads, self.counts, counts)
        read = {name for names, then, now in since if then != now for name in names}
        now = self.state_of(local) if self.state and read <= self.names else None
        if self.state and now and self.state.includes(now):
            os.write(2, b'\nEndless loop: File "main.py", line %d\n' % self.line)
            os._exit(1)
        if not self.is_milestone():
            return False
        self.counts, self.names, self.state = counts[:], read, None
        now = self.state_of(local)
        earlier, self.numbers = self.numbers, now.numbers if now else set()
        self.rising = {number for number in self.numbers - earlier if number >= LEAST_RISING}
        return self.turns >= 4 * FIRST_TURN

    def widen(self, value: object) -> object:
        return widened(value, self.rising)

    def remember(self, local: dict[str, object]) -> None:
        for name in self.names & namespace.keys():
            namespace[name] = self.widen(namespace[name])
        for name in self.names & local.keys():
            self.widen(local[name])
        self.state = self.state_of(local)


def own_nodes(node: ast.AST, boundary: type | tuple[type, ...]) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, boundary):
            yield child
            yield from own_nodes(child, boundary)


def names_read(statement: ast.stmt) -> set[str]:
    nodes = list(own_nodes(statement, ast.stmt))
    if any(isinstance(node, (ast.Yield, ast.YieldFrom, ast.Await)) for node in nodes):
        return {SUSPENDS}
    reads_target = isinstance(statement, ast.AugAssign)
    names = [node for node in nodes if isinstance(node, ast.Name)]
    return {name.id for name in names if reads_target or isinstance(name.ctx, ast.Load)}


def names_written(loop: ast.While) -> set[str]:
    scopes = (ast.FunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)
    names = [node for node in own_nodes(loop, scopes) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


class Instrument(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        is_future = isinstance(node, ast.ImportFrom) and node.module == "__future__"
        if not isinstance(node, ast.stmt) or is_future:
            return self.generic_visit(node)
        count, loop = f"_gj_counts[{len(reads)}] += 1", f"_gj_loop{len(reads)}"
        reads.append(names_read(node))
        counts.append(0)
        written = names_written(node) if isinstance(node, ast.While) else set()
        self.generic_visit(node)
        if not isinstance(node, ast.While):
            return [*ast.parse(count).body, node]
        # Only its own function can assign to a local variable.
        lines = [count, f"if {loop}.turn() and {loop}.look(locals()):"]
        lines += [f" if {name!r} in locals(): {name} = {loop}.widen({name})" for name in written]
        node.body[:0] = ast.parse("\n".join([*lines, f" {loop}.remember(locals())"])).body
        return [*ast.parse(f"{count}\n{loop} = _gj_Loop({node.lineno})").body, node]


def main() -> None:
    path = sys.argv.pop()
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    with open(path, "rb") as source:
        tree = Instrument().visit(ast.parse(source.read()))
    assert isinstance(tree, ast.Module)
    # Printing changes nothing that a loop can see, and would only fill the disk.
    vars(builtins).update(_gj_counts=counts, _gj_Loop=Loop, print=lambda *_, **__: None)
    exec(compile(tree, path, "exec", dont_inherit=True), namespace)


main()
