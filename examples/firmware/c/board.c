/* Start-up and the UART of the BBC micro:bit v1. */

#include "board.h"

#include <stdbool.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define CLOCK(offset) REGISTER(0x40000000u + (offset))
#define UART(offset) REGISTER(0x40002000u + (offset))
#define TIMER(offset) REGISTER(0x40008000u + (offset))
#define GPIO(offset) REGISTER(0x50000000u + (offset))
#define PROCESSOR(offset) REGISTER(0xE000E000u + (offset))

enum { HFCLKSTART = 0x000, HFCLKSTARTED = 0x100 };
enum { STARTRX = 0x000, STARTTX = 0x008, RXDRDY = 0x108, TXDRDY = 0x11C, ERROR = 0x124, INTENSET = 0x304 };
enum { ERRORSRC = 0x480, ENABLE = 0x500, PSELTXD = 0x50C, PSELRXD = 0x514, RXD = 0x518, TXD = 0x51C, BAUDRATE = 0x524 };
enum { START = 0x000, SHORTS = 0x200, COMPARE = 0x540, OUTSET = 0x508, DIRSET = 0x518, PIN_CNF = 0x700 };
enum { UNMASK = 0x100, MASK = 0x180, AIRCR = 0xD0C, RESTART = 0x05FA0004 };
enum { TX_PIN = 24, RX_PIN = 25, PULL_UP = 3 << 2, BAUD_115200 = 0x01D7E000, ON_RXDRDY_AND_ERROR = 1 << 2 | 1 << 9 };
enum { UART_INTERRUPT = 2, INBOX = 128 };

/* What has arrived, and perhaps a loss after it. The interrupt moves only `added`, and uart_get only `taken`. */
static volatile uint8_t inbox[INBOX], added, taken;
static volatile bool then_lost;

void uart_put(uint8_t byte) {
    UART(TXD) = byte;
    while (!UART(TXDRDY)) {}
    UART(TXDRDY) = 0;
}

int uart_get(void) {
    for (;;) {
        bool is_lost = then_lost;
        PROCESSOR(UNMASK) = 1u << UART_INTERRUPT;
        if (taken != added) {
            uint8_t byte = inbox[taken % INBOX];
            taken++;
            return byte;
        }
        if (is_lost) {
            then_lost = false;
            return UART_LOST;
        }
    }
}

/* While the inbox is full, bytes wait in the UART, whose own flag says if that overflows. */
static void on_uart(void) {
    if (then_lost || (uint8_t)(added - taken) == INBOX) {
        PROCESSOR(MASK) = 1u << UART_INTERRUPT;
    } else if (UART(ERROR)) {
        uint32_t flags = UART(ERRORSRC);
        UART(ERROR) = 0;
        UART(ERRORSRC) = flags; /* Writing a flag clears it. */
        then_lost = true;
    } else if (UART(RXDRDY)) {
        UART(RXDRDY) = 0;
        inbox[added % INBOX] = (uint8_t)UART(RXD);
        added++;
    }
}

static void on_hard_fault(void) {
    for (const char *text = "\nerror: the board crashed, and restarts\n"; *text; text++) uart_put((uint8_t)*text);
    PROCESSOR(AIRCR) = RESTART;
    for (;;) {}
}

void reset(void) {
    extern volatile uint8_t statics[], statics_size[], data[], data_size[], data_in_flash[];
    for (uintptr_t i = 0; i < (uintptr_t)statics_size; i++) statics[i] = 0;
    for (uintptr_t i = 0; i < (uintptr_t)data_size; i++) data[i] = data_in_flash[i];
    /* The chip starts on an RC oscillator that may be 5% off, which is too much for a UART. */
    CLOCK(HFCLKSTART) = 1;
    while (!CLOCK(HFCLKSTARTED)) {}
    GPIO(OUTSET) = 1u << TX_PIN;
    GPIO(DIRSET) = 1u << TX_PIN;
    GPIO(PIN_CNF + 4 * RX_PIN) = PULL_UP;
    UART(PSELTXD) = TX_PIN;
    UART(PSELRXD) = RX_PIN;
    UART(BAUDRATE) = BAUD_115200;
    UART(ENABLE) = 4;
    UART(STARTTX) = 1;
    UART(STARTRX) = 1;
    UART(INTENSET) = ON_RXDRDY_AND_ERROR;
    /* QEMU looks for serial input only when something wakes it, as a timer does. */
    TIMER(COMPARE) = 1000;
    TIMER(SHORTS) = 1;
    TIMER(START) = 1;
    serve();
}

/* From the second vector on: the linker script gives the first, which is the stack. */
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {
    reset, [2] = on_hard_fault, [15 + UART_INTERRUPT] = on_uart,
};
