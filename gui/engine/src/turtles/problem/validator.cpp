#include <bitset>

#include "strict.h"

// Luogu gives the boxes first, and has narrower limits.
constexpr bool LUOGU = false;

// After a round, the grid holds just the colours that it had an odd number of.
static void require_the_game_to_end(const std::string& boxes, std::size_t total) {
    std::bitset<10> odd;
    for (std::size_t opened = 0; opened < total;) {
        std::size_t held = odd.count();
        for (; held < 9 && opened < total; held++) {
            require(opened < boxes.size(), "enough boxes for every gift");
            odd.flip(boxes[opened++] - '0');
        }
        total += odd.count() == 9 ? 10 : (held - odd.count()) / 2 + (odd.none() ? 8 : 0);
        if (odd.count() == 9) odd.reset();
    }
}

int main() {
    const int first = LUOGU ? 0 : number(1, 500000, '\n');
    const std::string boxes = digits('\n');
    const int bought = LUOGU ? number(10, 100000, '\n') : first;
    require(boxes.size() >= (LUOGU ? 200 : 1) && boxes.size() <= 500000, "a number of boxes within the limits");
    require_the_game_to_end(boxes, bought);
    return finish();
}
