"""The exam's limits on an input for Quarantined microbes."""

from strict import Input, validate_cases


def check_case(file: Input) -> None:
    side, hours, count = file.line(N=None, M=(1, 1000), K=(5, 1000))
    # Below 5, there would be no room for 5 colonies.
    file.require(side <= 100, "N must be at most 100")
    inner = (1, side - 2)
    # A cell is a complex number, so that a move is one addition.
    steps = {1: -1j, 2: 1j, 3: -1 + 0j, 4: 1 + 0j}
    colonies: dict[complex, tuple[int, complex]] = {}
    for _ in range(count):
        row, col, size, heading = file.line(r=inner, c=inner, size=(1, 10000), d=(1, 4))
        file.require(complex(col, row) not in colonies, "two colonies share a cell")
        colonies[complex(col, row)] = (size, steps[heading])

    for _ in range(hours):
        meetings: dict[complex, dict[int, complex]] = {}
        for cell, (size, step) in colonies.items():
            cell += step
            if {cell.real, cell.imag} & {0, side - 1}:
                size, step = size // 2, -step
            if size:
                meeting = meetings.setdefault(cell, {})
                file.require(size not in meeting, "two colonies of one size meet")
                meeting[size] = step
        colonies = {cell: (sum(met), met[max(met)]) for cell, met in meetings.items()}


if __name__ == "__main__":
    validate_cases(check_case)
