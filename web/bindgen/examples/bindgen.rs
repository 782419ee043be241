//! `bindgen WASM FOLDER NAME` does the work of `wasm-bindgen --target web`.
//!
//! As an example and not a binary, it leaves `cargo install --git` one program to find.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [wasm, folder, name] = &arguments[..] else { bail!("usage: bindgen WASM FOLDER NAME") };
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}
