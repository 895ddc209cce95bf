//! Each fuzz target, on the inputs that once failed (`found/`) and on seeded changes to its samples.

use std::{fs, panic};

use fastrand::Rng;
use patience_fuzzing::{DATA_FILES, LINKS, POSITIONS, SAVES, Target};

fn mutate(input: &mut Vec<u8>, donor: &[u8], random: &mut Rng) {
    let mut span = |bytes: &[u8]| {
        let start = random.usize(..=bytes.len());
        start..bytes.len().min(start + random.usize(1..16))
    };
    let (place, borrowed) = (span(input), donor[span(donor)].to_vec());
    let first = place.start..place.end.min(place.start + 1);
    match random.u8(..6) {
        0 => input.truncate(place.start),
        1 => drop(input.drain(place)),
        2 => drop(input.splice(place, borrowed)),
        3 => input[first].fill(random.u8(..)),
        4 => input[place].iter_mut().filter(|byte| byte.is_ascii_digit()).for_each(|it| *it = random.u8(b'0'..=b'9')),
        _ => input[place].make_ascii_lowercase(),
    }
}

fn run(target: Target, rounds: usize) {
    let check = |input: &[u8]| {
        panic::catch_unwind(|| (target.check)(input)).unwrap_or_else(|_| panic!("on b\"{}\"", input.escape_ascii()))
    };
    for file in fs::read_dir("tests/found").unwrap().map(Result::unwrap) {
        if file.file_name().to_string_lossy().starts_with(target.name) {
            check(&fs::read(file.path()).unwrap());
        }
    }
    let (samples, mut random, mut accepted) = ((target.samples)(), Rng::with_seed(1), 0);
    for _ in 0..rounds {
        let mut input = random.choice(&samples).unwrap().clone();
        for _ in 0..random.u8(1..4) {
            mutate(&mut input, random.choice(&samples).unwrap(), &mut random);
        }
        accepted += usize::from(check(&input));
    }
    // Otherwise the changes would test only one side of the parser.
    assert!((rounds / 50..rounds).contains(&accepted), "{accepted} of {rounds} inputs were accepted");
}

#[test]
fn links() {
    run(LINKS, 3000);
}

#[test]
fn positions() {
    run(POSITIONS, 5000);
}

#[test]
fn saves() {
    run(SAVES, 3000);
}

#[test]
fn data_files() {
    run(DATA_FILES, 1500);
}
