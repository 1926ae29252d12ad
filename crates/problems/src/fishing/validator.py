"""The exam's limits on an input for Fishing king."""

from strict import Input, validate


def check_case(file: Input) -> None:
    rows, cols, count = file.line(R=(2, 100), C=(2, 100), M=None)
    file.require(0 <= count <= rows * cols, "M must be from 0 to R * C")
    cells: set[tuple[int, int]] = set()
    sizes: set[int] = set()
    for _ in range(count):
        row, col, _, _, size = file.line(
            r=(1, rows), c=(1, cols), s=(0, 1000), d=(1, 4), z=(1, 10000)
        )
        file.require((row, col) not in cells, "an earlier shark has this cell")
        file.require(size not in sizes, "an earlier shark has this size")
        cells.add((row, col))
        sizes.add(size)


if __name__ == "__main__":
    validate(check_case)
