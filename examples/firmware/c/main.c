/* The three judge programs, speaking the same serial protocol as the Rust firmware. */

#include "board.h"
#include "ternion.h"

enum { BLOCK = 32, READY = 0x06, END = 0x04, ESCAPE = 0x10, MAX_ARMIES = 5000 };

static void print(const char *text) {
    while (*text) uart_put((uint8_t)*text++);
}

static void print_line(const char *lead, const char *text) {
    print(lead);
    print(text);
    print("\n");
}

static void print_number(void *context, uint64_t number) {
    (void)context;
    char digits[21];
    char *first = &digits[20];
    *first = '\0';
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    print_line("", first);
}

static void print_count(void *context, uint64_t armies) {
    (void)context;
    uint32_t limbs[TERNION_MAXIMUS_LIMBS(MAX_ARMIES)];
    char digits[TERNION_MAXIMUS_CHARS(MAX_ARMIES)];
    TernionStatus status = ternion_maximus_count((uint32_t)armies, NULL, limbs, TERNION_MAXIMUS_LIMBS(MAX_ARMIES),
                                                 digits, sizeof digits);
    print_line("", status == TERNION_STATUS_OK ? digits : "error: no room for the count");
}

/* Returns whether this was the last block of the input. */
static bool receive(uint8_t *block, size_t *len) {
    uart_put(READY);
    for (*len = 0; *len < BLOCK;) {
        uint8_t byte = uart_get();
        if (byte == END) return true;
        block[(*len)++] = byte == ESCAPE ? uart_get() : byte;
        if (byte == '\n' || byte == '\r') break;
    }
    return false;
}

static void job(uint32_t puzzle) {
    TernionReader reader;
    if (ternion_reader_init(&reader, puzzle, MAX_ARMIES) != TERNION_STATUS_OK) {
        print("a Triples, b Maximus, c Turtles. Ctrl-D ends the input.\n");
        return;
    }
    TernionOnCase on_case = puzzle == TERNION_PUZZLE_MAXIMUS ? print_count : print_number;
    for (bool is_last = false; !is_last;) {
        uint8_t block[BLOCK];
        size_t len;
        is_last = receive(block, &len);
        /* After an error the reader ignores the rest, and reports it again at the end. */
        ternion_reader_push(&reader, block, len, on_case, NULL);
    }
    TernionStatus status = ternion_reader_finish(&reader, on_case, NULL);

    char message[TERNION_MESSAGE_CHARS];
    for (size_t i = 0; ternion_reader_note(&reader, i, message, sizeof message) == TERNION_STATUS_OK; i++) {
        print_line("note: ", message);
    }
    if (status != TERNION_STATUS_OK && ternion_reader_error(&reader, message, sizeof message) == TERNION_STATUS_OK) {
        print_line("error: ", message);
    }
}

_Noreturn void serve(void) {
    for (;;) {
        print("> ");
        job((uint32_t)(uart_get() - 'a'));
    }
}
