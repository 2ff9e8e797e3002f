//! Gives the linker the board's memory map and the runtime's script.

fn main() {
    let board = match std::env::var("CARGO_CFG_TARGET_ARCH").as_deref() {
        Ok("arm") => "microbit",
        Ok("riscv32") => "riscv",
        Ok("avr") => {
            // The linker is avr-gcc, which compiles this too.
            println!("cargo::rustc-link-arg-bins=-Os");
            println!("cargo::rustc-link-arg-bins=-lc");
            println!("cargo::rustc-link-arg-bins={}/uno/interrupt.c", env!("CARGO_MANIFEST_DIR"));
            return println!("cargo::rerun-if-changed=uno/interrupt.c");
        }
        _ => return,
    };
    println!("cargo::rustc-link-search={}/memory/{board}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=memory");
}
