//! Safe moves, finishing and dead ends.

use patience_core::{Game, Status};

use crate::{ending, moves, table};

fn is_safe(game: Game, card: &str, home: &str) -> bool {
    let (position, send_home) = (table(game, card, "", "", home), moves("1-f")[0]);
    assert_eq!(position.is_safe_move(send_home), position.safe_move() == Some(send_home));
    position.is_safe_move(send_home)
}

#[test]
fn a_card_is_safe_only_when_no_twin_and_no_child_needs_it() {
    assert!(is_safe(Game::DARWIN, "AH", ""));
    assert!(is_safe(Game::DARWIN, "3H", "2H 2H 3H"));
    assert!(!is_safe(Game::DARWIN, "3H", "2H 2H AH"));
    assert!(is_safe(Game::TRIANGLE, "3H", "2H 2H 2S 2S 2C 2C"));
    assert!(!is_safe(Game::TRIANGLE, "3H", "2H AH 2S 2S 2C 2C"));
    assert!(!is_safe(Game::TRIANGLE, "3H", "2H 2H 2S 2S 2C AC"));
    assert!(!is_safe(Game::TRIANGLE_CLASSIC, "3H", "2H 2H 2S 2S 2C 2C"));
    assert!(is_safe(Game::TRIANGLE_CLASSIC, "3H", "2H 2H 2S 2S 2C 2C AD AD"));
}

#[test]
fn finishing_needs_nothing_but_foundation_moves() {
    assert_eq!(ending(Game::TRIANGLE, "KH QS | KS").finishing_moves(), Some(moves("1-f 1-f 2-f")));
    assert_eq!(ending(Game::DARWIN, "QH KH").finishing_moves(), None);
    assert_eq!(ending(Game::DARWIN, "").finishing_moves(), None);
}

#[test]
fn moves_that_only_go_in_circles_are_a_dead_end() {
    let circling = table(Game::TRIANGLE_ONE_DECK, "8S 7H | 8C | 2S | 2C | 2H | 2D | 5S | 5C | TD", "", "", "");
    assert_eq!(circling.status(), Status::Playing);
    assert!(circling.is_dead_end(10));
    assert!(!circling.is_dead_end(1), "out of budget is not a dead end");

    let way_out = table(Game::TRIANGLE_ONE_DECK, "8S 7H | 8C | 2C | 2H | 2D | 5H | 5D | TD | TH", "", "", "7S");
    assert_eq!(way_out.legal_moves(), moves("1-2"));
    assert!(!way_out.is_dead_end(10_000), "moving the 7 frees the 8 for its foundation");
}
