//! Shortens the names by which the core imports from its script.
//!
//! wasm-bindgen ends each of about 300 names in a hash, which gzip cannot shrink, and writes it in
//! both files. wasm-opt can shorten them only together with the exports, which the chunks need.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_encoder::{EntityType, ImportSection, Module, RawSection};
use wasmparser::{ImportSectionReader, Parser, Payload, TypeRef};

/// Numbers the imports, in both files.
pub fn shorten(core: &Path, script: &Path) -> Result<()> {
    let (wasm, text) = numbered(&fs::read(core)?, fs::read_to_string(script)?)?;
    fs::write(core, wasm)?;
    Ok(fs::write(script, text)?)
}

fn numbered(wasm: &[u8], mut script: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for section in Parser::new(0).parse_all(wasm) {
        let section = section?;
        if let Payload::ImportSection(imports) = section {
            module.section(&number_imports(imports, &mut script)?);
        } else if let Some((id, range)) = section.as_section() {
            let data = &wasm[range.start as usize..range.end as usize];
            module.section(&RawSection { id, data });
        }
    }
    Ok((module.finish(), script))
}

/// An import that `script` does not define, such as a chunk's loader, keeps its name.
fn number_imports(imports: ImportSectionReader, script: &mut String) -> Result<ImportSection> {
    let mut section = ImportSection::new();
    for (number, import) in imports.into_imports().enumerate() {
        let import = import?;
        let TypeRef::Func(signature) = import.ty else {
            bail!("the core's import {} is not a function", import.name);
        };
        let definition = format!(" {}: function", import.name);
        let name = if script.contains(&definition) {
            format!("_{number}")
        } else {
            import.name.to_owned()
        };
        *script = script.replace(&definition, &format!(" {name}: function"));
        section.import(import.module, &name, EntityType::Function(signature));
    }
    Ok(section)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn importing(names: &[&str]) -> Vec<u8> {
        let mut imports = ImportSection::new();
        for name in names {
            imports.import("script", name, EntityType::Function(0));
        }
        let mut module = Module::new();
        module.section(&imports);
        module.finish()
    }

    #[test]
    fn what_the_script_defines_gets_the_same_number_in_both_files() {
        let wasm = importing(&["load_daily", "get_1f", "get_1f2e"]);
        let script = "{ get_1f2e: function() {}, get_1f: function() {} }";
        let (wasm, script) = numbered(&wasm, script.to_owned()).unwrap();
        assert_eq!(wasm, importing(&["load_daily", "_1", "_2"]));
        assert_eq!(script, "{ _2: function() {}, _1: function() {} }");
    }
}
