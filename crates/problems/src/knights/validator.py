"""The promise that every knight has room."""

from types import SimpleNamespace

from strict import Input


def check_promises(file: Input, case: SimpleNamespace) -> None:
    free = {(r, c) for r, row in enumerate(case.board) for c, cell in enumerate(row) if cell < 2}
    for (top, left), rows, cols, _ in case.knights:
        covered = {(top + r, left + c) for r in range(rows) for c in range(cols)}
        file.require(covered <= free, "a knight has no room")
        free -= covered
