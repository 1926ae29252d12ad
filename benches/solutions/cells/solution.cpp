// Stem cell culture (SWEA 5653): scan the grid every hour, with each cell's birth time.
#include <iostream>
using namespace std;

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
const int SIZE = 350;
const int OFFSET = 150;
int life[SIZE][SIZE], born[SIZE][SIZE];

void spread(int r, int c, int hour) {
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (life[nr][nc] == 0 || (born[nr][nc] == hour && life[nr][nc] < life[r][c])) {
            life[nr][nc] = life[r][c];
            born[nr][nc] = hour;
        }
    }
}

int main() {
    int tests;
    cin >> tests;
    for (int tc = 1; tc <= tests; tc++) {
        int rows, cols, hours;
        cin >> rows >> cols >> hours;
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) life[r][c] = born[r][c] = 0;
        }
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) cin >> life[OFFSET + r][OFFSET + c];
        }
        for (int hour = 1; hour <= hours; hour++) {
            int reach = (hour - 1) / 2;
            for (int r = OFFSET - reach; r < OFFSET + rows + reach; r++) {
                for (int c = OFFSET - reach; c < OFFSET + cols + reach; c++) {
                    if (life[r][c] > 0 && born[r][c] + life[r][c] + 1 == hour) spread(r, c, hour);
                }
            }
        }
        int alive = 0;
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                if (life[r][c] > 0 && born[r][c] + 2 * life[r][c] > hours) alive++;
            }
        }
        cout << "#" << tc << " " << alive << "\n";
    }
    return 0;
}
