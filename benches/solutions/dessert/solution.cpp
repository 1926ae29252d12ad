// Dessert cafe (SWEA 2105): depth-first search that goes straight on or takes the next turn.
#include <algorithm>
#include <iostream>
using namespace std;

const int dr[4] = {1, 1, -1, -1};
const int dc[4] = {1, -1, -1, 1};
int n, startRow, startCol, best;
int cafe[20][20];
bool eaten[101];

void search(int r, int c, int dir, int length) {
    for (int d = dir; d <= dir + 1 && d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (nr == startRow && nc == startCol && length >= 4) {
            best = max(best, length);
            return;
        }
        if (eaten[cafe[nr][nc]]) continue;
        eaten[cafe[nr][nc]] = true;
        search(nr, nc, d, length + 1);
        eaten[cafe[nr][nc]] = false;
    }
}

int main() {
    int tests;
    cin >> tests;
    for (int tc = 1; tc <= tests; tc++) {
        cin >> n;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) cin >> cafe[r][c];
        }
        best = -1;
        for (startRow = 0; startRow < n - 2; startRow++) {
            for (startCol = 1; startCol < n - 1; startCol++) {
                eaten[cafe[startRow][startCol]] = true;
                search(startRow, startCol, 0, 1);
                eaten[cafe[startRow][startCol]] = false;
            }
        }
        cout << "#" << tc << " " << best << "\n";
    }
    return 0;
}
