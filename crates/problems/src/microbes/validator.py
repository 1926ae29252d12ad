"""The promise that no two colonies of one size meet."""

from types import SimpleNamespace

from strict import Input


def check_promises(file: Input, case: SimpleNamespace) -> None:
    # A cell is a complex number, so that a move is one addition.
    steps = {1: -1j, 2: 1j, 3: -1 + 0j, 4: 1 + 0j}
    colonies = {complex(col, row): (size, steps[way]) for (row, col), size, way in case.colonies}
    for _ in range(case.hours):
        meetings: dict[complex, dict[int, complex]] = {}
        for cell, (size, step) in colonies.items():
            cell += step
            if {cell.real, cell.imag} & {0, case.side - 1}:
                size, step = size // 2, -step
            if size:
                meeting = meetings.setdefault(cell, {})
                file.require(size not in meeting, "two colonies of one size meet")
                meeting[size] = step
        colonies = {cell: (sum(met), met[max(met)]) for cell, met in meetings.items()}
