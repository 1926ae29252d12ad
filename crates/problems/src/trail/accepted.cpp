// Building a trail: for every cut, the longest descent on the changed map, with memoisation.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

int side;
std::vector<int> heights, longest;

int descend(int cell) {
    if (longest[cell] > 0) return longest[cell];
    const int row = cell / side, col = cell % side;
    const bool exists[4] = {row > 0, row + 1 < side, col > 0, col + 1 < side};
    const int beside[4] = {cell - side, cell + side, cell - 1, cell + 1};
    int onward = 0;
    for (int way = 0; way < 4; ++way) {
        if (exists[way] && heights[beside[way]] < heights[cell]) {
            onward = std::max(onward, descend(beside[way]));
        }
    }
    return longest[cell] = onward + 1;
}

int solve_case() {
    int depth, best = 0;
    std::cin >> side >> depth;
    heights.resize(side * side);
    for (int& height : heights) std::cin >> height;
    const std::vector<int> given = heights;
    const int highest = *std::max_element(given.begin(), given.end());

    for (int cell = 0; cell < side * side; ++cell) {
        for (int cut = 0; cut <= depth; ++cut) {
            heights[cell] = given[cell] - cut;
            longest.assign(side * side, 0);
            for (int start = 0; start < side * side; ++start) {
                if (given[start] == highest) best = std::max(best, descend(start));
            }
        }
        heights[cell] = given[cell];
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
