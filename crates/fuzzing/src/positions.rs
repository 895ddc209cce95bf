//! Notation, names of deals and written positions. The first byte chooses the rule set.

use std::{fmt::Debug, fmt::Display, str::FromStr};

use patience_core::{Deal, DealName, Face, Game, History, Move, Position, Seed, parse_moves, write_moves};

pub fn check(input: &[u8]) -> bool {
    let [game, text @ ..] = input else { return false };
    let (game, text) = (crate::game(*game), String::from_utf8_lossy(text));
    for word in text.split_whitespace().take(4) {
        reads_back::<Move>(word);
        reads_back::<Face>(word);
        reads_back::<DealName>(word);
        reads_back::<Game>(word);
    }
    let (has_position, has_moves) = (check_position(game, &text), check_moves(game, &text));
    has_position || has_moves
}

fn reads_back<T: FromStr + Display + PartialEq + Debug>(word: &str) {
    if let Ok(value) = word.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

fn check_position(game: Game, text: &str) -> bool {
    let Ok(position) = Position::parse(game, text) else { return false };
    assert_eq!(Position::parse(game, &position.to_string()).map(|again| again.key()), Ok(position.key()));
    let card_count = |position: &Position| position.piles().map(|pile| position.pile(pile).len()).sum::<usize>();
    assert_eq!(card_count(&position), game.rules().card_count());
    assert_eq!(position.view().stand_in().view(), position.view());
    for legal in position.legal_moves() {
        assert_eq!(card_count(&position.after(&[legal]).unwrap()), game.rules().card_count());
    }
    true
}

fn check_moves(game: Game, text: &str) -> bool {
    let moves: Vec<_> = parse_moves(text).filter_map(|(_, read)| read.ok()).collect();
    let again: Result<Vec<_>, _> = parse_moves(&write_moves(&moves, '.')).map(|(_, read)| read).collect();
    assert_eq!(again.as_ref(), Ok(&moves));

    let deal = Deal { game, seed: Seed::MIN };
    let mut history = History::new(deal);
    for &next in &moves {
        let is_listed = history.position().legal_moves().contains(&next);
        assert_eq!(history.play(&[next]).is_ok(), is_listed, "{next}");
    }
    let has_moved = !history.played().is_empty();
    while history.undo() {}
    assert_eq!(*history.position(), deal.position());
    has_moved
}

pub fn samples() -> Vec<Vec<u8>> {
    let of_game = |byte: u8| {
        let mut position = Deal { game: crate::game(byte), seed: Seed::MIN }.position();
        let (start, mut moves) = (position.to_string(), Vec::new());
        for turn in 0..60 {
            let legal = position.legal_moves();
            let Some(&next) = legal.iter().cycle().nth(turn) else { break };
            position.play(next).unwrap();
            moves.push(next);
        }
        let names = format!("{} a12 999999999999999999999 7H-3", position.game());
        [start, position.to_string(), write_moves(&moves, ' '), names].map(|text| [&[byte], text.as_bytes()].concat())
    };
    (0..Game::all().count() as u8).flat_map(of_game).collect()
}
