//! Rewrites a module so that it does the same and packs smaller.

use std::convert::Infallible;

use anyhow::{bail, ensure};
use wasm_encoder::reencode::{self, Reencode, utils};
use wasm_encoder::{CodeSection, FunctionSection, ImportSection, MemArg, Module};
use wasmparser::{CodeSectionReader, FunctionBody, FunctionSectionReader, Import, Imports, Parser, Payload, TypeRef};

use crate::likeness;

type Outcome<T = ()> = Result<T, reencode::Error<Infallible>>;

/// A module and the JavaScript that goes with it.
pub(crate) struct Arranged {
    pub(crate) module: Vec<u8>,
    pub(crate) script: String,
}

/// Puts like functions together, numbers the imports in the place of their hashes, and drops the hints of alignment.
pub(crate) fn arrange(module: &[u8], mut script: String) -> anyhow::Result<Arranged> {
    let (mut imported, mut hashed, mut functions) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                for imports in section {
                    let Imports::Single(_, Import { name, ty, .. }) = imports? else { bail!("imports are grouped") };
                    imported += usize::from(matches!(ty, TypeRef::Func(_)));
                    hashed.extend(Some(name).filter(|name| ends_in_hash(name)));
                }
            }
            Payload::CodeSectionEntry(body) => functions.push(opcodes(&body, module)?),
            _ => {}
        }
    }
    // The script lists them in this order.
    hashed.sort_unstable();
    for (number, name) in hashed.iter().enumerate() {
        ensure!(script.contains(name), "the script does not give the import {name}");
        script = script.replace(name, &import_name(number));
    }

    let order = likeness::order(&functions);
    let mut new_indices = Vec::from_iter(0..(imported + order.len()) as u32);
    for (new, old) in order.iter().enumerate() {
        new_indices[imported + old] = (imported + new) as u32;
    }
    let mut arranged = Module::new();
    Arranger { hashed, order, new_indices }.parse_core_module(&mut arranged, Parser::new(0), module)?;
    let module = arranged.finish();
    wasmparser::validate(&module)?;
    Ok(Arranged { module, script })
}

fn opcodes(body: &FunctionBody, module: &[u8]) -> wasmparser::Result<Vec<u8>> {
    body.get_operators_reader()?.into_iter_with_offsets().map(|found| Ok(module[found?.1])).collect()
}

fn ends_in_hash(name: &str) -> bool {
    name.rsplit_once('_').is_some_and(|(_, end)| end.len() == 16 && end.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn import_name(number: usize) -> String {
    format!("import{number}")
}

struct Arranger<'a> {
    /// The names of the imports that are to be numbered, sorted.
    hashed: Vec<&'a str>,
    /// The module's own functions in their new order, counted from the first of them.
    order: Vec<usize>,
    /// By old index, in which imported functions come first.
    new_indices: Vec<u32>,
}

impl Arranger<'_> {
    fn reordered<T: Clone>(&self, items: impl IntoIterator<Item = wasmparser::Result<T>>) -> Outcome<Vec<T>> {
        let items = items.into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(self.order.iter().map(|&old| items[old].clone()).collect())
    }
}

impl Reencode for Arranger<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Outcome<u32> {
        Ok(self.new_indices[old as usize])
    }

    // An access does the same whatever it promises, and engines must be ready for a promise that is broken.
    fn mem_arg(&mut self, access: wasmparser::MemArg) -> Outcome<MemArg> {
        Ok(MemArg { align: 0, ..utils::mem_arg(self, access)? })
    }

    fn parse_imports(&mut self, section: &mut ImportSection, imports: Imports) -> Outcome {
        if let Imports::Single(_, import) = imports
            && let Ok(number) = self.hashed.binary_search(&import.name)
        {
            section.import(import.module, &import_name(number), self.entity_type(import.ty)?);
            return Ok(());
        }
        utils::parse_imports(self, section, imports)
    }

    fn parse_function_section(&mut self, section: &mut FunctionSection, types: FunctionSectionReader) -> Outcome {
        for type_index in self.reordered(types)? {
            section.function(type_index);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, section: &mut CodeSection, bodies: CodeSectionReader) -> Outcome {
        self.reordered(bodies)?.into_iter().try_for_each(|body| self.parse_function_body(section, body))
    }
}
