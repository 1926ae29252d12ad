// Quarantined microbes: the colonies move in order of falling size, so the first to enter a cell is
// the one whose heading counts.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

struct Colony {
    int row, col, size, heading;
};

int solve_case() {
    int side, hours, count;
    std::cin >> side >> hours >> count;
    std::vector<Colony> colonies(count), next;
    for (Colony& one : colonies) std::cin >> one.row >> one.col >> one.size >> one.heading;

    std::vector<int> first_in(side * side, -1);
    while (hours-- > 0) {
        std::sort(colonies.begin(), colonies.end(),
                  [](const Colony& one, const Colony& other) { return one.size > other.size; });
        next.clear();
        for (Colony one : colonies) {
            int& line = one.heading <= 2 ? one.row : one.col;
            line += one.heading % 2 == 0 ? 1 : -1;
            if (line == 0 || line == side - 1) {
                one.size /= 2;
                one.heading += one.heading % 2 == 0 ? -1 : 1;
            }
            int& first = first_in[one.row * side + one.col];
            if (first >= 0) {
                next[first].size += one.size;
            } else if (one.size > 0) {
                first = static_cast<int>(next.size());
                next.push_back(one);
            }
        }
        colonies.swap(next);
        for (const Colony& one : colonies) first_in[one.row * side + one.col] = -1;
    }
    int total = 0;
    for (const Colony& one : colonies) total += one.size;
    return total;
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
