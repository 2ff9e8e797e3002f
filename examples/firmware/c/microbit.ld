MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS
{
  .text : { LONG(ORIGIN(RAM) + LENGTH(RAM)) KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
  .statics (NOLOAD) : { *(.data .data.* .bss .bss.* COMMON) } > RAM
  /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.statics) == 0, "the start-up code initialises no statics")
