// Fishing king (17143): step each shark, modulo its period, onto a second board.
#include <iostream>
using namespace std;

struct Shark {
    int speed, dir, size;
};

// 1 up, 2 down, 3 right, 4 left.
const int dr[5] = {0, -1, 1, 0, 0};
const int dc[5] = {0, 0, 0, 1, -1};
const int opposite[5] = {0, 2, 1, 4, 3};
int rows, cols;
Shark pond[101][101], moved[101][101];

void moveSharks() {
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) moved[r][c].size = 0;
    }
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) {
            if (pond[r][c].size == 0) continue;
            Shark shark = pond[r][c];
            int nr = r, nc = c;
            for (int step = 0; step < shark.speed; step++) {
                int tr = nr + dr[shark.dir], tc = nc + dc[shark.dir];
                if (tr < 1 || tr > rows || tc < 1 || tc > cols) shark.dir = opposite[shark.dir];
                nr += dr[shark.dir];
                nc += dc[shark.dir];
            }
            if (shark.size > moved[nr][nc].size) moved[nr][nc] = shark;
        }
    }
    for (int r = 1; r <= rows; r++) {
        for (int c = 1; c <= cols; c++) pond[r][c] = moved[r][c];
    }
}

int main() {
    int sharks;
    cin >> rows >> cols >> sharks;
    for (int i = 0; i < sharks; i++) {
        int r, c, speed, dir, size;
        cin >> r >> c >> speed >> dir >> size;
        if (dir <= 2) speed %= 2 * (rows - 1);
        else speed %= 2 * (cols - 1);
        pond[r][c] = {speed, dir, size};
    }
    int total = 0;
    for (int c = 1; c <= cols; c++) {
        for (int r = 1; r <= rows; r++) {
            if (pond[r][c].size > 0) {
                total += pond[r][c].size;
                pond[r][c].size = 0;
                break;
            }
        }
        moveSharks();
    }
    cout << total << "\n";
    return 0;
}
