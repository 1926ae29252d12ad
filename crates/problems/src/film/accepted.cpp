// Protective film: for each row in turn, leave it or dose it with either value, and abandon a
// branch once it has used as many doses as the best one found.
#include <iostream>
#include <vector>

namespace {

// A row, or a set of columns, is one bit for each column.
struct Film {
    std::vector<int> rows;
    int all_columns = 0;
    int run = 0;
};

// The columns that have a run of equal bits ending in row `last`.
int runs_ending_at(const Film& film, int last) {
    if (last + 1 < film.run) return 0;
    int all_ones = film.all_columns, some_one = 0;
    for (int row = last + 1 - film.run; row <= last; ++row) {
        all_ones &= film.rows[row];
        some_one |= film.rows[row];
    }
    return all_ones | (film.all_columns & ~some_one);
}

// The rows above `row` are settled: they took `doses`, and made the columns `good`.
void search(Film& film, int row, int doses, int good, int& best) {
    if (doses >= best) return;
    if (good == film.all_columns) {
        best = doses;
        return;
    }
    if (row == static_cast<int>(film.rows.size())) return;

    const int untouched = film.rows[row];
    search(film, row + 1, doses, good | runs_ending_at(film, row), best);
    for (int dosed : {0, film.all_columns}) {
        film.rows[row] = dosed;
        search(film, row + 1, doses + 1, good | runs_ending_at(film, row), best);
    }
    film.rows[row] = untouched;
}

int solve_case() {
    int depth, width;
    Film film;
    std::cin >> depth >> width >> film.run;
    film.all_columns = (1 << width) - 1;
    film.rows.assign(depth, 0);
    for (int& row : film.rows) {
        for (int col = 0; col < width; ++col) {
            int bit;
            std::cin >> bit;
            row |= bit << col;
        }
    }

    int best = film.run;  // Dosing that many adjacent rows always works.
    search(film, 0, 0, 0, best);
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
