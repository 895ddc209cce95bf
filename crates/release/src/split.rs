//! Splits the page's program in two with Binaryen's `wasm-split`. The second part has the functions that can be
//! reached only through `patience_app::later`, or on the way to a panic's message.

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use wasm_encoder::{Module, NameMap, NameSection, RawSection};
use wasmparser::{ElementItems, ExternalKind, KnownCustom, Name, Operator, Parser, Payload, TypeRef};

use crate::order;

const FEATURES: [&str; 4] =
    ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-reference-types", "--enable-multivalue"];

/// Without the second part a panic still stops the page, but does not log why.
fn is_for_later(name: &str) -> bool {
    ["patience_app::later", "::panicking::", "::fmt::Debug>", "slice_error_fail"].iter().any(|part| name.contains(part))
}

#[derive(Default)]
struct Program<'a> {
    /// All but the custom ones.
    sections: Vec<RawSection<'a>>,
    /// Functions are numbered from the imported ones on.
    imported: usize,
    bodies: Vec<&'a [u8]>,
    /// By body.
    callees: Vec<Vec<u32>>,
    /// What can be called from outside, or through a pointer.
    entries: Vec<u32>,
    names: HashMap<u32, &'a str>,
}

/// Replaces the program, which must have its names, by its first part, and gives the second.
/// Without Binaryen on the `PATH` it stays whole, and only loses the names.
pub fn split(file: &Path) -> Result<Option<Vec<u8>>, Box<dyn Error>> {
    let bytes = fs::read(file)?;
    let program = Program::read(&bytes)?;
    if Command::new("wasm-split").arg("--version").output().is_err() {
        eprintln!("warning: wasm-split is not on the PATH, so the first visit downloads the page's whole program");
        fs::write(file, program.with_names(&[]))?;
        return Ok(None);
    }

    // Binaryen sorts by name, so each function is named after its place.
    let is_early = program.early_functions();
    let (early, late): (Vec<_>, Vec<_>) = (0..program.bodies.len()).partition(|&body| is_early[body]);
    let mut names = vec![String::new(); program.bodies.len()];
    let order = [&early, &late].map(|part| order::by_likeness(&program.bodies, part)).concat();
    order.into_iter().enumerate().for_each(|(place, body)| names[body] = format!("f{place:06}"));
    fs::write(file, program.with_names(&names))?;

    let (list, rest) = (file.with_extension("list"), file.with_extension("rest"));
    fs::write(&list, late.iter().map(|&body| format!("{}\n", names[body])).collect::<String>())?;
    run(Command::new("wasm-opt").arg(file).args(["--reorder-functions-by-name", "-g", "-o"]).arg(file))?;
    let mut split = Command::new("wasm-split");
    split.arg(file).args(["--no-placeholders", "--split-funcs", &format!("@{}", list.display())]);
    run(split.arg("-o1").arg(file).arg("-o2").arg(&rest))?;
    let second_part = fs::read(&rest)?;
    [list, rest].iter().try_for_each(fs::remove_file)?;
    Ok(Some(second_part))
}

fn run(command: &mut Command) -> io::Result<()> {
    let succeeded = command.args(FEATURES).status()?.success();
    if succeeded { Ok(()) } else { Err(io::Error::other(format!("{} failed", command.get_program().display()))) }
}

impl<'a> Program<'a> {
    fn read(bytes: &'a [u8]) -> wasmparser::Result<Program<'a>> {
        let mut program = Program::default();
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            if let Some((id, range)) = payload.as_section().filter(|_| !matches!(payload, Payload::CustomSection(_))) {
                program.sections.push(RawSection { id, data: &bytes[range] });
            }
            program.take_in(payload)?;
        }
        Ok(program)
    }

    fn take_in(&mut self, payload: Payload<'a>) -> wasmparser::Result<()> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    self.imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    self.entries.extend((export.kind == ExternalKind::Func).then_some(export.index));
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    if let ElementItems::Functions(functions) = element?.items {
                        self.entries.extend(functions.into_iter().collect::<Result<Vec<_>, _>>()?);
                    }
                }
            }
            Payload::CodeSectionEntry(body) => {
                let mut callees = Vec::new();
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } | Operator::RefFunc { function_index } = operator? {
                        callees.push(function_index);
                    }
                }
                self.bodies.push(body.as_bytes());
                self.callees.push(callees);
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(subsections) = section.as_known() else { return Ok(()) };
                for subsection in subsections {
                    let Name::Function(names) = subsection? else { continue };
                    for naming in names {
                        let naming = naming?;
                        self.names.insert(naming.index, naming.name);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// By body, whether there is a way to it that does not lead through a function for later.
    fn early_functions(&self) -> Vec<bool> {
        let (mut is_early, mut pending) = (vec![false; self.bodies.len()], self.entries.clone());
        while let Some(function) = pending.pop() {
            let Some(body) = (function as usize).checked_sub(self.imported) else { continue };
            if !is_early[body] && !self.names.get(&function).is_some_and(|name| is_for_later(name)) {
                is_early[body] = true;
                pending.extend(&self.callees[body]);
            }
        }
        is_early
    }

    fn with_names(&self, by_body: &[String]) -> Vec<u8> {
        let (mut module, mut section, mut names) = (Module::new(), NameSection::new(), NameMap::new());
        (self.imported as u32..).zip(by_body).for_each(|(function, name)| names.append(function, name));
        section.functions(&names);
        for raw in &self.sections {
            module.section(raw);
        }
        module.section(&section);
        module.finish()
    }
}
