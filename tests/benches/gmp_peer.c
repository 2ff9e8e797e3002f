/* Maximus on GMP, as a strong contestant would write it. It serves only as a benchmark's peer.
 *
 * Queries are sorted. Each gap between them is a balanced product tree of 2x2 matrices, whose leaves
 * fold as many armies as fit a machine word. Only a vector is carried along the left edge. */

#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAF = 40, MOST_QUERIES = 1000 }; /* 2.74^40 is under 2^64. */

static char *composite;

/* m = the steps of the armies above `after` and up to `last`, row by row. */
static void product(mpz_t m[4], int after, int last) {
    if (last - after <= LEAF) {
        unsigned long a = 1, b = 0, c = 0, d = 1;
        for (int army = after + 1; army <= last; army++) {
            unsigned long x = 2 * (a + c), y = 2 * (b + d);
            if (composite[army]) c = a, d = b, a = x, b = y;
            else a = c, b = d, c = x, d = y;
        }
        mpz_set_ui(m[0], a), mpz_set_ui(m[1], b), mpz_set_ui(m[2], c), mpz_set_ui(m[3], d);
        return;
    }
    int middle = after + ((last - after + LEAF - 1) / LEAF / 2) * LEAF;
    mpz_t low[4], high[4];
    for (int i = 0; i < 4; i++) mpz_inits(low[i], high[i], NULL);
    product(low, after, middle);
    product(high, middle, last);
    for (int i = 0; i < 4; i++) {
        mpz_mul(m[i], high[i & 2], low[i & 1]);
        mpz_addmul(m[i], high[i | 1], low[i | 2]);
    }
    for (int i = 0; i < 4; i++) mpz_clears(low[i], high[i], NULL);
}

static void advance(mpz_t u, mpz_t v, int after, int last) {
    if (last - after > LEAF && after < last / 2) {
        advance(u, v, after, last / 2);
        after = last / 2;
    }
    mpz_t m[4];
    mpz_inits(m[0], m[1], m[2], m[3], NULL);
    product(m, after, last);
    mpz_mul(m[0], m[0], u), mpz_addmul(m[0], m[1], v);
    mpz_mul(m[2], m[2], u), mpz_addmul(m[2], m[3], v);
    mpz_swap(u, m[0]), mpz_swap(v, m[2]);
    mpz_clears(m[0], m[1], m[2], m[3], NULL);
}

static int queries[MOST_QUERIES], order[MOST_QUERIES];
static char *answers[MOST_QUERIES];

static int by_query(const void *a, const void *b) { return queries[*(const int *)a] - queries[*(const int *)b]; }

int main(int argc, char **argv) {
    FILE *input = argc > 1 ? fopen(argv[1], "r") : stdin;
    int count = 0, done = 0;
    while (input && count < MOST_QUERIES && fscanf(input, "%d", &queries[count]) == 1 && queries[count] > 0) {
        order[count] = count;
        count++;
    }
    if (count == 0) return 1;
    qsort(order, count, sizeof *order, by_query);
    int most = queries[order[count - 1]];
    composite = calloc(most + 1, 1);
    for (int p = 2; p * p <= most; p++)
        if (!composite[p])
            for (int multiple = p * p; multiple <= most; multiple += p) composite[multiple] = 1;

    mpz_t u, v, moves;
    mpz_init(u), mpz_init_set_ui(v, 1), mpz_init(moves);
    for (int i = 0; i < count; i++) {
        if (i > 0 && queries[order[i]] == done) {
            answers[order[i]] = answers[order[i - 1]];
            continue;
        }
        advance(u, v, done, queries[order[i]]);
        done = queries[order[i]];
        mpz_add(moves, u, v), mpz_sub_ui(moves, moves, 1);
        answers[order[i]] = mpz_get_str(NULL, 10, moves);
    }
    setvbuf(stdout, malloc(1 << 16), _IOFBF, 1 << 16);
    for (int i = 0; i < count; i++) puts(answers[i]);
    return 0;
}
