//! Writes the JavaScript for a wasm module. As a crate of the workspace it always matches the module's wasm-bindgen.

mod arranging;
mod likeness;

use std::path::Path;

use anyhow::bail;

fn main() -> anyhow::Result<()> {
    let [_, module, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: ivyholm-bind MODULE.wasm FOLDER NAME");
    };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(module).out_name(name).web(true)?.omit_default_module_path(true);
    bindings.remove_name_section(true).remove_producers_section(true).generate(folder)?;

    let [module, script] = [format!("{name}_bg.wasm"), format!("{name}.js")].map(|file| Path::new(folder).join(file));
    let arranged = arranging::arrange(&std::fs::read(&module)?, std::fs::read_to_string(&script)?)?;
    std::fs::write(module, arranged.module)?;
    Ok(std::fs::write(script, arranged.script)?)
}
