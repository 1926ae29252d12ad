// Royal knights' duel: the knights are painted on a board, and a push spreads cell by cell.
#include <iostream>
#include <set>
#include <vector>

namespace {

struct Knight {
    int top, left, rows, cols, health, lost;
};

using Board = std::vector<std::vector<int>>;

const int ROW_STEP[4] = {-1, 0, 1, 0};
const int COL_STEP[4] = {0, 1, 0, -1};

Board floor_cells, owner;
std::vector<Knight> knights;

// Adds to `moving` all that the knight pushes. False if a wall stops any of them.
bool push(int index, int way, std::set<int>& moving) {
    if (index < 0 || !moving.insert(index).second) return true;
    const Knight& knight = knights[index];
    for (int r = knight.top; r < knight.top + knight.rows; ++r) {
        for (int c = knight.left; c < knight.left + knight.cols; ++c) {
            const int row = r + ROW_STEP[way], col = c + COL_STEP[way];
            if (floor_cells[row][col] == 2 || !push(owner[row][col], way, moving)) return false;
        }
    }
    return true;
}

// Returns the number of traps under the knight.
int paint(const Knight& knight, int mark) {
    int traps = 0;
    for (int r = knight.top; r < knight.top + knight.rows; ++r) {
        for (int c = knight.left; c < knight.left + knight.cols; ++c) {
            owner[r][c] = mark;
            traps += floor_cells[r][c];
        }
    }
    return traps;
}

}  // namespace

int main() {
    int side, count, orders;
    std::cin >> side >> count >> orders;
    floor_cells.assign(side + 2, std::vector<int>(side + 2, 2));
    owner.assign(side + 2, std::vector<int>(side + 2, -1));
    for (int r = 1; r <= side; ++r) {
        for (int c = 1; c <= side; ++c) std::cin >> floor_cells[r][c];
    }
    knights.resize(count);
    for (int index = 0; index < count; ++index) {
        Knight& knight = knights[index];
        std::cin >> knight.top >> knight.left >> knight.rows >> knight.cols >> knight.health;
        paint(knight, index);
    }

    while (orders-- > 0) {
        int ordered, way;
        std::cin >> ordered >> way;
        --ordered;
        std::set<int> moving;
        if (knights[ordered].lost >= knights[ordered].health) continue;
        if (!push(ordered, way, moving)) continue;
        for (int index : moving) paint(knights[index], -1);
        for (int index : moving) {
            Knight& knight = knights[index];
            knight.top += ROW_STEP[way];
            knight.left += COL_STEP[way];
            const int traps = paint(knight, index);
            if (index != ordered) knight.lost += traps;
            if (knight.lost >= knight.health) paint(knight, -1);
        }
    }
    int total = 0;
    for (const Knight& knight : knights) total += knight.lost < knight.health ? knight.lost : 0;
    std::cout << total << '\n';
}
