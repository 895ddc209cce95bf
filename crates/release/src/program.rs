//! What splitting needs to know of a WebAssembly module. Functions are numbered from the imported ones on.

use std::collections::HashMap;

use wasmparser::{
    ElementItems, ExternalKind, FuncType, FunctionBody, GlobalType, KnownCustom, MemoryType, Name, Operator, Parser,
    Payload, Result, TableType, TypeRef,
};

#[derive(Default)]
pub struct Program<'a> {
    pub bytes: &'a [u8],
    pub signatures: Vec<FuncType>,
    pub memories: Vec<MemoryType>,
    pub tables: Vec<TableType>,
    pub globals: Vec<GlobalType>,
    pub imported: u32,
    /// By function, the place of its signature.
    pub types: Vec<u32>,
    pub bodies: Vec<FunctionBody<'a>>,
    /// By body.
    callees: Vec<Vec<u32>>,
    /// What can be called from outside, or through a pointer.
    pub entries: Vec<u32>,
    pub names: HashMap<u32, &'a str>,
}

impl<'a> Program<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Program<'a>> {
        let mut program = Program { bytes, ..Program::default() };
        Parser::new(0).parse_all(bytes).try_for_each(|payload| program.take_in(payload?))?;
        Ok(program)
    }

    pub fn body(&self, function: u32) -> &FunctionBody<'a> {
        &self.bodies[(function - self.imported) as usize]
    }

    pub fn callees(&self, function: u32) -> &[u32] {
        function.checked_sub(self.imported).map_or(&[], |body| &self.callees[body as usize])
    }

    fn take_in(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.signatures = types.into_iter_err_on_gc_types().collect::<Result<_>>()?
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let TypeRef::Func(of_type) = import?.ty else { continue };
                    self.types.push(of_type);
                    self.imported += 1;
                }
            }
            Payload::FunctionSection(types) => self.types.extend(types.into_iter().collect::<Result<Vec<_>>>()?),
            Payload::MemorySection(memories) => self.memories = memories.into_iter().collect::<Result<_>>()?,
            Payload::TableSection(all) => self.tables = all.into_iter().map(|it| Ok(it?.ty)).collect::<Result<_>>()?,
            Payload::GlobalSection(all) => {
                self.globals = all.into_iter().map(|it| Ok(it?.ty)).collect::<Result<_>>()?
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
                        self.entries.extend(functions.into_iter().collect::<Result<Vec<_>>>()?);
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
                self.bodies.push(body);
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
}
