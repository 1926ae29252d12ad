// Catching the fugitive: a breadth-first search, one layer for each hour.
#include <iostream>
#include <vector>

namespace {

// Up, right, down, left: the side opposite `side` is (side + 2) % 4.
const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COL_STEP[4] = {0, 1, 0, -1};

// Which of those sides are open, for each code.
const bool IS_OPEN[8][4] = {
    {false, false, false, false},
    {true, true, true, true},
    {true, false, true, false},
    {false, true, false, true},
    {true, true, false, false},
    {false, true, true, false},
    {false, false, true, true},
    {true, false, false, true},
};

struct Spot {
    int row, col;
};

int solve_case() {
    int rows, cols, hours;
    Spot start = {0, 0};
    std::cin >> rows >> cols >> start.row >> start.col >> hours;
    std::vector<std::vector<int>> codes(rows, std::vector<int>(cols));
    for (std::vector<int>& row : codes) {
        for (int& code : row) std::cin >> code;
    }

    std::vector<std::vector<bool>> reached(rows, std::vector<bool>(cols));
    reached[start.row][start.col] = true;
    int count = 1;
    std::vector<Spot> layer = {start};
    for (int hour = 2; hour <= hours; ++hour) {
        std::vector<Spot> next;
        for (const Spot& from : layer) {
            for (int side = 0; side < 4; ++side) {
                const int row = from.row + ROW_STEP[side], col = from.col + COL_STEP[side];
                if (row < 0 || row >= rows || col < 0 || col >= cols || reached[row][col]) continue;
                const bool leaves = IS_OPEN[codes[from.row][from.col]][side];
                const bool enters = IS_OPEN[codes[row][col]][(side + 2) % 4];
                if (leaves && enters) {
                    reached[row][col] = true;
                    ++count;
                    next.push_back({row, col});
                }
            }
        }
        layer = next;
    }
    return count;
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
