// Pinball: play every game, from each empty cell in each heading.
#include <algorithm>
#include <iostream>
#include <vector>

namespace {

enum Heading { UP, DOWN, LEFT, RIGHT };
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};

const int BLACK_HOLE = -1, EMPTY = 0, SQUARE = 5, LAST_WORMHOLE = 10;

// The heading after blocks 1 to 5, for a ball heading up, down, left and right.
const Heading BOUNCE[SQUARE][4] = {
    {DOWN, RIGHT, UP, LEFT},
    {RIGHT, UP, DOWN, LEFT},
    {LEFT, UP, RIGHT, DOWN},
    {DOWN, LEFT, RIGHT, UP},
    {DOWN, UP, RIGHT, LEFT},
};

struct Spot {
    int row, col;
};

bool operator==(const Spot& a, const Spot& b) { return a.row == b.row && a.col == b.col; }

struct Board {
    // With a ring of squares round it for the wall, so that the wall needs no rule of its own.
    std::vector<std::vector<int>> cells;
    // The two cells of each wormhole number.
    std::vector<Spot> twins[LAST_WORMHOLE + 1];
};

int play(const Board& board, const Spot& start, Heading heading) {
    int score = 0;
    Spot ball = start;
    while (true) {
        ball.row += ROW_STEP[heading];
        ball.col += COL_STEP[heading];
        const int cell = board.cells[ball.row][ball.col];
        if (cell == BLACK_HOLE || ball == start) return score;
        if (cell > SQUARE) {
            const std::vector<Spot>& twins = board.twins[cell];
            ball = ball == twins[0] ? twins[1] : twins[0];
        } else if (cell != EMPTY) {
            heading = BOUNCE[cell - 1][heading];
            ++score;
        }
    }
}

int solve_case() {
    int side;
    std::cin >> side;
    Board board;
    board.cells.assign(side + 2, std::vector<int>(side + 2, SQUARE));
    std::vector<Spot> starts;
    for (int row = 1; row <= side; ++row) {
        for (int col = 1; col <= side; ++col) {
            int& cell = board.cells[row][col];
            std::cin >> cell;
            if (cell == EMPTY) starts.push_back({row, col});
            if (cell > SQUARE) board.twins[cell].push_back({row, col});
        }
    }

    int best = 0;
    for (const Spot& start : starts) {
        for (Heading heading : {UP, DOWN, LEFT, RIGHT}) {
            best = std::max(best, play(board, start, heading));
        }
    }
    return best;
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
