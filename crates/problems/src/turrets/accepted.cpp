// Destroy the turrets: distances are measured from the target, and the laser then takes the first
// direction that gets nearer.
#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>

int main() {
    int rows, cols, turns;
    std::cin >> rows >> cols >> turns;
    const int cells = rows * cols;
    std::vector<int> power(cells), fired(cells);
    for (int& one : power) std::cin >> one;
    const auto beside = [&](int cell, int down, int across) {
        return (cell / cols + down + rows) % rows * cols + (cell % cols + across + cols) % cols;
    };
    const auto rank = [&](int cell) {
        return std::make_tuple(-power[cell], fired[cell], cell / cols + cell % cols, cell % cols);
    };
    const int ways[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    for (int turn = 1; turn <= turns; ++turn) {
        int attacker = -1, target = -1;
        for (int cell = 0; cell < cells; ++cell) {
            if (power[cell] <= 0) continue;
            if (attacker < 0 || rank(cell) > rank(attacker)) attacker = cell;
            if (target < 0 || rank(cell) < rank(target)) target = cell;
        }
        if (attacker == target) break;
        power[attacker] += rows + cols;
        fired[attacker] = turn;

        std::vector<int> distance(cells, -1), queue = {target}, change(cells, 1);
        distance[target] = 0;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const int* way : ways) {
                const int to = beside(queue[next], way[0], way[1]);
                if (power[to] <= 0 || distance[to] >= 0) continue;
                distance[to] = distance[queue[next]] + 1;
                queue.push_back(to);
            }
        }
        const int half = power[attacker] / 2;
        for (int at = attacker; distance[at] > 0; change[at] = -half) {
            int way = 0;
            while (distance[beside(at, ways[way][0], ways[way][1])] != distance[at] - 1) ++way;
            at = beside(at, ways[way][0], ways[way][1]);
        }
        for (int near = 0; near < 9 && distance[attacker] < 0; ++near) {
            change[beside(target, near / 3 - 1, near % 3 - 1)] = -half;
        }
        change[attacker] = 0;
        change[target] = -power[attacker];
        for (int cell = 0; cell < cells; ++cell) {
            if (power[cell] > 0) power[cell] += change[cell];
        }
    }
    std::cout << *std::max_element(power.begin(), power.end()) << '\n';
}
