//! Results from outside this crate. None of these may ever change.

use patience_core::{Seed, SeedError, Status};

use crate::{deal, moves};

fn blocks(file: &str) -> Vec<(&str, &str)> {
    file.split("\n\n").skip(1).map(|block| block.trim().split_once('\n').unwrap()).collect()
}

#[test]
fn triangle_deals_are_pysolfcs() {
    let layouts = blocks(include_str!("../data/pysolfc-deals.txt"));
    assert_eq!(layouts.len(), 7);
    for (title, layout) in layouts {
        for game in ["triangle", "triangle-classic"] {
            assert_eq!(deal(game, &title["seed ".len()..]).position().to_string(), layout, "{game} {title}");
        }
    }
}

#[test]
fn positions_and_perft_match_an_independent_implementation() {
    let cases = blocks(include_str!("../data/pinned.txt"));
    assert_eq!(cases.len(), 25);
    for (title, expected) in cases {
        let words: Vec<_> = title.split(' ').collect();
        let position = deal(words[0], words[1]).position().after(&moves(&words[2..].join(" "))).unwrap();
        let counts = [1, 2, 3].map(|depth| position.perft(depth).to_string()).join(" ");
        assert_eq!(format!("{counts}\n{position}"), expected, "{title}");
    }
}

#[test]
fn known_winning_lines_win() {
    let lines: Vec<Vec<_>> =
        include_str!("../data/winning-lines.txt").lines().map(|l| l.splitn(4, ' ').collect()).collect();
    assert_eq!(lines.len(), 10);
    for line in lines {
        assert_eq!(deal(line[0], line[1]).position().after(&moves(line[3])).unwrap().status(), Status::Won);
    }
}

#[test]
fn seeds_run_from_one_to_twenty_one_nines() {
    assert_eq!("1".parse(), Ok(Seed::MIN));
    assert_eq!("9".repeat(21).parse(), Ok(Seed::MAX));
    for text in ["0", "-1", "1000000000000000000000", &"9".repeat(60)] {
        assert_eq!(text.parse::<Seed>(), Err(SeedError::OutOfRange), "{text}");
    }
    for text in ["", "+1", "1.5", "one", "-"] {
        assert_eq!(text.parse::<Seed>(), Err(SeedError::NotANumber), "{text}");
    }
}
