// Snake: a cell is part of the body if the head was there within the last `length` seconds.
#include <iostream>
#include <map>
#include <set>
#include <utility>

int main() {
    using Cell = std::pair<int, int>;
    int side, count;
    std::cin >> side >> count;
    std::set<Cell> apples;
    for (Cell cell; count-- > 0 && std::cin >> cell.first >> cell.second;) apples.insert(cell);
    std::cin >> count;
    std::map<int, char> turns;
    for (int second; count-- > 0 && std::cin >> second;) std::cin >> turns[second];

    Cell head = {1, 1}, step = {0, 1};
    std::map<Cell, int> entered_at = {{head, 0}};
    for (int second = 1, length = 1;; ++second) {
        head = {head.first + step.first, head.second + step.second};
        const bool is_wall =
            head.first < 1 || head.first > side || head.second < 1 || head.second > side;
        if (is_wall || (entered_at.count(head) && second - entered_at[head] <= length)) {
            std::cout << second << '\n';
            return 0;
        }
        entered_at[head] = second;
        length += static_cast<int>(apples.erase(head));
        if (turns[second] == 'D') step = Cell(step.second, -step.first);
        if (turns[second] == 'L') step = Cell(-step.second, step.first);
    }
}
