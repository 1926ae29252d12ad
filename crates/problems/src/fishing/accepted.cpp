// Fishing king: play each second, moving every shark to a fresh pond in one jump.
#include <iostream>
#include <vector>

namespace {

enum Heading { UP = 1, DOWN, RIGHT, LEFT };

struct Shark {
    int speed = 0, heading = UP;
    int size = 0;  // 0 in a cell with no shark
};

using Pond = std::vector<std::vector<Shark>>;

// Swims along a line of `length` cells. There and back is a loop of 2 * (length - 1) steps, so
// only the remainder of the speed matters.
void swim(int& place, Shark& shark, int length, Heading forward, Heading backward) {
    const int loop = 2 * (length - 1);
    const int before = shark.heading == forward ? place : loop - place;
    const int after = (before + shark.speed) % loop;
    shark.heading = after < length ? forward : backward;
    place = after < length ? after : loop - after;
}

Pond after_a_second(const Pond& pond, int rows, int cols) {
    Pond next(rows, std::vector<Shark>(cols));
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            Shark shark = pond[row][col];
            if (shark.size == 0) continue;
            int next_row = row, next_col = col;
            if (shark.heading == UP || shark.heading == DOWN) {
                swim(next_row, shark, rows, DOWN, UP);
            } else {
                swim(next_col, shark, cols, RIGHT, LEFT);
            }
            if (shark.size > next[next_row][next_col].size) next[next_row][next_col] = shark;
        }
    }
    return next;
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols, count;
    std::cin >> rows >> cols >> count;
    Pond pond(rows, std::vector<Shark>(cols));
    for (int index = 0; index < count; ++index) {
        int row, col;
        Shark shark;
        std::cin >> row >> col >> shark.speed >> shark.heading >> shark.size;
        pond[row - 1][col - 1] = shark;
    }

    int total = 0;
    for (int col = 0; col < cols; ++col) {
        for (int row = 0; row < rows; ++row) {
            if (pond[row][col].size > 0) {
                total += pond[row][col].size;
                pond[row][col] = Shark();
                break;
            }
        }
        pond = after_a_second(pond, rows, cols);
    }
    std::cout << total << '\n';
}
