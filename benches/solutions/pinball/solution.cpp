// Pinball (SWEA 5650): play every game on a board ringed with square blocks.
#include <algorithm>
#include <iostream>
using namespace std;

// Up, down, left, right.
const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
const int turn[6][4] = {{0, 1, 2, 3}, {1, 3, 0, 2}, {3, 0, 1, 2},
                        {2, 0, 3, 1}, {1, 2, 3, 0}, {1, 0, 3, 2}};
int n;
int board[102][102];
int holeRow[11][2], holeCol[11][2], holeCount[11];

int play(int startRow, int startCol, int dir) {
    int r = startRow, c = startCol, score = 0;
    while (true) {
        r += dr[dir];
        c += dc[dir];
        int cell = board[r][c];
        if (cell == -1 || (r == startRow && c == startCol)) return score;
        if (cell >= 1 && cell <= 5) {
            dir = turn[cell][dir];
            score++;
        } else if (cell >= 6) {
            int twin = (holeRow[cell][0] == r && holeCol[cell][0] == c) ? 1 : 0;
            r = holeRow[cell][twin];
            c = holeCol[cell][twin];
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    for (int tc = 1; tc <= tests; tc++) {
        cin >> n;
        for (int i = 6; i <= 10; i++) holeCount[i] = 0;
        for (int i = 0; i <= n + 1; i++) {
            board[0][i] = board[n + 1][i] = 5;
            board[i][0] = board[i][n + 1] = 5;
        }
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                cin >> board[r][c];
                int cell = board[r][c];
                if (cell >= 6) {
                    holeRow[cell][holeCount[cell]] = r;
                    holeCol[cell][holeCount[cell]] = c;
                    holeCount[cell]++;
                }
            }
        }
        int best = 0;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                if (board[r][c] != 0) continue;
                for (int dir = 0; dir < 4; dir++) best = max(best, play(r, c, dir));
            }
        }
        cout << "#" << tc << " " << best << "\n";
    }
    return 0;
}
