# Fishing king with one common slip, for trying `gridjudge check fishing examples/wrong.py`.
from typing import Dict, Tuple  # noqa: UP035 (Python 3.8 cannot subscript dict)

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
BACK = {1: 2, 2: 1, 3: 4, 4: 3}
Pond = Dict[Tuple[int, int], Tuple[int, int, int]]  # noqa: UP006


def swim(pond: Pond, rows: int, cols: int) -> Pond:
    moved: Pond = {}
    for start, (size, speed, heading) in pond.items():
        (row, col), facing = start, heading
        for _ in range(speed % (2 * ((rows if heading <= 2 else cols) - 1))):
            down, right = STEPS[facing]
            if not (1 <= row + down <= rows and 1 <= col + right <= cols):
                facing, down, right = BACK[facing], -down, -right
            row, col = row + down, col + right
        shark = (size, speed, heading)
        moved[row, col] = max(shark, moved.get((row, col), shark))
    return moved


def main() -> None:
    rows, cols, count = map(int, input().split())
    pond: Pond = {}
    for _ in range(count):
        row, col, speed, heading, size = map(int, input().split())
        pond[row, col] = (size, speed, heading)
    total = 0
    for angler in range(1, cols + 1):
        below = [spot for spot in pond if spot[1] == angler]
        if below:
            total += pond.pop(min(below))[0]
        pond = swim(pond, rows, cols)
    print(total)


main()
