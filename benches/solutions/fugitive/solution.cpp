// Catching the fugitive (SWEA 1953): breadth-first search that records the hour of arrival.
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

// Up, right, down, left.
const int dr[4] = {-1, 0, 1, 0};
const int dc[4] = {0, 1, 0, -1};
const int opens[8][4] = {{0, 0, 0, 0}, {1, 1, 1, 1}, {1, 0, 1, 0}, {0, 1, 0, 1},
                         {1, 1, 0, 0}, {0, 1, 1, 0}, {0, 0, 1, 1}, {1, 0, 0, 1}};
int rows, cols, hours;
int tunnel[50][50], arrival[50][50];

int countPlaces(int startRow, int startCol) {
    queue<pair<int, int>> waiting;
    waiting.push({startRow, startCol});
    arrival[startRow][startCol] = 1;
    int places = 1;
    while (!waiting.empty()) {
        int r = waiting.front().first, c = waiting.front().second;
        waiting.pop();
        if (arrival[r][c] == hours) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (arrival[nr][nc] != 0) continue;
            if (!opens[tunnel[r][c]][d] || !opens[tunnel[nr][nc]][(d + 2) % 4]) continue;
            arrival[nr][nc] = arrival[r][c] + 1;
            places++;
            waiting.push({nr, nc});
        }
    }
    return places;
}

int main() {
    int tests;
    cin >> tests;
    for (int tc = 1; tc <= tests; tc++) {
        int startRow, startCol;
        cin >> rows >> cols >> startRow >> startCol >> hours;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                cin >> tunnel[r][c];
                arrival[r][c] = 0;
            }
        }
        cout << "#" << tc << " " << countPlaces(startRow, startCol) << "\n";
    }
    return 0;
}
