MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS
{
  .text : { LONG(ORIGIN(RAM) + LENGTH(RAM)) KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > FLASH
  .statics (NOLOAD) : { statics = .; *(.bss .bss.* COMMON) } > RAM
  .data : { data = .; *(.data .data.*) } > RAM AT > FLASH
  /DISCARD/ : { *(.ARM.exidx*) }
}

statics_size = SIZEOF(.statics);
data_size = SIZEOF(.data);
data_in_flash = LOADADDR(.data);
