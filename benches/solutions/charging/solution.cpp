// Wireless charging (SWEA 5644): try every pair of chargers at every moment.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

struct Charger {
    int x, y, range, power;
};

const int dx[5] = {0, 0, 1, 0, -1};
const int dy[5] = {0, -1, 0, 1, 0};
int chargerCount;
int pathA[100], pathB[100];
Charger chargers[8];

int powerAt(const Charger& charger, int x, int y) {
    if (abs(charger.x - x) + abs(charger.y - y) <= charger.range) return charger.power;
    return 0;
}

int bestCharge(int ax, int ay, int bx, int by) {
    int best = 0;
    for (int i = 0; i < chargerCount; i++) {
        for (int j = 0; j < chargerCount; j++) {
            int a = powerAt(chargers[i], ax, ay);
            int b = powerAt(chargers[j], bx, by);
            if (i == j) best = max(best, max(a, b));
            else best = max(best, a + b);
        }
    }
    return best;
}

int main() {
    int tests;
    cin >> tests;
    for (int tc = 1; tc <= tests; tc++) {
        int moves;
        cin >> moves >> chargerCount;
        for (int t = 0; t < moves; t++) cin >> pathA[t];
        for (int t = 0; t < moves; t++) cin >> pathB[t];
        for (int i = 0; i < chargerCount; i++) {
            cin >> chargers[i].x >> chargers[i].y >> chargers[i].range >> chargers[i].power;
        }
        int ax = 1, ay = 1, bx = 10, by = 10;
        int total = bestCharge(ax, ay, bx, by);
        for (int t = 0; t < moves; t++) {
            ax += dx[pathA[t]];
            ay += dy[pathA[t]];
            bx += dx[pathB[t]];
            by += dy[pathB[t]];
            total += bestCharge(ax, ay, bx, by);
        }
        cout << "#" << tc << " " << total << "\n";
    }
    return 0;
}
