/* An Arduino Uno under simavr, with an SSD1306 on its I2C bus and buttons on port D.
 *
 *   breadboard IMAGE.elf
 *
 * It obeys lines of standard input: `low PIN`, `high PIN`, `wait MICROSECONDS`, and `show 0`, which prints the
 * screen as 64 lines of `#` and `.`. */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <simavr/avr_ioport.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

#include <simavr/parts/ssd1306_virt.h>

enum { CYCLES_A_MICROSECOND = 16, WIDTH = 128, HEIGHT = 64 };

static ssd1306_t screen;

/* On the usual boards the picture is upright once the rows and the columns are both mirrored. */
static bool is_lit(int x, int y) {
    if (ssd1306_get_flag(&screen, SSD1306_FLAG_SEGMENT_REMAP_0)) x = WIDTH - 1 - x;
    if (ssd1306_get_flag(&screen, SSD1306_FLAG_COM_SCAN_NORMAL)) y = HEIGHT - 1 - y;
    bool is_set = screen.vram[y / 8][x] >> y % 8 & 1;
    return ssd1306_get_flag(&screen, SSD1306_FLAG_DISPLAY_ON) &&
           is_set != ssd1306_get_flag(&screen, SSD1306_FLAG_DISPLAY_INVERTED);
}

static void show(FILE *output) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) fputc(is_lit(x, y) ? '#' : '.', output);
        fputc('\n', output);
    }
    fflush(output);
}

static bool run_for(avr_t *avr, unsigned microseconds) {
    avr_cycle_count_t end = avr->cycle + (avr_cycle_count_t)microseconds * CYCLES_A_MICROSECOND;
    while (avr->cycle < end) {
        int state = avr_run(avr);
        if (state == cpu_Crashed || state == cpu_Done) return false;
    }
    return true;
}

int main(int argc, char **argv) {
    /* simavr reports on standard output. */
    FILE *output = fdopen(dup(STDOUT_FILENO), "w");
    elf_firmware_t image = {0};
    avr_t *avr = avr_make_mcu_by_name("atmega328p");
    if (argc != 2 || !output || !avr || !freopen("/dev/null", "w", stdout) || elf_read_firmware(argv[1], &image)) {
        fputs("error: the image could not be loaded\n", stderr);
        return 2;
    }
    avr_init(avr);
    image.frequency = CYCLES_A_MICROSECOND * 1000000;
    avr_load_firmware(avr, &image);
    ssd1306_init(avr, &screen, WIDTH, HEIGHT);
    ssd1306_wiring_t unused_reset = {.reset = {'B', 0}};
    ssd1306_connect_twi(&screen, &unused_reset);

    char verb[8];
    for (unsigned number; scanf("%7s %u", verb, &number) == 2;) {
        if (strcmp(verb, "show") == 0) {
            show(output);
        } else if (strcmp(verb, "wait") != 0) {
            avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), (int)number), strcmp(verb, "high") == 0);
        } else if (!run_for(avr, number)) {
            fputs("error: the chip has crashed\n", stderr);
            return 2;
        }
    }
    return 0;
}
