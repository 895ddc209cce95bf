//! The commands of the coach, as a user runs them.

use std::process::Command;

use patience_core::{Deal, Game, Pile, parse_moves};

fn patience(words: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_patience")).args(words.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn review_prints_a_line_for_each_move_however_the_moves_are_written() {
    let printed = patience("review triangle-one-deck 100033 1-9 d").unwrap();
    let rows: Vec<Vec<_>> = printed.lines().map(|line| line.split(' ').collect()).collect();
    assert_eq!(
        rows.iter().map(|row| [row[0], row[1], row[3]]).collect::<Vec<_>>(),
        [["1", "1-9", "blunder"], ["2", "d", "fine"]]
    );
    assert!(rows.iter().all(|row| row.len() == 4 && (0.0..=1.0).contains(&row[2].parse::<f32>().unwrap())));
    assert_eq!(patience("review triangle-one-deck 100033 1-9.D"), Ok(printed));
    assert_eq!(patience("review triangle-one-deck 1"), Ok(String::new()));
}

#[test]
fn review_ends_with_the_accuracy_and_the_luck_and_passes_automatic_moves() {
    let summary = |moves: &str| {
        let printed = patience(&format!("review triangle-one-deck 100033 {moves} --summary")).unwrap();
        assert_eq!(printed.lines().count(), moves.split(' ').count() + 1);
        let last: Vec<_> = printed.lines().last().unwrap().split(' ').collect();
        assert!(last.len() == 4 && [last[0], last[2]] == ["accuracy", "luck"], "{last:?}");
        (last[1].parse::<u8>().unwrap(), last[3].parse::<i16>().unwrap())
    };
    let played = patience("play triangle-one-deck 100033 1 --ms 100 --no-clock").unwrap();
    let (accuracy, luck) = summary(played.trim_end().strip_prefix("triangle-one-deck 100033 won ").unwrap());
    assert!(accuracy >= 95 && luck >= 0, "{accuracy} {luck}");
    assert!(summary("1-9 d").0 <= 75);
}

#[test]
fn the_audit_checks_reviews_against_play_outs() {
    let dir = concat!(env!("CARGO_TARGET_TMPDIR"), "/audit");
    let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
    command.args("audit-coach triangle-one-deck --count 2 --play-outs 12 --checkpoints".split(' ')).arg(dir);
    let _ = std::fs::remove_dir_all(dir);
    let [first, resumed] = [(); 2].map(|()| String::from_utf8(command.output().unwrap().stdout).unwrap());
    assert!(first.contains("the chance at 6 positions: off by ") && first.contains("gains 5 points: "), "{first}");
    assert_eq!(first, resumed);
}

#[test]
fn review_names_the_move_that_is_wrong() {
    assert!(patience("review triangle 1 d nonsense").unwrap_err().contains("move 2, \"nonsense\""));
    assert!(patience("review triangle 1 d d 1-f").unwrap_err().to_lowercase().contains("move 3"));
}

#[test]
fn puzzles_are_listed_as_moves_that_use_up_the_stock() {
    for game in Game::all() {
        let listed = patience(&format!("puzzles {game}")).unwrap();
        assert!(listed.lines().count() >= 50, "{game}");
        for (seed, moves) in listed.lines().map(|line| line.split_once(' ').unwrap()) {
            let moves: Vec<_> = parse_moves(moves).map(|(_, read)| read.unwrap()).collect();
            assert!(
                Deal { game, seed: seed.parse().unwrap() }
                    .position()
                    .after(&moves)
                    .unwrap()
                    .pile(Pile::Stock)
                    .is_empty()
            );
        }
    }
}

#[test]
fn making_puzzles_keeps_those_that_there_are_and_adds_to_them() {
    let dir = concat!(env!("CARGO_TARGET_TMPDIR"), "/puzzles");
    let made = |count: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
        assert!(
            command
                .args(["make-puzzles", "triangle-one-deck", "--count", count, "--dir", dir])
                .output()
                .unwrap()
                .status
                .success()
        );
        std::fs::read(format!("{dir}/triangle-one-deck.bin")).unwrap()
    };
    let (same, more) = (made("24"), made("25"));
    assert!(more.len() > same.len() && more.starts_with(&same));
}
