#include <iostream>
#include <string>

int main() {
    int side, props, total = 0;
    char way;
    std::string finds;
    std::cin >> side >> way >> props;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            int gold;
            std::cin >> gold;
            if (col != (way == 'L' ? side - 1 - row : row)) continue;
            total += gold;
            finds += (row ? " " : "") + std::to_string(gold);
        }
    }
    std::cout << total << '\n' << finds << '\n';
}
