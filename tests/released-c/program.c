/*
 * A program written against release 0.1.0, which uses everything in its header. It is frozen, as is the
 * copy of that header in include/: if it stops compiling or passing, somebody's program has too.
 */

#undef NDEBUG
#include <assert.h>
#include <stdalign.h>
#include <string.h>

#include "ternion.h"

#define OK(call) assert((call) == TERNION_STATUS_OK)
#define HAS_TYPE(value, pointer) static_assert(_Generic(&(value), pointer: true, default: false), #value)
#define FIELD(type, name, offset, pointer) \
    HAS_TYPE(((type *)0)->name, pointer);  \
    static_assert(offsetof(type, name) == (offset), #name)
#define LAYOUT(type, size, aligned_as) \
    static_assert(sizeof(type) == (size) && alignof(type) == alignof(aligned_as), #type)

static_assert(TERNION_PUZZLE_TRIPLES == 0 && TERNION_PUZZLE_MAXIMUS == 1 && TERNION_PUZZLE_TURTLES == 2, "puzzles");
static_assert(TERNION_MESSAGE_CHARS == 256 && TERNION_NONE == -1, "constants");
static_assert(TERNION_MAXIMUS_LIMBS(5000) == 756 && TERNION_MAXIMUS_CHARS(5000) == 2268, "sizes");
static_assert(TERNION_STATUS_OK == 0 && TERNION_STATUS_BAD_POINTER == 1 && TERNION_STATUS_SHORT_BUFFER == 2 &&
                  TERNION_STATUS_BAD_ARGUMENT == 3 && TERNION_STATUS_NO_MORE == 4 && TERNION_STATUS_BAD_INPUT == 5,
              "statuses");

LAYOUT(TernionStatus, 4, int32_t);
LAYOUT(TernionReader, 1024, uint64_t);
LAYOUT(TernionTriples, 128, uint64_t);
LAYOUT(TernionTurtles, 64, uint64_t);

LAYOUT(TernionMove, 8, uint32_t);
FIELD(TernionMove, army, 0, uint32_t *);
FIELD(TernionMove, from, 4, uint8_t *);
FIELD(TernionMove, to, 5, uint8_t *);

LAYOUT(TernionDrops, 92, uint32_t);
FIELD(TernionDrops, perfect, 0, uint32_t (*)[13]);
FIELD(TernionDrops, leftovers, 52, uint8_t (*)[13]);
FIELD(TernionDrops, common_count, 65, uint8_t *);
FIELD(TernionDrops, common, 66, uint8_t (*)[8][3]);

LAYOUT(TernionRules, 20, int32_t);
FIELD(TernionRules, pair, 0, int32_t *);
FIELD(TernionRules, distinct, 4, int32_t *);
FIELD(TernionRules, cleared, 8, int32_t *);
FIELD(TernionRules, line, 12, int32_t *);
FIELD(TernionRules, lucky, 16, int32_t *);

LAYOUT(TernionOpening, 40, uint64_t);
FIELD(TernionOpening, opened, 0, uint64_t *);
FIELD(TernionOpening, owed, 8, uint64_t *);
FIELD(TernionOpening, gift, 16, uint32_t *);
FIELD(TernionOpening, filled, 20, uint16_t *);
FIELD(TernionOpening, left, 22, uint16_t *);
FIELD(TernionOpening, grid, 24, int8_t (*)[9]);
FIELD(TernionOpening, ends_round, 33, bool *);

#define FUNCTION(name, ...) static_assert(_Generic(&(name), TernionStatus (*)(__VA_ARGS__): true, default: false), #name)
FUNCTION(ternion_maximus_count, uint32_t, const uint8_t *, uint32_t *, size_t, char *, size_t);
FUNCTION(ternion_maximus_distance, uint32_t, const uint8_t *, const uint8_t *, uint32_t *, size_t, char *, size_t);
FUNCTION(ternion_maximus_next_move, uint32_t, const uint8_t *, const uint8_t *, TernionMove *);
FUNCTION(ternion_maximus_position_after, uint32_t, const uint8_t *, const char *, size_t, uint32_t *, size_t, uint8_t *);
FUNCTION(ternion_reader_init, TernionReader *, uint32_t, uint32_t);
FUNCTION(ternion_reader_push, TernionReader *, const uint8_t *, size_t, TernionOnCase, void *);
FUNCTION(ternion_reader_finish, TernionReader *, void (*)(void *, uint64_t), void *);
FUNCTION(ternion_reader_note, const TernionReader *, size_t, char *, size_t);
FUNCTION(ternion_reader_error, const TernionReader *, char *, size_t);
FUNCTION(ternion_triples_init, TernionTriples *);
FUNCTION(ternion_triples_draw, TernionTriples *, uint32_t);
FUNCTION(ternion_triples_winner, const TernionTriples *, uint8_t *);
FUNCTION(ternion_triples_drops, const TernionTriples *, uint32_t, TernionDrops *);
FUNCTION(ternion_turtles_statement_rules, TernionRules *);
FUNCTION(ternion_turtles_init, TernionTurtles *, const TernionRules *, uint32_t);
FUNCTION(ternion_turtles_open, TernionTurtles *, uint32_t, TernionOpening *);

static void maximus(void) {
    enum { LIMBS = TERNION_MAXIMUS_LIMBS(100) };
    uint32_t limbs[LIMBS];
    char digits[TERNION_MAXIMUS_CHARS(100)];
    OK(ternion_maximus_count(100, NULL, limbs, LIMBS, digits, sizeof digits));
    assert(strcmp(digits, "1299510268586153115889930564780511199231") == 0);
    const uint8_t all_backwards[] = {1, 1, 1, 1};
    OK(ternion_maximus_count(4, all_backwards, limbs, LIMBS, digits, sizeof digits));
    assert(strcmp(digits, "43") == 0);
    assert(ternion_maximus_count(100, NULL, limbs, LIMBS, digits, 40) == TERNION_STATUS_SHORT_BUFFER);
    assert(ternion_maximus_count(100, NULL, NULL, LIMBS, digits, sizeof digits) == TERNION_STATUS_BAD_POINTER);

    uint8_t position[2];
    TernionMove next;
    OK(ternion_maximus_position_after(2, NULL, "2", 1, limbs, LIMBS, position));
    assert(position[0] == 0 && position[1] == 2);
    OK(ternion_maximus_distance(2, NULL, position, limbs, LIMBS, digits, sizeof digits));
    assert(strcmp(digits, "5") == 0);
    OK(ternion_maximus_next_move(2, NULL, position, &next));
    assert(next.army == 1 && next.from == 0 && next.to == 1);
    assert(ternion_maximus_position_after(2, NULL, "8", 1, limbs, LIMBS, position) == TERNION_STATUS_NO_MORE);
}

static void triples(void) {
    TernionTriples game;
    const uint8_t stock[] = {1, 2, 1, 2, 1, 2, 3, 1, 4, 2, 5, 3, 13};
    OK(ternion_triples_init(&game));
    for (size_t i = 0; i < sizeof stock; i++) OK(ternion_triples_draw(&game, stock[i]));
    assert(ternion_triples_draw(&game, 14) == TERNION_STATUS_BAD_ARGUMENT);

    const TernionTriples copy = game;
    uint8_t winner;
    TernionDrops drops;
    OK(ternion_triples_winner(&copy, &winner));
    OK(ternion_triples_drops(&copy, 1, &drops));
    assert(winner == 1 && drops.perfect[0] == 1 && drops.leftovers[12] == 1 && drops.common_count == 1);
    assert(drops.common[0][0] == 3 && drops.common[0][1] == 4 && drops.common[0][2] == 5);
}

static void turtles(void) {
    TernionRules rules;
    OK(ternion_turtles_statement_rules(&rules));
    assert(rules.pair == 1 && rules.distinct == 10 && rules.cleared == 8);
    assert(rules.line == TERNION_NONE && rules.lucky == TERNION_NONE);

    TernionTurtles game;
    TernionOpening opening;
    rules.pair = 0;
    OK(ternion_turtles_init(&game, &rules, 3));
    OK(ternion_turtles_open(&game, 4, &opening));
    assert(opening.opened == 1 && opening.owed == 2 && !opening.ends_round);
    OK(ternion_turtles_open(&game, 4, &opening));
    OK(ternion_turtles_open(&game, 7, &opening));
    assert(opening.opened == 3 && opening.owed == 0 && opening.ends_round && opening.gift == 0);
    assert(opening.filled == 7 && opening.left == 7 && opening.grid[2] == 7 && opening.grid[3] == TERNION_NONE);
    assert(ternion_turtles_open(&game, 1, &opening) == TERNION_STATUS_NO_MORE);
}

/* Appends two decimal digits for each case. */
static void append(void *context, uint64_t value) {
    uint64_t *cases = context;
    *cases = *cases * 100 + value;
}

static uint64_t cases_in(TernionReader *reader, uint32_t puzzle, const char *input, TernionStatus expected) {
    uint64_t cases = 0;
    OK(ternion_reader_init(reader, puzzle, 50));
    assert(ternion_reader_push(reader, (const uint8_t *)input, strlen(input), append, &cases) == expected);
    assert(ternion_reader_finish(reader, append, &cases) == expected);
    return cases;
}

static void text(void) {
    TernionReader reader;
    char message[TERNION_MESSAGE_CHARS];
    assert(cases_in(&reader, TERNION_PUZZLE_TURTLES, "9\n1123456789\n", TERNION_STATUS_OK) == 10);
    assert(ternion_reader_error(&reader, message, sizeof message) == TERNION_STATUS_NO_MORE);

    assert(cases_in(&reader, TERNION_PUZZLE_TRIPLES, "6\n1 3 1 4 1 6\n6\n3 1 4 1 6 1", TERNION_STATUS_OK) == 102);
    OK(ternion_reader_note(&reader, 0, message, sizeof message));
    assert(strstr(message, "line 4, column 12: ") == message);
    assert(ternion_reader_note(&reader, 1, message, sizeof message) == TERNION_STATUS_NO_MORE);

    assert(cases_in(&reader, TERNION_PUZZLE_MAXIMUS, "11\n50\n51\n", TERNION_STATUS_BAD_INPUT) == 1150);
    OK(ternion_reader_error(&reader, message, sizeof message));
    assert(strstr(message, "line 3, column 1: ") == message);
}

int main(void) {
    maximus();
    triples();
    turtles();
    text();
    return 0;
}
