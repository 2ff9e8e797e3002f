//! The words of messages. An AVR would copy them to its RAM, so there they have a section that stays in flash.

use ternion_core::text::PHRASES;

#[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.data"))]
static IN_FLASH: [u8; PHRASES.len()] = *PHRASES.first_chunk().unwrap();

#[cfg(target_arch = "avr")]
unsafe extern "C" {
    fn memcpy_P(to: *mut u8, from: *const u8, len: usize) -> *mut u8;
}

pub fn phrases(index: usize) -> u8 {
    let Some(place) = IN_FLASH.get(index) else { return 0 };
    core::cfg_select! {
        target_arch = "avr" => {
            let mut byte = 0;
            // SAFETY: the place is in flash, which avr-libc's function reads.
            unsafe { memcpy_P(&raw mut byte, place, 1) };
            byte
        }
        _ => *place,
    }
}
