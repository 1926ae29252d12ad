//! Right solutions, which the tests then spoil.

/// Both C and C++.
pub const FISHING_C: &str = r#"#include <stdio.h>
#include <string.h>
typedef struct { int s, d, z; } Shark;
Shark pond[102][102], next[102][102];
int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, 1, -1}, back[] = {0, 2, 1, 4, 3};
int main() {
    int R, C, M, total = 0;
    scanf("%d %d %d", &R, &C, &M);
    while (M--) {
        int r, c; Shark k;
        scanf("%d %d %d %d %d", &r, &c, &k.s, &k.d, &k.z);
        k.s %= 2 * ((k.d < 3 ? R : C) - 1);
        pond[r][c] = k;
    }
    for (int t = 1; t <= C; t++) {
        for (int r = 1; r <= R; r++)
            if (pond[r][t].z) { total += pond[r][t].z; pond[r][t].z = 0; break; }
        memset(next, 0, sizeof next);
        for (int i = 1; i <= R; i++) for (int j = 1; j <= C; j++) if (pond[i][j].z) {
            Shark k = pond[i][j];
            int r = i, c = j;
            for (int n = 0; n < k.s; n++) {
                if (r + dr[k.d] < 1 || r + dr[k.d] > R || c + dc[k.d] < 1 || c + dc[k.d] > C) k.d = back[k.d];
                r += dr[k.d]; c += dc[k.d];
            }
            if (k.z > next[r][c].z) next[r][c] = k;
        }
        memcpy(pond, next, sizeof pond);
    }
    printf("%d\n", total);
    return 0;
}
"#;

pub const FISHING_PYTHON: &str = r#"R, C, M = map(int, input().split())
pond = {}
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    pond[r - 1, c - 1] = (z, s, d)
total = 0
for t in range(C):
    for r in range(R):
        if (r, t) in pond:
            total += pond.pop((r, t))[0]
            break
    moved = {}
    for (r, c), (z, s, d) in pond.items():
        last = (R if d < 3 else C) - 1
        p = r if d < 3 else c
        p = ((p if d in (2, 3) else -p) + s) % (2 * last)
        onward = p < last
        p = p if onward else 2 * last - p
        cell, d = ((p, c), 2 if onward else 1) if d < 3 else ((r, p), 3 if onward else 4)
        if cell not in moved or z > moved[cell][0]:
            moved[cell] = (z, s, d)
    pond = moved
print(total)
"#;

pub const FISHING_LIST_PYTHON: &str = r#"R, C, M = map(int, input().split())
sharks = [tuple(map(int, input().split())) for _ in range(M)]
def moved(r, c, s, d, z):
    for _ in range(s % (2 * (R if d < 3 else C) - 2)):
        at, edge = [(r, 1), (r, R), (c, C), (c, 1)][d - 1]
        if at == edge:
            d = [2, 1, 4, 3][d - 1]
        r, c = r + [-1, 1, 0, 0][d - 1], c + [0, 0, 1, -1][d - 1]
    return r, c, s, d, z
total = 0
for t in range(1, C + 1):
    column = [shark for shark in sharks if shark[1] == t]
    caught = min(column) if column else None
    total += caught[4] if column else 0
    sharks = [moved(*shark) for shark in sharks if shark != caught]
    largest = {shark[:2]: shark for shark in sorted(sharks, key=lambda shark: shark[4])}
    sharks = [shark for shark in sharks if largest[shark[:2]] == shark]
print(total)
"#;

// The rest keep each shark as [row, column, speed, heading, size] and unfold its path.

pub const FISHING_JAVASCRIPT: &str = r#"const numbers = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
const [R, C, M] = numbers;
let sharks = Array.from({length: M}, (_, i) => numbers.slice(3 + 5 * i, 8 + 5 * i));
let total = 0;
for (let t = 1; t <= C; t++) {
  const caught = sharks.filter(k => k[1] === t).sort((a, b) => a[0] - b[0])[0];
  if (caught) total += caught[4];
  const cells = new Map();
  for (const k of sharks) {
    if (k === caught) continue;
    const axis = k[3] < 3 ? 0 : 1, last = [R, C][axis] - 1;
    const p = ((k[3] === 2 || k[3] === 3 ? k[axis] - 1 : 2 * last - k[axis] + 1) + k[2]) % (2 * last);
    k[axis] = (p < last ? p : 2 * last - p) + 1;
    k[3] = p < last ? 2 + axis : 1 + 3 * axis;
    const other = cells.get(k[0] * 101 + k[1]);
    if (!other || other[4] < k[4]) cells.set(k[0] * 101 + k[1], k);
  }
  sharks = [...cells.values()];
}
console.log(total);
"#;

