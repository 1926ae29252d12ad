//! `gridjudge check` on folders, with reports, at each save and on the user's own inputs.

#[cfg(unix)]
mod cache;
mod folders;
mod inputs;
mod locating;
mod naming;
mod other_problems;
#[cfg(unix)]
mod overwriting;
mod reports;
mod watch;
mod week;

use crate::harness::{Desk, lacks};

/// Solves fishing in C, which compiles in a blink. `EATS` says which of two sharks stays.
const POND: &str = r#"#include <stdio.h>
#include <string.h>
struct { int speed, way, size; } now[10201], next[10201];
int main() {
    int rows, cols, count, total = 0;
    scanf("%d %d %d", &rows, &cols, &count);
    for (int r, c; count-- && scanf("%d %d", &r, &c);) {
        int at = (r - 1) * cols + c - 1;
        scanf("%d %d %d", &now[at].speed, &now[at].way, &now[at].size);
    }
    for (int col = 0; col < cols; col++) {
        int top = col;
        while (top < rows * cols && !now[top].size) top += cols;
        if (top < rows * cols) total += now[top].size, now[top].size = 0;
        memset(next, 0, sizeof next);
        for (int at = 0; at < rows * cols; at++) if (now[at].size) {
            int way = now[at].way, upright = way < 3, last = (upright ? rows : cols) - 1;
            int from = upright ? at / cols : at % cols;
            int lap = ((way == 2 || way == 3 ? from : 2 * last - from) + now[at].speed) % (2 * last);
            int to = at + ((lap < last ? lap : 2 * last - lap) - from) * (upright ? cols : 1);
            now[at].way = upright ? (lap < last ? 2 : 1) : (lap < last ? 3 : 4);
            if (!next[to].size || now[at].size EATS next[to].size) next[to] = now[at];
        }
        memcpy(now, next, sizeof now);
    }
    printf("%d\n", total);
}
"#;

fn right() -> String {
    POND.replace("EATS", ">")
}

/// It makes [`MISTAKE`].
fn wrong() -> String {
    POND.replace("EATS", "<")
}

const MISTAKE: &str = "smaller_shark_survives";

/// A desk with `files`. `None`, and says so, where there is no C compiler.
fn desk_with(files: &[(&str, &str)]) -> Option<Desk> {
    (!lacks(&["gcc"])).then(|| Desk::with(files))
}
