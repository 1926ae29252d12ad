// Baby shark: a priority queue hands out cells by distance, row and column, so the first prey that
// comes out is the right one.
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>

int main() {
    int side, row = 0, col = 0;
    std::cin >> side;
    // A ring of huge fish saves the test for the edge.
    std::vector<std::vector<int>> sea(side + 2, std::vector<int>(side + 2, 1000));
    for (int r = 1; r <= side; ++r) {
        for (int c = 1; c <= side; ++c) {
            std::cin >> sea[r][c];
            if (sea[r][c] == 9) std::tie(row, col, sea[r][c]) = std::make_tuple(r, c, 0);
        }
    }

    using Entry = std::tuple<int, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
    std::vector<std::vector<int>> seen_after(side + 2, std::vector<int>(side + 2, -1));
    int size = 2, hunger = 2, meals = 0, answer = 0;
    queue.emplace(0, row, col);
    while (!queue.empty()) {
        int time;
        std::tie(time, row, col) = queue.top();
        queue.pop();
        if (sea[row][col] > size || seen_after[row][col] == meals) continue;
        if (sea[row][col] > 0 && sea[row][col] < size) {
            sea[row][col] = 0;
            answer = time;
            ++meals;
            if (--hunger == 0) hunger = ++size;
            queue = decltype(queue)();
        }
        seen_after[row][col] = meals;
        queue.emplace(time + 1, row - 1, col);
        queue.emplace(time + 1, row + 1, col);
        queue.emplace(time + 1, row, col - 1);
        queue.emplace(time + 1, row, col + 1);
    }
    std::cout << answer << '\n';
}
