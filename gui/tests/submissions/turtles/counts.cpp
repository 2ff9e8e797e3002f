#include <cstdio>

static char boxes[500005];

int main() {
    int total;
    if (std::scanf("%d %500004s", &total, boxes) != 2) return 0;
    int grid[10] = {0};
    int held = 0, opened = 0;
    while (true) {
        while (held < 9 && opened < total) {
            grid[boxes[opened] - '0']++;
            opened++;
            held++;
        }
        int pairs = 0;
        for (int colour = 0; colour < 10; colour++) {
            pairs += grid[colour] / 2;
            grid[colour] %= 2;
        }
        if (pairs == 0 && held == 9) {
            total += 10;
            held = 0;
            for (int colour = 0; colour < 10; colour++) grid[colour] = 0;
        } else if (pairs > 0) {
            total += pairs;
            held -= 2 * pairs;
            if (held == 0) total += 8;
        } else {
            break;
        }
    }
    std::printf("%d\n", total);
    return 0;
}
