/* The three judge programs, speaking the same serial protocol as the Rust firmware. */

#include "board.h"
#include "ternion.h"

enum { BLOCK = 32, READY = 0x06, END = 0x04, ENQUIRY = 0x05, ESCAPE = 0x10, MAX_ARMIES = 5000 };

/* CRC-16/XMODEM of the bytes that have gone each way since the last ENQUIRY. */
static uint16_t received_sum, sent_sum;

static void add_to_sum(uint16_t *sum, uint8_t byte) {
    *sum ^= (uint16_t)(byte << 8);
    for (int bit = 0; bit < 8; bit++) *sum = (uint16_t)(*sum << 1 ^ (*sum & 0x8000 ? 0x1021 : 0));
}

static void put(uint8_t byte) {
    add_to_sum(&sent_sum, byte);
    uart_put(byte);
}

static int get(void) {
    int byte = uart_get();
    if (byte != UART_LOST) add_to_sum(&received_sum, (uint8_t)byte);
    return byte;
}

static void send_checksums(void) {
    uint32_t both = (uint32_t)received_sum << 16 | sent_sum;
    received_sum = sent_sum = 0;
    for (int shift = 24; shift >= 0; shift -= 8) put((uint8_t)(both >> shift));
}

static void print(const char *text) {
    while (*text) put((uint8_t)*text++);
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

enum { INPUT_ENDS = -2 };

/* The next byte of input, UART_LOST or INPUT_ENDS. `awaited` counts what is left of the block asked for. */
static int receive(int *awaited) {
    if (*awaited == 0) {
        put(READY);
        *awaited = BLOCK;
    }
    int first = get();
    int byte = first == ESCAPE ? get() : first;
    *awaited = first == '\n' || first == '\r' || byte == UART_LOST ? 0 : *awaited - 1;
    return first == END ? INPUT_ENDS : byte;
}

/* Says so at once, since what was lost may have been the end of the input. */
static void abandon(void) {
    print("error: a byte was lost or damaged on the line: end the input, and send it again\n");
    for (int awaited = 0; receive(&awaited) != INPUT_ENDS;) {}
}

static void job(uint32_t puzzle) {
    TernionReader reader;
    if (ternion_reader_init(&reader, puzzle, MAX_ARMIES) != TERNION_STATUS_OK) {
        print("a Triples, b Maximus, c Turtles. Ctrl-D ends the input.\n");
        return;
    }
    TernionOnCase on_case = puzzle == TERNION_PUZZLE_MAXIMUS ? print_count : print_number;
    for (int awaited = 0, next; (next = receive(&awaited)) != INPUT_ENDS;) {
        if (next == UART_LOST) {
            abandon();
            return;
        }
        /* After an error the reader ignores the rest, and reports it again at the end. */
        uint8_t byte = (uint8_t)next;
        ternion_reader_push(&reader, &byte, 1, on_case, NULL);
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
        int letter = get();
        if (letter == UART_LOST) abandon();
        else if (letter == ENQUIRY) send_checksums();
        else job((uint32_t)(letter - 'a'));
    }
}
