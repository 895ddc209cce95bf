//! Splits the page's program in two. The second part has the functions that can be reached only through
//! `patience_app::later`, or on the way to a panic's message.

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use crate::program::Program;
use crate::{order, parts};

/// Without the second part a panic still stops the page, but does not log why.
fn is_for_later(name: &str) -> bool {
    ["patience_app::later", "::panicking::", "::fmt::Debug>", "slice_error_fail"].iter().any(|part| name.contains(part))
}

/// Replaces the program, which must have its names, by its first part, and gives the second.
pub fn split(file: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let bytes = fs::read(file)?;
    let program = Program::read(&bytes)?;
    let is_early = early_functions(&program);
    rewrite(file, &program, |function| is_early.contains(&function))
}

/// Keeps the program whole, and only puts its functions in the order that compresses best.
pub fn reorder(file: &Path) -> Result<(), Box<dyn Error>> {
    rewrite(file, &Program::read(&fs::read(file)?)?, |_| true).map(drop)
}

fn rewrite(file: &Path, program: &Program, is_early: impl Fn(u32) -> bool) -> Result<Vec<u8>, Box<dyn Error>> {
    let bodies = program.bodies.iter().map(|body| body.as_bytes());
    let (bodies, function) = (bodies.collect::<Vec<_>>(), |body: usize| program.imported + body as u32);
    let (early, late): (Vec<_>, Vec<_>) = (0..bodies.len()).partition(|&body| is_early(function(body)));
    let [early, late]: [Vec<_>; 2] =
        [early, late].map(|part| order::by_likeness(&bodies, &part).into_iter().map(function).collect());
    let [first, second] = parts::write(program, &early, &late)?;
    fs::write(file, first)?;
    Ok(second)
}

/// Those to which there is a way that does not lead through a function for later.
fn early_functions(program: &Program) -> HashSet<u32> {
    let (mut early, mut pending) = (HashSet::new(), program.entries.clone());
    while let Some(function) = pending.pop() {
        if !program.names.get(&function).is_some_and(|name| is_for_later(name)) && early.insert(function) {
            pending.extend(program.callees(function));
        }
    }
    early
}
