// Goodbye, fine dust: each cell works out what it gains and loses, and where its wind comes from.
#include <iostream>
#include <vector>

int main() {
    int rows, cols, seconds, lower = 0;
    std::cin >> rows >> cols >> seconds;
    // Outside the room is marked as the purifier is, since dust enters neither.
    std::vector<std::vector<int>> dust(rows + 2, std::vector<int>(cols + 2, -1));
    for (int r = 1; r <= rows; ++r) {
        for (int c = 1; c <= cols; ++c) std::cin >> dust[r][c];
        if (dust[r][1] < 0) lower = r;
    }
    const int upper = lower - 1;

    auto spread = dust;
    for (int second = 0; second < seconds; ++second) {
        for (int r = 1; r <= rows; ++r) {
            for (int c = 1; c <= cols; ++c) {
                const int own = dust[r][c];
                spread[r][c] = own < 0 ? 0 : own;
                for (int other : {dust[r - 1][c], dust[r + 1][c], dust[r][c - 1], dust[r][c + 1]}) {
                    if (own >= 0 && other >= 0) spread[r][c] += other / 5 - own / 5;
                }
            }
        }
        for (int r = 1; r <= rows; ++r) {
            const int towards_purifier = r <= upper ? 1 : -1;
            for (int c = 1; c <= cols; ++c) {
                if (dust[r][c] < 0) continue;
                if (r == upper || r == lower) {
                    dust[r][c] = spread[r][c - 1];
                } else if (c == cols) {
                    dust[r][c] = spread[r + towards_purifier][c];
                } else if (r == 1 || r == rows) {
                    dust[r][c] = spread[r][c + 1];
                } else {
                    dust[r][c] = spread[c == 1 ? r - towards_purifier : r][c];
                }
            }
        }
    }
    int total = 0;
    for (const std::vector<int>& row : dust) {
        for (int amount : row) total += amount > 0 ? amount : 0;
    }
    std::cout << total << '\n';
}
