// Stem cell culture: a cell spreads once, at a time known at its birth, so keep a list for each hour.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};

struct Cell {
    int row, col, vitality;
};

int solve_case() {
    int rows, cols, hours;
    std::cin >> rows >> cols >> hours;
    // A generation takes at least two hours, and reaches one square further.
    const int margin = hours / 2;
    std::vector<std::vector<bool>> taken(rows + 2 * margin, std::vector<bool>(cols + 2 * margin));
    std::vector<std::vector<Cell>> spreading_at(hours + 1);
    int living = 0;

    const auto bear = [&](const Cell& cell, int birth) {
        taken[cell.row][cell.col] = true;
        if (birth + 2 * cell.vitality > hours) ++living;
        const int spread = birth + cell.vitality + 1;
        if (spread <= hours) spreading_at[spread].push_back(cell);
    };

    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            int vitality;
            std::cin >> vitality;
            if (vitality > 0) bear({row + margin, col + margin, vitality}, 0);
        }
    }
    for (int hour = 1; hour <= hours; ++hour) {
        // The strongest go first, and so win the squares that several claim.
        std::vector<Cell>& parents = spreading_at[hour];
        std::sort(parents.begin(), parents.end(),
                  [](const Cell& a, const Cell& b) { return a.vitality > b.vitality; });
        for (const Cell& parent : parents) {
            for (int side = 0; side < 4; ++side) {
                const int row = parent.row + ROW_STEP[side], col = parent.col + COL_STEP[side];
                if (!taken[row][col]) bear({row, col, parent.vitality}, hour);
            }
        }
    }
    return living;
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
