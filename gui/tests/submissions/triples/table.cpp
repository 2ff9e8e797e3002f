#include <cstdio>
#include <cstring>

static signed char known[1594323];
static int power[14];
static int count[2][14];

static int pack(int *hand, int key) {
    if (known[key] >= 0) return known[key];
    int low = 1;
    while (low <= 13 && hand[low] == 0) low++;
    if (low > 13) return 0;
    hand[low]--;
    int best = pack(hand, key - power[low]);
    for (int middle = low; middle <= 13; middle++) {
        if (hand[middle] == 0) continue;
        hand[middle]--;
        for (int high = middle; high <= 13 && high < low + middle; high++) {
            if (hand[high] == 0) continue;
            hand[high]--;
            int with = 1 + pack(hand, key - power[low] - power[middle] - power[high]);
            if (with > best) best = with;
            hand[high]++;
        }
        hand[middle]++;
    }
    hand[low]++;
    known[key] = static_cast<signed char>(best);
    return best;
}

int main() {
    std::memset(known, -1, sizeof known);
    power[1] = 1;
    for (int value = 2; value <= 13; value++) power[value] = power[value - 1] * 3;
    int size;
    while (std::scanf("%d", &size) == 1 && size != 0) {
        std::memset(count, 0, sizeof count);
        for (int place = 0; place < size; place++) {
            int card;
            if (std::scanf("%d", &card) != 1) return 0;
            count[place % 2][card]++;
        }
        int score[2] = {0, 0};
        for (int player = 0; player < 2; player++) {
            int key = 0;
            for (int value = 1; value <= 13; value++) {
                score[player] += 10 * (count[player][value] / 3);
                count[player][value] %= 3;
                key += count[player][value] * power[value];
            }
            score[player] += pack(count[player], key);
        }
        std::puts(score[0] > score[1] ? "1" : score[0] < score[1] ? "2" : "0");
    }
    return 0;
}
