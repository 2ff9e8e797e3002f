//! Links the unwinder in. Loading it as a shared library takes longer than a small input takes to solve.

fn main() {
    let has = |key, value| std::env::var(key).is_ok_and(|list| list.split(',').any(|item| item == value));
    let is_static = has("CARGO_CFG_TARGET_FEATURE", "crt-static");
    if has("CARGO_CFG_TARGET_OS", "linux") && has("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
