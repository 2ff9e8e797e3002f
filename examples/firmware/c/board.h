#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void uart_put(uint8_t byte);
uint8_t uart_get(void);

/* The board calls this once the UART is ready. */
_Noreturn void serve(void);

#endif
