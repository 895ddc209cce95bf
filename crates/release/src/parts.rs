//! Writes a program as two modules. The second imports the first's memory, tables and globals, and each calls the
//! other's functions through added slots of the first table. Until the second has loaded, a call to it traps.

use std::collections::{BTreeSet, HashMap};
use std::convert::Infallible;

use wasm_encoder::reencode::{self, Reencode, RoundtripReencoder, utils};
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, ExportKind, ExportSection, Function, FunctionSection,
    ImportSection, Module, TableSection, TypeSection,
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, ElementSectionReader, ExportSectionReader, FunctionSectionReader, Parser,
    TableSectionReader,
};

use crate::program::Program;

type Written<T = ()> = Result<T, reencode::Error>;

/// Functions are given by their numbers in the whole program.
struct Part<'a> {
    program: &'a Program<'a>,
    own: &'a [u32],
    /// The other part's functions that this one calls. It has a stub for each.
    borrowed: &'a [u32],
    lent: &'a [u32],
    slots: &'a HashMap<u32, u32>,
    /// Each function's number in this part.
    numbers: HashMap<u32, u32>,
}

/// Each part gets the given functions, in that order.
pub fn write(program: &Program, early: &[u32], late: &[u32]) -> Written<[Vec<u8>; 2]> {
    let is_late: BTreeSet<_> = late.iter().copied().collect();
    let called_by = |part: &[u32]| part.iter().flat_map(|&it| program.callees(it)).copied().collect::<BTreeSet<_>>();
    let mut wanted_early = called_by(early);
    wanted_early.extend(&program.entries);
    let from_second: Vec<_> = wanted_early.intersection(&is_late).copied().collect();
    let wanted_late = called_by(late);
    let in_first = || (0..program.imported).chain(early.iter().copied());
    let from_first: Vec<_> = in_first().filter(|function| wanted_late.contains(function)).collect();

    let slots = &from_first.iter().chain(&from_second).copied().zip(program.tables[0].initial as u32..).collect();
    let numbers = in_first().chain(from_second.iter().copied()).zip(0..).collect();
    let mut first = Module::new();
    Part { program, own: early, borrowed: &from_second, lent: &from_first, slots, numbers }.parse_core_module(
        &mut first,
        Parser::new(0),
        program.bytes,
    )?;
    let numbers = late.iter().chain(&from_first).copied().zip(0..).collect();
    let second = Part { program, own: late, borrowed: &from_first, lent: &from_second, slots, numbers }.as_second()?;
    Ok([first.finish(), second.finish()])
}

fn shared_name(kind: ExportKind, index: u32) -> String {
    format!("{kind:?}{index}")
}

impl Part<'_> {
    fn as_second(&mut self) -> Written<Module> {
        let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
        for signature in &self.program.signatures {
            types.ty().func_type(&self.func_type(signature.clone())?);
        }
        for (&memory, index) in self.program.memories.iter().zip(0..) {
            imports.import("primary", &shared_name(ExportKind::Memory, index), self.memory_type(memory)?);
        }
        for (&table, index) in self.program.tables.iter().zip(0..) {
            let table = wasm_encoder::TableType { maximum: None, ..self.table_type(table)? };
            imports.import("primary", &shared_name(ExportKind::Table, index), table);
        }
        for (&global, index) in self.program.globals.iter().zip(0..) {
            imports.import("primary", &shared_name(ExportKind::Global, index), self.global_type(global)?);
        }
        let (mut elements, mut module) = (ElementSection::new(), Module::new());
        self.fill_slots(&mut elements);
        module.section(&types).section(&imports).section(&self.functions()).section(&elements).section(&self.code()?);
        Ok(module)
    }

    fn functions(&self) -> FunctionSection {
        let mut section = FunctionSection::new();
        for &function in self.own.iter().chain(self.borrowed) {
            section.function(self.program.types[function as usize]);
        }
        section
    }

    fn fill_slots(&self, elements: &mut ElementSection) {
        let Some(first) = self.lent.first() else { return };
        let functions = self.lent.iter().map(|function| self.numbers[function]).collect();
        elements.active(None, &ConstExpr::i32_const(self.slots[first] as i32), Elements::Functions(functions));
    }

    fn code(&mut self) -> Written<CodeSection> {
        let (mut code, program) = (CodeSection::new(), self.program);
        for &function in self.own {
            self.parse_function_body(&mut code, program.body(function).clone())?;
        }
        for function in self.borrowed {
            let (mut stub, of_type) = (Function::new([]), program.types[*function as usize]);
            for parameter in 0..program.signatures[of_type as usize].params().len() {
                stub.instructions().local_get(parameter as u32);
            }
            stub.instructions().i32_const(self.slots[function] as i32).call_indirect(0, of_type).end();
            code.function(&stub);
        }
        Ok(code)
    }
}

/// The first part is the whole program, but for what is changed here.
impl Reencode for Part<'_> {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Written<u32> {
        Ok(self.numbers[&function])
    }

    fn parse_function_section(&mut self, section: &mut FunctionSection, _: FunctionSectionReader) -> Written {
        *section = self.functions();
        Ok(())
    }

    fn parse_code_section(&mut self, section: &mut CodeSection, _: CodeSectionReader) -> Written {
        *section = self.code()?;
        Ok(())
    }

    fn parse_table_section(&mut self, section: &mut TableSection, _: TableSectionReader) -> Written {
        for (mut table, index) in self.program.tables.iter().copied().zip(0..) {
            let added = if index == 0 { self.slots.len() as u64 } else { 0 };
            (table.initial, table.maximum) = (table.initial + added, table.maximum.map(|most| most + added));
            section.table(RoundtripReencoder.table_type(table)?);
        }
        Ok(())
    }

    fn parse_export_section(&mut self, section: &mut ExportSection, exports: ExportSectionReader) -> Written {
        let Program { memories, tables, globals, .. } = self.program;
        let counts = [memories.len(), tables.len(), globals.len()];
        for (kind, count) in [ExportKind::Memory, ExportKind::Table, ExportKind::Global].into_iter().zip(counts) {
            for index in 0..count as u32 {
                section.export(&shared_name(kind, index), kind, index);
            }
        }
        utils::parse_export_section(self, section, exports)
    }

    fn parse_element_section(&mut self, section: &mut ElementSection, elements: ElementSectionReader) -> Written {
        utils::parse_element_section(self, section, elements)?;
        self.fill_slots(section);
        Ok(())
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Written {
        Ok(())
    }
}
