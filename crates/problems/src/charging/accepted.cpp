// Wireless charging: at each moment, try every pair of chargers for the two walkers.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

const int SIDE = 10;
// Stay, up, right, down, left. x is the column and y is the row.
const int X_STEP[5] = {0, 0, 1, 0, -1};
const int Y_STEP[5] = {0, -1, 0, 1, 0};

struct Spot {
    int x, y;
};

struct Charger {
    int x, y, range, power;
};

// Where a walker stands at each moment, the one before the first move included.
std::vector<Spot> read_walk(Spot spot, int moves) {
    std::vector<Spot> walk = {spot};
    for (int second = 0; second < moves; ++second) {
        int move;
        std::cin >> move;
        spot.x += X_STEP[move];
        spot.y += Y_STEP[move];
        walk.push_back(spot);
    }
    return walk;
}

int power_at(const Charger& charger, const Spot& spot) {
    const int distance = std::abs(spot.x - charger.x) + std::abs(spot.y - charger.y);
    return distance <= charger.range ? charger.power : 0;
}

int best_yield(const std::vector<Charger>& chargers, const Spot& a, const Spot& b) {
    int best = 0;
    for (std::size_t for_a = 0; for_a < chargers.size(); ++for_a) {
        for (std::size_t for_b = 0; for_b < chargers.size(); ++for_b) {
            const int to_a = power_at(chargers[for_a], a), to_b = power_at(chargers[for_b], b);
            // One charger gives its power once, whether to one walker or to both.
            best = std::max(best, for_a == for_b ? std::max(to_a, to_b) : to_a + to_b);
        }
    }
    return best;
}

int solve_case() {
    int moves, count;
    std::cin >> moves >> count;
    const std::vector<Spot> walk_a = read_walk({1, 1}, moves);
    const std::vector<Spot> walk_b = read_walk({SIDE, SIDE}, moves);
    std::vector<Charger> chargers(count);
    for (Charger& charger : chargers) {
        std::cin >> charger.x >> charger.y >> charger.range >> charger.power;
    }

    int total = 0;
    for (int moment = 0; moment <= moves; ++moment) {
        total += best_yield(chargers, walk_a[moment], walk_b[moment]);
    }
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
