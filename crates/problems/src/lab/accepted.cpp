// Laboratory: walls are placed by recursion, and the virus spreads depth first.
#include <algorithm>
#include <array>
#include <iostream>

namespace {

using Board = std::array<int, 64>;
int rows, cols;

void infect_around(Board& board, int cell) {
    const int row = cell / cols, col = cell % cols;
    const bool exists[4] = {row > 0, row + 1 < rows, col > 0, col + 1 < cols};
    const int beside[4] = {cell - cols, cell + cols, cell - 1, cell + 1};
    for (int side = 0; side < 4; ++side) {
        if (exists[side] && board[beside[side]] == 0) {
            board[beside[side]] = 3;
            infect_around(board, beside[side]);
        }
    }
}

int most_safe(Board board, int from, int walls) {
    if (walls == 0) {
        for (int cell = 0; cell < rows * cols; ++cell) {
            if (board[cell] == 2) infect_around(board, cell);
        }
        return static_cast<int>(std::count(board.begin(), board.begin() + rows * cols, 0));
    }
    int best = 0;
    for (int cell = from; cell < rows * cols; ++cell) {
        if (board[cell] != 0) continue;
        board[cell] = 1;
        best = std::max(best, most_safe(board, cell + 1, walls - 1));
        board[cell] = 0;
    }
    return best;
}

}  // namespace

int main() {
    Board board = {};
    std::cin >> rows >> cols;
    for (int cell = 0; cell < rows * cols; ++cell) std::cin >> board[cell];
    std::cout << most_safe(board, 0, 3) << '\n';
}
