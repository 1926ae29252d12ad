// Protective film (SWEA 2112): choose a dose for each row, and prune by the best count.
#include <iostream>
using namespace std;

int depth, width, need, best;
int film[13][20];
int dose[13];  // -1 leaves the row as it is.

bool passes() {
    for (int c = 0; c < width; c++) {
        int run = 0, last = -1;
        for (int r = 0; r < depth && run < need; r++) {
            int bit = dose[r] == -1 ? film[r][c] : dose[r];
            if (bit == last) run++;
            else run = 1;
            last = bit;
        }
        if (run < need) return false;
    }
    return true;
}

void search(int row, int used) {
    if (used >= best) return;
    if (row == depth) {
        if (passes()) best = used;
        return;
    }
    dose[row] = -1;
    search(row + 1, used);
    dose[row] = 0;
    search(row + 1, used + 1);
    dose[row] = 1;
    search(row + 1, used + 1);
}

int main() {
    int tests;
    cin >> tests;
    for (int tc = 1; tc <= tests; tc++) {
        cin >> depth >> width >> need;
        for (int r = 0; r < depth; r++) {
            for (int c = 0; c < width; c++) cin >> film[r][c];
        }
        best = need;
        search(0, 0);
        cout << "#" << tc << " " << best << "\n";
    }
    return 0;
}
