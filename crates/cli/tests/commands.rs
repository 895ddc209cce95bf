//! The `patience` program, as a user runs it.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

use patience_core::{Deal, Game, parse_moves};

/// Standard output if it succeeds, else standard error.
fn patience(words: &str, dir: Option<&Path>) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).args(words.split_whitespace());
    dir.map(|dir| command.arg("--dir").arg(dir));
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn empty_dir(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&dir);
    dir
}

#[test]
fn deal_and_perft_print_what_the_core_says() {
    let position = Deal { game: Game::DARWIN, seed: "123".parse().unwrap() }.position();
    assert_eq!(patience("deal darwin 123", None), Ok(format!("{position}\n")));
    assert_eq!(patience("perft darwin 123 3", None), Ok(format!("{}\n", position.perft(3))));
}

#[test]
fn solve_prints_a_verdict_for_each_seed_and_its_lines_win() {
    let output = patience("solve triangle-one-deck 5 20 --nodes 3000", None).unwrap();
    let mut verdicts = Vec::new();
    for (line, number) in output.lines().zip(5..) {
        let rest = line.strip_prefix(&format!("triangle-one-deck {number} ")).unwrap();
        let (verdict, moves) = rest.split_once(' ').unwrap_or((rest, ""));
        let moves: Vec<_> = parse_moves(moves).map(|(_, read)| read.unwrap()).collect();
        let deal = Deal { game: Game::TRIANGLE_ONE_DECK, seed: number.to_string().parse().unwrap() };
        assert_eq!(deal.position().after(&moves).unwrap().is_won(), verdict == "won");
        verdicts.push(verdict);
    }
    assert_eq!(verdicts.len(), 20);
    verdicts.sort_unstable();
    verdicts.dedup();
    assert_eq!(verdicts, ["lost", "unknown", "won"]);
    assert_eq!(patience("solve darwin 1 1 --ms 0", None).unwrap(), "darwin 1 unknown\n");
}

#[test]
fn errors_name_their_cause() {
    for (words, cause) in [
        ("deal spider 1", "spider"),
        ("deal darwin 0", "at least 1 and has at most 21 digits"),
        ("deal darwin -4", "'-4'"),
        ("deal darwin 1000000000000000000000", "at least 1 and has at most 21 digits"),
        ("perft darwin 1 deep", "<DEPTH>"),
        ("solve darwin 1 1", "--ms"),
        ("solve darwin 1 1 --ms 1 --nodes 1", "cannot be used with"),
        ("solve darwin 999999999999999999999 2 --ms 1", "would pass the last seed"),
        ("prove-catalogue --dir nowhere", "in nowhere: triangle.index is missing"),
        ("make-catalogue --dir Cargo.toml/inside", "cannot write to Cargo.toml/inside"),
    ] {
        let message = patience(words, None).unwrap_err();
        assert!(message.starts_with("error: ") && message.contains(cause), "{words}: {message}");
    }
}

#[test]
fn catalogue_lists_seeds_with_grades() {
    let listed = patience("catalogue darwin", None).unwrap();
    let line = |entry: patience_catalogue::Entry| format!("{} {}\n", entry.seed, entry.difficulty.name());
    assert_eq!(listed, patience_catalogue::entries(Game::DARWIN).map(line).collect::<String>());
}

#[test]
fn a_resumed_catalogue_equals_one_made_in_one_go() {
    let (resumed, whole) = (empty_dir("resumed"), empty_dir("whole"));
    patience("make-catalogue triangle-one-deck --count 40 --threads 1", Some(&resumed)).unwrap();
    for dir in [&resumed, &whole] {
        patience("make-catalogue triangle-one-deck --count 110 --threads 2", Some(dir)).unwrap();
    }
    for name in ["triangle-one-deck.index", "triangle-one-deck-00.bin", "triangle-one-deck-01.bin"] {
        assert_eq!(fs::read(resumed.join(name)).unwrap(), fs::read(whole.join(name)).unwrap());
    }
    assert!(patience("prove-catalogue triangle-one-deck", Some(&resumed)).unwrap().contains("proved 110 deals"));
}

#[test]
fn a_damaged_catalogue_fails_its_proof_and_is_not_overwritten() {
    let dir = empty_dir("damaged");
    patience("make-catalogue triangle-one-deck --count 3", Some(&dir)).unwrap();
    let path = dir.join("triangle-one-deck-00.bin");
    let mut bytes = fs::read(&path).unwrap();
    bytes[1..9].fill(0);
    fs::write(&path, &bytes).unwrap();
    assert!(patience("prove-catalogue triangle-one-deck", Some(&dir)).unwrap_err().contains("the stored line"));

    fs::write(&path, &bytes[..10]).unwrap();
    let message = patience("make-catalogue triangle-one-deck --count 5", Some(&dir)).unwrap_err();
    assert!(message.contains("triangle-one-deck-00.bin is missing or cut short"));
    assert_eq!(fs::read(&path).unwrap(), bytes[..10]);
}

#[test]
fn recover_counts_every_position() {
    let report = patience("recover triangle-one-deck 20 --nodes 100000", None).unwrap();
    let count = |line: &str| line.split([' ', ':']).nth(1).unwrap().parse::<usize>().unwrap();
    assert_eq!(report.lines().take(3).map(count).sum::<usize>(), 20);
}
