// Maze runner: each cell holds a count of runners, and the best square for each comes from a formula.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <tuple>
#include <vector>

namespace {

struct Cell {
    int wall, runners;
    bool is_exit;
};

}  // namespace

int main() {
    int side, count, seconds, exit_row = 0, exit_col = 0, steps = 0;
    std::cin >> side >> count >> seconds;
    std::vector<std::vector<Cell>> maze(side + 1, std::vector<Cell>(side + 1));
    for (int r = 1; r <= side; ++r) {
        for (int c = 1; c <= side; ++c) std::cin >> maze[r][c].wall;
    }
    for (int r, c; count-- > 0 && std::cin >> r >> c;) ++maze[r][c].runners;
    std::cin >> exit_row >> exit_col;
    maze[exit_row][exit_col].is_exit = true;

    while (seconds-- > 0) {
        auto before = maze;
        auto square = std::make_tuple(side + 1, 0, 0);
        for (int r = 1; r <= side; ++r) {
            for (int c = 1; c <= side; ++c) {
                const Cell start = before[r][c];
                const int runners = start.runners;
                if (runners == 0) continue;
                int row = r + (exit_row > r) - (exit_row < r), col = c;
                if (row == r || maze[row][col].wall > 0) {
                    row = r;
                    col = c + (exit_col > c) - (exit_col < c);
                    if (maze[row][col].wall > 0) col = c;
                }
                if (row != r || col != c) steps += runners;
                maze[r][c].runners -= runners;
                if (maze[row][col].is_exit) continue;
                maze[row][col].runners += runners;
                const int span = std::max(std::abs(row - exit_row), std::abs(col - exit_col));
                const int top = std::max(1, std::max(row, exit_row) - span);
                const int left = std::max(1, std::max(col, exit_col) - span);
                square = std::min(square, std::make_tuple(span, top, left));
            }
        }
        int span, top, left;
        std::tie(span, top, left) = square;
        if (span > side) break;
        before = maze;
        for (int down = 0; down <= span; ++down) {
            for (int across = 0; across <= span; ++across) {
                Cell& cell = maze[top + down][left + across];
                cell = before[top + span - across][left + down];
                cell.wall = std::max(0, cell.wall - 1);
                if (!cell.is_exit) continue;
                exit_row = top + down;
                exit_col = left + across;
            }
        }
    }
    std::cout << steps << '\n' << exit_row << ' ' << exit_col << '\n';
}
