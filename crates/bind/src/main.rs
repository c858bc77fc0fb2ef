//! Writes the JavaScript for a wasm module. As a crate of the workspace it always matches the module's wasm-bindgen.

use anyhow::bail;

fn main() -> anyhow::Result<()> {
    let [_, module, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: ivyholm-bind MODULE.wasm FOLDER NAME");
    };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(module).out_name(name).web(true)?.omit_default_module_path(true);
    bindings.remove_name_section(true).remove_producers_section(true).generate(folder)
}
