// Connecting the cores: a search over the cores, with the used cells as a bit set.
#include <bitset>
#include <iostream>
#include <utility>
#include <vector>

namespace {

using Cells = std::bitset<144>;

std::vector<std::vector<Cells>> wires_of_core;
// The cores without a wire and the total length: the smaller pair is the better one.
std::pair<int, int> best;

void search(std::size_t core, const Cells& used, std::pair<int, int> cost) {
    if (cost >= best) return;
    if (core == wires_of_core.size()) {
        best = cost;
        return;
    }
    for (const Cells& wire : wires_of_core[core]) {
        if ((wire & used).any()) continue;
        search(core + 1, used | wire, {cost.first, cost.second + static_cast<int>(wire.count())});
    }
    search(core + 1, used, {cost.first + 1, cost.second});
}

int solve_case() {
    int side;
    std::cin >> side;
    Cells cores;
    wires_of_core.clear();
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col) {
            int cell;
            std::cin >> cell;
            cores[row * side + col] = cell == 1;
            if (cell == 0 || row % (side - 1) == 0 || col % (side - 1) == 0) continue;
            std::vector<Cells> wires(4);
            for (int line = 0; line < side; ++line) {
                if (line != row) wires[line < row ? 0 : 1].set(line * side + col);
                if (line != col) wires[line < col ? 2 : 3].set(row * side + line);
            }
            wires_of_core.push_back(wires);
        }
    }
    best = {1000, 0};
    search(0, cores, {0, 0});
    return best.second;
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
