/* An Arduino Uno under simavr, with its serial port on standard input and output.
 *
 *   simulator IMAGE.elf [INDEX OF A BYTE TO DAMAGE]
 *
 * Input arrives at the line's own speed, ready or not, as it does from a terminal. When it ends and the chip has
 * gone quiet, the flash, the statics and the deepest stack are printed to standard error, in bytes. */

#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

enum {
    HERTZ = 16000000,
    CYCLES_A_BYTE = 1360, /* Ten bits at 117,647 baud. */
    QUIET_CYCLES = 2 * HERTZ,
    RAM_START = 0x100,
    RAM_END = 0x900,
    STATUS = 0xC0,
    CONTROL = 0xC1,
    DATA = 0xC6,
    RECEIVED = 1 << 7,
    FRAMING_ERROR = 1 << 4,
    OVERRUN = 1 << 3,
    RECEIVER_ON = 1 << 4,
    INTERRUPT_ON_RECEIVE = 1 << 7,
    WAITING_ROOM = 3, /* Two in the buffer, and one in the shift register. */
};

/* simavr's receiver holds 64 bytes and hands them over at its own pace, so the chip's is modelled here. */
static struct {
    uint8_t byte, errors;
} waiting[WAITING_ROOM];
static int waiting_count;
static avr_int_vector_t *receive_vector;
static avr_cycle_count_t last_traffic;

static void show_receiver(avr_t *avr) {
    bool interrupts = waiting_count && avr->data[CONTROL] & INTERRUPT_ON_RECEIVE;
    if (interrupts) avr_raise_interrupt(avr, receive_vector);
    else avr_clear_interrupt(avr, receive_vector);
}

static uint8_t read_status(avr_t *avr, avr_io_addr_t address, void *context) {
    (void)context;
    uint8_t others = avr->data[address] & ~(RECEIVED | FRAMING_ERROR | OVERRUN);
    return others | (waiting_count ? RECEIVED | waiting[0].errors : 0);
}

static uint8_t read_data(avr_t *avr, avr_io_addr_t address, void *context) {
    (void)avr, (void)address, (void)context;
    uint8_t byte = waiting[0].byte;
    for (int i = 1; i < waiting_count; i++) waiting[i - 1] = waiting[i];
    waiting_count -= waiting_count > 0;
    return byte;
}

static void receive(uint8_t byte, bool is_damaged) {
    bool is_full = waiting_count == WAITING_ROOM;
    waiting_count += !is_full;
    waiting[waiting_count - 1].byte = is_damaged ? byte ^ 1 : byte;
    waiting[waiting_count - 1].errors = (is_full ? OVERRUN : 0) | (is_damaged ? FRAMING_ERROR : 0);
}

static void send(avr_irq_t *irq, uint32_t byte, void *avr) {
    (void)irq;
    last_traffic = ((avr_t *)avr)->cycle;
    putchar((int)byte);
}

static avr_t *start(const char *path, elf_firmware_t *image) {
    avr_t *avr = avr_make_mcu_by_name("atmega328p");
    /* simavr reports on standard output, which is the serial port. */
    int port = dup(STDOUT_FILENO);
    if (!avr || !freopen("/dev/null", "w", stdout) || elf_read_firmware(path, image)) return NULL;
    avr_init(avr);
    image->frequency = HERTZ;
    avr_load_firmware(avr, image);
    fflush(stdout);
    dup2(port, STDOUT_FILENO);

    uint32_t no_printing_or_sleeping = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_printing_or_sleeping);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), send, avr);
    for (avr_io_t *io = avr->io_port; io; io = io->next) {
        if (io->irq_ioctl_get == AVR_IOCTL_UART_GETIRQ('0')) receive_vector = &((avr_uart_t *)io)->rxc;
    }
    avr->io[AVR_DATA_TO_IO(STATUS)].r.c = read_status;
    avr->io[AVR_DATA_TO_IO(DATA)].r.c = read_data;
    return receive_vector ? avr : NULL;
}

int main(int argc, char **argv) {
    elf_firmware_t image = {0};
    avr_t *avr = argc > 1 ? start(argv[1], &image) : NULL;
    if (!avr) {
        fputs("error: the image could not be loaded\n", stderr);
        return 2;
    }
    long until_damage = argc > 2 ? atol(argv[2]) : -1;
    unsigned statics = image.datasize + image.bsssize, lowest = RAM_END - 1;
    uint8_t low_byte = avr->data[R_SPL];
    bool has_input = true;
    while (has_input || avr->cycle - last_traffic < QUIET_CYCLES) {
        for (avr_cycle_count_t end = avr->cycle + CYCLES_A_BYTE; avr->cycle < end;) {
            if (waiting_count || receive_vector->pending) show_receiver(avr);
            int state = avr_run(avr);
            /* The pointer's high byte is set first, so it counts only once the low byte has changed. */
            unsigned pointer = avr->data[R_SPL] | avr->data[R_SPH] << 8;
            if (avr->data[R_SPL] != low_byte && pointer < lowest) lowest = pointer;
            low_byte = avr->data[R_SPL];
            if (state == cpu_Crashed || state == cpu_Done || lowest + 1 < RAM_START + statics) {
                fputs("error: the chip has crashed, or its stack has reached its statics\n", stderr);
                return 2;
            }
        }
        fflush(stdout);
        /* A chip that has long been idle need not keep a processor busy. */
        int patience_ms = avr->cycle - last_traffic > QUIET_CYCLES;
        struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
        if (has_input && avr->data[CONTROL] & RECEIVER_ON && poll(&input, 1, patience_ms) > 0) {
            uint8_t byte;
            has_input = read(STDIN_FILENO, &byte, 1) == 1;
            if (has_input) receive(byte, until_damage-- == 0);
            last_traffic = avr->cycle;
        }
    }
    fprintf(stderr, "%u %u %u\n", (unsigned)image.flashsize, statics, RAM_END - 1 - lowest);
    return 0;
}
