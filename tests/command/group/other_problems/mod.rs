//! Problems in folders. Ours asks for the largest of N numbers, or for a place that holds it.

mod broken;
mod checkers;
mod commands;
mod files;
mod fixes;
mod namesakes;
mod verdicts;

use crate::group::desk_with;
use crate::harness::Desk;

const CORRECT: &str = r#"#include <stdio.h>
int main() {
    int count, best = 0, place = 0;
    if (scanf("%d", &count) != 1) return 1;
    for (int index = 1, number; index <= count && scanf("%d", &number) == 1; index++)
        if (number > best) best = number, place = index;
    printf("%d\n", best);
}
"#;

const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
int main(int count, char **arguments) {
    unsigned seed = atoi(arguments[1]) % 200, length = 5 + seed % 7;
    printf("%u\n", length);
    while (length--) printf("%u ", 1 + (seed = seed * 1103515245 + 12345) / 65536 % 50);
}
"#;

/// A stand-in, which shows that the header is found in the checkout.
const TESTLIB: &str = r#"#include <cstdio>
#include <cstdlib>
#include <initializer_list>
inline void quit(int code, const char *why) { fputs(why, stderr); exit(code); }
"#;

const VALIDATOR: &str = r#"#include "testlib.h"
int main() {
    int count, number;
    if (scanf("%d", &count) != 1 || count < 2 || getchar() != '\n') quit(3, "FAIL N is too small");
    while (count--)
        if (scanf("%d", &number) != 1 || number < 1 || getchar() != (count ? ' ' : '\n')) quit(3, "FAIL bad list");
    if (getchar() != EOF) quit(3, "FAIL no end");
}
"#;

const CHECKER: &str = r#"#include <testlib.h>
int main(int, char **files) {
    int list[99], places[2] = {};
    FILE *input = fopen(files[1], "r");
    for (int *next = list; fscanf(input, "%d", next++) == 1;);
    for (int side : {0, 1}) fscanf(fopen(files[2 + side], "r"), "%d", places + side);
    if (places[0] < 1 || places[0] > list[0] || list[places[0]] != list[places[1]]) quit(1, "not the largest");
}
"#;

const FOLDER: &str = "clone/testcase/boj/99001";

/// It misses the last number.
fn wrong() -> String {
    CORRECT.replace("index <= count", "index < count")
}

/// A checkout with our problem, where `changes` replace its files. An empty one is left out.
fn checkout(changes: &[(&str, &str)]) -> Option<Desk> {
    let desk = desk_with(&[
        ("clone/third_party/testlib/testlib.h", TESTLIB),
        ("right.c", CORRECT),
        ("wrong.c", &wrong()),
    ])?;
    let usual = [
        ("metadata.yaml", "title: \"가장 큰 수\"\ntimeLimitMs: 500\nmemoryLimitMb: 64\n"),
        ("correct_1.c", CORRECT),
        ("generator_1.c", GENERATOR),
        ("validator.cpp", VALIDATOR),
        ("sample_1.in", "3\r\n4 9 2 \r\n\r\n"),
        ("sample_1.out", "9"),
    ];
    let kept = usual.iter().filter(|(name, _)| changes.iter().all(|(changed, _)| changed != name));
    for (name, text) in kept.chain(changes).filter(|(_, text)| !text.is_empty()) {
        desk.write(&format!("{FOLDER}/{name}"), text);
    }
    Some(desk)
}