pub const FISHING_RUST: &str = r#"use std::collections::BTreeMap;
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut cells: BTreeMap<_, _> = numbers[3..].chunks(5).map(|k| ((k[0], k[1]), k.to_vec())).collect();
    let mut total = 0;
    for t in 1..=numbers[1] {
        total += (1..=numbers[0]).find_map(|r| cells.remove(&(r, t))).map_or(0, |k| k[4]);
        for mut k in std::mem::take(&mut cells).into_values() {
            let axis = usize::from(k[3] > 2);
            let last = numbers[axis] - 1;
            let p = (if k[3] == 2 || k[3] == 3 { k[axis] - 1 } else { 2 * last + 1 - k[axis] } + k[2]) % (2 * last);
            (k[axis], k[3]) = if p < last { (p + 1, 2 + axis) } else { (2 * last - p + 1, 1 + 3 * axis) };
            if cells.get(&(k[0], k[1])).map_or(true, |other| other[4] < k[4]) {
                cells.insert((k[0], k[1]), k);
            }
        }
    }
    println!("{total}");
}
"#;

pub const FISHING_KOTLIN: &str = r#"package 삼성.`17143번`
fun numbers() = readln().trim().split(" ").map { it.toInt() }.toIntArray()
fun main() {
    val head = numbers()
    var sharks: Collection<IntArray> = List(head[2]) { numbers() }
    var total = 0
    for (t in 1..head[1]) {
        val caught = sharks.filter { it[1] == t }.sortedBy { it[0] }.firstOrNull()
        total += caught?.get(4) ?: 0
        val cells = HashMap<Int, IntArray>()
        for (k in sharks) {
            if (k === caught) continue
            val axis = if (k[3] < 3) 0 else 1
            val last = head[axis] - 1
            val p = ((if (k[3] == 2 || k[3] == 3) k[axis] - 1 else 2 * last - k[axis] + 1) + k[2]) % (2 * last)
            k[axis] = (if (p < last) p else 2 * last - p) + 1
            k[3] = if (p < last) 2 + axis else 1 + 3 * axis
            if ((cells[k[0] * 101 + k[1]]?.get(4) ?: 0) < k[4]) cells[k[0] * 101 + k[1]] = k
        }
        sharks = cells.values
    }
    println(total)
}
"#;

/// The wall and every flat side send the ball back along its own path, so the game ends there.
pub const PINBALL_CPP: &str = r##"#include <cstdio>
int n, board[102][102], dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int turn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int holes[11][4];
int play(int sr, int sc, int r, int c, int d, int score) {
    for (;;) {
        r += dr[d]; c += dc[d];
        int cell = r < 1 || c < 1 || r > n || c > n ? 5 : board[r][c];
        if (cell < 0 || (r == sr && c == sc)) return score;
        if (cell > 5) {
            int *twin = holes[cell];
            if (twin[0] != r || twin[1] != c) { r = twin[0]; c = twin[1]; } else { r = twin[2]; c = twin[3]; }
        } else if (cell) {
            if (turn[cell][d] == (d ^ 1)) return 2 * score + 1;
            d = turn[cell][d]; score++;
        }
        // next cell
    }
}
int main() {
    int cases;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        scanf("%d", &n);
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) {
            scanf("%d", &board[r][c]);
            if (board[r][c] > 5) { int *h = holes[board[r][c]]; h[2] = h[0]; h[3] = h[1]; h[0] = r; h[1] = c; }
        }
        int best = 0;
        for (int r = 1; r <= n; r++) for (int c = 1; c <= n; c++) for (int d = 0; d < 4; d++)
            if (!board[r][c]) { int score = play(r, c, r, c, d, 0); if (score > best) best = score; }
        printf("#%d %d\n", t, best);
    }
}
"##;

pub const PINBALL_JAVA: &str = r##"package 모의.swea;
import java.io.*;
public class 핀볼_5650 {
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static int[][] turn = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2}, {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
    static StreamTokenizer in;
    static int next() throws IOException { in.nextToken(); return (int) in.nval; }
    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("res/입력.txt")); // 제출 전에 지울 것
        in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        for (int t = 1, cases = next(); t <= cases; t++) {
            int n = next(), best = 0;
            int[][] board = new int[n][n], sums = new int[11][2];
            for (int r = 0; r < n; r++) for (int c = 0; c < n; c++)
                if ((board[r][c] = next()) > 5) { sums[board[r][c]][0] += r; sums[board[r][c]][1] += c; }
            for (int start = 0; start < 4 * n * n; start++) {
                int sr = start / 4 / n, sc = start / 4 % n, r = sr, c = sc, d = start % 4, score = 0;
                while (board[sr][sc] == 0) {
                    r += dr[d]; c += dc[d];
                    int cell = r < 0 || c < 0 || r >= n || c >= n ? 5 : board[r][c];
                    if (cell < 0 || r == sr && c == sc) break;
                    if (cell > 5) { r = sums[cell][0] - r; c = sums[cell][1] - c; }
                    else if (cell > 0 && turn[cell][d] == (d ^ 1)) { score = 2 * score + 1; break; }
                    else if (cell > 0) { d = turn[cell][d]; score++; }
                }
                best = Math.max(best, score);
            }
            System.out.println("#" + t + " " + best);
        }
    }
}
"##;
