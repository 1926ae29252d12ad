// Rudolph's rebellion: a board of Santa numbers, on which a throw is a recursion.
#include <iostream>
#include <tuple>

namespace {

struct Santa {
    int row, col, points, naps;
    bool is_in;
};

int side;
int board[51][51];
Santa santas[31];

int sign(int number) { return (number > 0) - (number < 0); }

void place(int number, int row, int col, int down, int across) {
    Santa& santa = santas[number];
    santa.is_in = row >= 1 && row <= side && col >= 1 && col <= side;
    if (!santa.is_in) return;
    if (board[row][col] != 0) place(board[row][col], row + down, col + across, down, across);
    board[row][col] = number;
    santa.row = row;
    santa.col = col;
}

void crash(int number, int row, int col, int down, int across, int strength) {
    Santa& santa = santas[number];
    board[santa.row][santa.col] = 0;
    santa.points += strength;
    santa.naps = 2;
    place(number, row + down * strength, col + across * strength, down, across);
}

}  // namespace

int main() {
    int turns, count, charge, bounce, row, col;
    std::cin >> side >> turns >> count >> charge >> bounce >> row >> col;
    for (int line = 0; line < count; ++line) {
        int number, r, c;
        std::cin >> number >> r >> c;
        place(number, r, c, 0, 0);
    }
    const auto distance = [&](int r, int c) { return (r - row) * (r - row) + (c - col) * (c - col); };

    while (turns-- > 0) {
        auto target = std::make_tuple(-10000, 0, 0);
        for (const Santa& santa : santas) {
            const auto rank = std::make_tuple(-distance(santa.row, santa.col), santa.row, santa.col);
            if (santa.is_in && rank > target) target = rank;
        }
        if (std::get<1>(target) == 0) break;
        const int down = sign(std::get<1>(target) - row), across = sign(std::get<2>(target) - col);
        row += down;
        col += across;
        if (board[row][col] != 0) crash(board[row][col], row, col, down, across, charge);

        for (int number = 1; number <= count; ++number) {
            const Santa santa = santas[number];
            if (!santa.is_in || santa.naps > 0) continue;
            int best_row = santa.row, best_col = santa.col;
            for (int way = 0, dr = -1, dc = 0; way < 4; ++way) {
                const int r = santa.row + dr, c = santa.col + dc;
                if (distance(r, c) < distance(best_row, best_col) && board[r][c] == 0) {
                    best_row = r;
                    best_col = c;
                }
                std::tie(dr, dc) = std::make_tuple(dc, -dr);
            }
            if (distance(best_row, best_col) == 0) {
                crash(number, row, col, santa.row - row, santa.col - col, bounce);
            } else {
                board[santa.row][santa.col] = 0;
                place(number, best_row, best_col, 0, 0);
            }
        }
        for (Santa& santa : santas) {
            santa.points += santa.is_in;
            --santa.naps;
        }
    }
    for (int number = 1; number <= count; ++number) {
        std::cout << santas[number].points << (number < count ? ' ' : '\n');
    }
}
