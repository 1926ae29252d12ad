// Dessert cafe: walk every tilted rectangle, named by its top corner and its two sides.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <vector>

namespace {

const int LAST_LABEL = 100;
// Clockwise from the top corner.
const int ROW_STEP[4] = {1, 1, -1, -1};
const int COL_STEP[4] = {1, -1, -1, 1};

using Board = std::vector<std::vector<int>>;

bool labels_differ(const Board& board, int row, int col, int right, int left) {
    std::bitset<LAST_LABEL + 1> seen;
    for (int side = 0; side < 4; ++side) {
        const int length = side % 2 == 0 ? right : left;
        for (int step = 0; step < length; ++step) {
            if (seen[board[row][col]]) return false;
            seen.set(board[row][col]);
            row += ROW_STEP[side];
            col += COL_STEP[side];
        }
    }
    return true;
}

int solve_case() {
    int side;
    std::cin >> side;
    Board board(side, std::vector<int>(side));
    for (std::vector<int>& row : board) {
        for (int& label : row) std::cin >> label;
    }

    int best = -1;
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col) {
            for (int right = 1; col + right < side; ++right) {
                for (int left = 1; left <= col && row + right + left < side; ++left) {
                    if (labels_differ(board, row, col, right, left)) {
                        best = std::max(best, 2 * (right + left));
                    }
                }
            }
        }
    }
    return best;
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    for (int number = 1; number <= cases; ++number) {
        const int answer = solve_case();
        std::cout << '#' << number << ' ' << answer << '\n';
    }
}
