//! The commands of the coach, as a user runs them.

use std::process::Command;

use patience_catalogue::puzzles;
use patience_core::{Deal, Game, Pile, parse_moves, write_moves};
use patience_lab::puzzles::ending::traps;

fn patience(words: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_patience")).args(words.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The rows of a review, and its accuracy and luck.
fn review(seed: &str, moves: &str) -> (Vec<Vec<String>>, u8, i16) {
    let printed = patience(&format!("review triangle-one-deck {seed} {moves} --summary")).unwrap();
    let mut rows: Vec<Vec<String>> = printed.lines().map(|line| line.split(' ').map(String::from).collect()).collect();
    let last = rows.pop().unwrap();
    assert!(last.len() == 4 && [&last[0], &last[2]] == ["accuracy", "luck"], "{last:?}");
    assert!(rows.iter().all(|row| row.len() == 4 && (0.0..=1.0).contains(&row[2].parse::<f32>().unwrap())));
    (rows, last[1].parse().unwrap(), last[3].parse().unwrap())
}

#[test]
fn review_prints_a_line_for_each_move_however_the_moves_are_written() {
    let printed = patience("review triangle-one-deck 100033 1-9 d").unwrap();
    let starts: Vec<_> = printed.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>()).collect();
    assert_eq!(starts, [["1", "1-9"], ["2", "d"]]);
    assert_eq!(patience("review triangle-one-deck 100033 1-9.D"), Ok(printed));
    assert_eq!(patience("review triangle-one-deck 1"), Ok(String::new()));
}

#[test]
fn review_passes_the_fair_players_win_and_calls_a_puzzles_trap_a_blunder() {
    let played = patience("play triangle-one-deck 100033 1 --ms 100 --no-clock").unwrap();
    let win = played.trim_end().strip_prefix("triangle-one-deck 100033 won ").unwrap();
    let (rows, accuracy, _) = review("100033", win);
    assert!(rows.iter().map(|row| &row[1]).eq(win.split(' ')) && accuracy >= 95, "{accuracy}");
    assert!(rows.iter().all(|row| ["fine", "lucky", "unlucky"].contains(&row[3].as_str())));

    let puzzle = puzzles::entries(Game::TRIANGLE_ONE_DECK).next().unwrap();
    let mut moves = puzzle.built_in().unwrap().setup;
    moves.push(traps(&puzzle.deal.position().after(&moves).unwrap()).next().unwrap());
    let (rows, accuracy, _) = review(&puzzle.deal.seed.to_string(), &write_moves(&moves, ' '));
    assert_eq!(rows[moves.len() - 1][2..], ["0.000", "blunder"]);
    assert!(accuracy <= 37, "{accuracy}");
}

#[test]
fn the_audit_checks_reviews_against_play_outs() {
    let dir = concat!(env!("CARGO_TARGET_TMPDIR"), "/audit");
    let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
    command.args("audit-coach triangle-one-deck --count 1 --play-outs 8 --checkpoints".split(' ')).arg(dir);
    let _ = std::fs::remove_dir_all(dir);
    let [first, resumed] = [(); 2].map(|()| String::from_utf8(command.output().unwrap().stdout).unwrap());
    assert!(first.contains("the chance at 3 positions: off by ") && first.contains("gains 5 points: "), "{first}");
    assert_eq!(first, resumed);
}

#[test]
fn review_names_the_move_that_is_wrong() {
    assert!(patience("review triangle 1 d nonsense").unwrap_err().contains("move 2, \"nonsense\""));
    assert!(patience("review triangle 1 d d 1-f").unwrap_err().to_lowercase().contains("move 3"));
}

#[test]
fn puzzles_are_listed_as_legal_moves_and_a_third_have_a_stock_left() {
    let mut stocks = Vec::new();
    for game in Game::all() {
        let listed = patience(&format!("puzzles {game}")).unwrap();
        assert!(listed.lines().count() >= 50, "{game}");
        for (seed, moves) in listed.lines().map(|line| line.split_once(' ').unwrap()) {
            let moves: Vec<_> = parse_moves(moves).map(|(_, read)| read.unwrap()).collect();
            let position = Deal { game, seed: seed.parse().unwrap() }.position().after(&moves).unwrap();
            stocks.push(position.pile(Pile::Stock).len());
        }
    }
    assert!(stocks.len() >= 1500 && 3 * stocks.iter().filter(|&&cards| cards > 0).count() >= stocks.len());
}

#[test]
fn making_puzzles_keeps_those_that_there_are_and_adds_to_them() {
    let (game, dir) = (Game::TRIANGLE_ONE_DECK, concat!(env!("CARGO_TARGET_TMPDIR"), "/puzzles"));
    let _ = std::fs::remove_dir_all(dir);
    let made = |middle: usize| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
        command.args(["make-puzzles", "triangle-one-deck", "--middle", &middle.to_string(), "--dir", dir]);
        assert!(command.output().unwrap().status.success());
        std::fs::read(format!("{dir}/{game}-puzzles.index")).unwrap()
    };
    let middle = puzzles::entries(game).filter(|puzzle| puzzle.kind == puzzles::Kind::MiddleGame).count();
    let (same, more) = (made(middle), made(middle + 1));
    assert!(more.len() > same.len() && more.starts_with(&same));
}
