/* Start-up and the UART of the BBC micro:bit v1. */

#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART(offset) REGISTER(0x40002000u + (offset))
#define TIMER(offset) REGISTER(0x40008000u + (offset))
#define GPIO(offset) REGISTER(0x50000000u + (offset))

enum { STARTRX = 0x000, STARTTX = 0x008, RXDRDY = 0x108, TXDRDY = 0x11C, ENABLE = 0x500 };
enum { PSELTXD = 0x50C, PSELRXD = 0x514, RXD = 0x518, TXD = 0x51C, BAUDRATE = 0x524 };
enum { START = 0x000, SHORTS = 0x200, COMPARE = 0x540, OUTSET = 0x508, DIRSET = 0x518, PIN_CNF = 0x700 };
enum { TX_PIN = 24, RX_PIN = 25, BAUD_115200 = 0x01D7E000 };

void uart_put(uint8_t byte) {
    UART(TXD) = byte;
    while (!UART(TXDRDY)) {}
    UART(TXDRDY) = 0;
}

uint8_t uart_get(void) {
    while (!UART(RXDRDY)) {}
    UART(RXDRDY) = 0;
    return (uint8_t)UART(RXD);
}

void reset(void) {
    GPIO(OUTSET) = 1u << TX_PIN;
    GPIO(DIRSET) = 1u << TX_PIN;
    GPIO(PIN_CNF + 4 * RX_PIN) = 0;
    UART(PSELTXD) = TX_PIN;
    UART(PSELRXD) = RX_PIN;
    UART(BAUDRATE) = BAUD_115200;
    UART(ENABLE) = 4;
    UART(STARTTX) = 1;
    UART(STARTRX) = 1;
    /* QEMU looks for serial input only when something wakes it, as a timer does. */
    TIMER(COMPARE) = 1000;
    TIMER(SHORTS) = 1;
    TIMER(START) = 1;
    serve();
}

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset};
