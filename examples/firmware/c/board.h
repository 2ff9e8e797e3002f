#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

/* The UART has dropped a byte, or received one that was damaged. */
enum { UART_LOST = -1 };

void uart_put(uint8_t byte);
/* The next byte, or UART_LOST. */
int uart_get(void);

/* The board calls this once the UART is ready. */
_Noreturn void serve(void);

#endif
