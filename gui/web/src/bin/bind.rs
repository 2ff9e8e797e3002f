//! Writes a module's JavaScript bindings. The `wasm-bindgen` program would do, but only at exactly the version in
//! `Cargo.lock`, which this has with nothing to install.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bind MODULE FOLDER".into());
    };
    let mut bindings = Bindgen::new();
    bindings.web(true)?.typescript(true).remove_name_section(true);
    Ok(bindings.input_path(module).out_name("ternion").generate(folder)?)
}
