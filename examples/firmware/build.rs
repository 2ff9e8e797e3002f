//! Gives the linker the board's memory map and the runtime's script.

fn main() {
    let board = match std::env::var("CARGO_CFG_TARGET_ARCH").as_deref() {
        Ok("arm") => "microbit",
        Ok("riscv32") => "riscv",
        _ => return,
    };
    println!("cargo::rustc-link-search={}/memory/{board}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=memory");
}
