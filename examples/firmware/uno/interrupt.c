/* The receive interrupt's entry, which saves every register that Rust may use. */

#include <avr/interrupt.h>

void on_receive(void);

ISR(USART_RX_vect) { on_receive(); }
