// Population movement: each day, union-find joins the countries across open borders.
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>

namespace {

int find_root(std::vector<int>& parent, int cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
}

}  // namespace

int main() {
    int side, least, most;
    std::cin >> side >> least >> most;
    const int cells = side * side;
    std::vector<int> people(cells), parent(cells);
    for (int& count : people) std::cin >> count;

    for (int days = 0;; ++days) {
        std::iota(parent.begin(), parent.end(), 0);
        bool is_any_open = false;
        const auto try_border = [&](int one, int other) {
            const int difference = std::abs(people[one] - people[other]);
            if (difference < least || difference > most) return;
            const int root = find_root(parent, one);
            parent[find_root(parent, other)] = root;
            is_any_open = true;
        };
        for (int cell = 0; cell < cells; ++cell) {
            if ((cell + 1) % side != 0) try_border(cell, cell + 1);
            if (cell + side < cells) try_border(cell, cell + side);
        }
        if (!is_any_open) {
            std::cout << days << '\n';
            return 0;
        }
        std::vector<int> total(cells), size(cells);
        for (int cell = 0; cell < cells; ++cell) {
            total[find_root(parent, cell)] += people[cell];
            ++size[find_root(parent, cell)];
        }
        for (int cell = 0; cell < cells; ++cell) {
            const int root = find_root(parent, cell);
            people[cell] = total[root] / size[root];
        }
    }
}
