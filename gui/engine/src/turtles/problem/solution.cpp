// Every box that is opened ends up with the buyer, so the answer is the boxes bought and earned.
#include <array>
#include <iostream>
#include <string>

// Luogu gives the boxes first.
constexpr bool LUOGU = false;

int main() {
    std::string first, second;
    std::cin >> first >> second;
    const std::string& boxes = LUOGU ? first : second;
    std::size_t total = std::stoul(LUOGU ? second : first), opened = 0;
    std::array<int, 10> grid{};
    for (int held = 0; opened < total && opened < boxes.size();) {
        for (; held < 9 && opened < total && opened < boxes.size(); held++) grid[boxes[opened++] - '0']++;
        held = 0;
        for (int& count : grid) {
            total += count / 2;
            count %= 2;
            held += count;
        }
        if (held == 0) total += 8;
        if (held == 9) {
            total += 10;
            held = 0;
            grid = {};
        }
    }
    std::cout << total << '\n';
}
