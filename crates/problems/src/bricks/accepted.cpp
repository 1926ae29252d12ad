// Breaking bricks: each column is a stack, and a blast is a recursion that zeroes its bricks.
#include <algorithm>
#include <array>
#include <iostream>

namespace {

// From the floor up, with zeroes above the bricks.
using Wall = std::array<std::array<char, 16>, 12>;
int cols, rows;

// Returns how many bricks break.
int set_off(Wall& wall, int col, int level) {
    if (col < 0 || col >= cols || level < 0 || level >= rows || wall[col][level] == 0) return 0;
    const int number = wall[col][level];
    wall[col][level] = 0;
    int broken = 1;
    for (int far = 1; far < number; ++far) {
        broken += set_off(wall, col - far, level) + set_off(wall, col + far, level);
        broken += set_off(wall, col, level - far) + set_off(wall, col, level + far);
    }
    return broken;
}

int fewest_left(const Wall& wall, int bricks, int shots) {
    int fewest = bricks;
    for (int col = 0; col < cols && shots > 0 && fewest > 0; ++col) {
        const auto height = std::find(wall[col].begin(), wall[col].end(), 0) - wall[col].begin();
        if (height == 0) continue;
        Wall after = wall;
        const int broken = set_off(after, col, static_cast<int>(height) - 1);
        if (shots > 1) {
            for (auto& column : after) {
                std::fill(std::remove(column.begin(), column.end(), 0), column.end(), 0);
            }
        }
        fewest = std::min(fewest, fewest_left(after, bricks - broken, shots - 1));
    }
    return fewest;
}

int solve_case() {
    int shots, bricks = 0;
    std::cin >> shots >> cols >> rows;
    Wall wall = {};
    for (int level = rows - 1; level >= 0; --level) {
        for (int col = 0; col < cols; ++col) {
            int number;
            std::cin >> number;
            wall[col][level] = static_cast<char>(number);
            bricks += number > 0;
        }
    }
    return fewest_left(wall, bricks, shots);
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
