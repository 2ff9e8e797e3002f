# The judge programs in C, for the BBC micro:bit v1.

ROOT := ../../..
TARGET := thumbv6m-none-eabi
LIBRARY := $(ROOT)/target/$(TARGET)/firmware/libternion_capi.a
IMAGE := $(ROOT)/target/c-firmware/microbit.elf

CFLAGS := -mcpu=cortex-m0 -mthumb -Os -std=c11 -ffreestanding -Wall -Wextra -Wpedantic -Werror -I$(ROOT)/core/capi
LDFLAGS := -nostdlib -T microbit.ld -Wl,--gc-sections -Wl,-z,noexecstack
# Keeps every function of the library, so that the no-panic proof covers them all. Leave this out of a
# real build, and the linker drops what you don't call.
KEEP_ALL := $(addprefix -u ,$(shell sed -n 's/^[A-Za-z].*[ *]\(ternion_[a-z_]*\).*/\1/p' $(ROOT)/core/capi/ternion.h))

$(IMAGE): main.c board.c board.h microbit.ld $(LIBRARY)
	mkdir -p $(@D)
	arm-none-eabi-gcc $(CFLAGS) $(LDFLAGS) $(KEEP_ALL) main.c board.c $(LIBRARY) -lgcc -o $@

.PHONY: always
$(LIBRARY): always
	cargo build --quiet --locked --package ternion-capi --profile firmware --target $(TARGET) \
		--target-dir $(ROOT)/target --features prove-no-panic
