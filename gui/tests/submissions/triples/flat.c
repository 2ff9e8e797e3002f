#include <stdio.h>
#include <stdlib.h>

static signed char known[1594323];

static int best(int *count) {
    int key = 0, most = 0, low = 1;
    for (int value = 1; value <= 13; value++) key = 3 * key + count[value];
    if (key == 0 || known[key]) return key ? known[key] - 1 : 0;
    while (!count[low]) low++;
    count[low]--;
    most = best(count);
    for (int middle = low; middle <= 13; middle++) {
        if (!count[middle]) continue;
        count[middle]--;
        for (int high = middle; high <= 13 && high <= low + middle; high++) {
            if (!count[high]) continue;
            count[high]--;
            int with = 1 + best(count);
            count[high]++;
            if (with > most) most = with;
        }
        count[middle]++;
    }
    count[low]++;
    known[key] = most + 1;
    return most;
}

int main(void) {
    int size, card;
    while (scanf("%d", &size) == 1 && size) {
        int count[2][14] = {{0}}, score[2] = {0};
        for (int i = 0; i < size && scanf("%d", &card) == 1; i++) {
            if (++count[i & 1][card] == 3) count[i & 1][card] = 0, score[i & 1] += 100;
        }
        int lead = score[0] + best(count[0]) - score[1] - best(count[1]);
        printf("%d\n", lead > 0 ? 1 : lead < 0 ? 2 : 0);
    }
    return EXIT_SUCCESS;
}
