//! Each rule, allowed and refused.

use patience_core::{Build, Game, Move, NotationError, Pile, Position, Refusal, SetupError, Status};

use crate::{column, deal, ending, face, faces, moves, table};

fn try_move(position: &Position, text: &str) -> Result<(), Refusal> {
    position.check(text.parse().unwrap()).map(|_| ())
}

#[test]
fn triangles_build_down_in_alternating_colours() {
    for game in [Game::TRIANGLE, Game::TRIANGLE_ONE_DECK, Game::TRIANGLE_CLASSIC] {
        let position = table(game, "7H | 8S | 8D | 9C | AD | KC", "", "", "");
        let wrong = |parent| Err(Refusal::DoesNotBuild { parent: face(parent), build: Build::AlternatingColour });
        assert_eq!(try_move(&position, "1-2"), Ok(()));
        assert_eq!(try_move(&position, "1-3"), wrong("8D"));
        assert_eq!(try_move(&position, "1-4"), wrong("9C"));
        assert_eq!(try_move(&position, "6-5"), wrong("AD"), "ranks do not wrap");
        assert_eq!(try_move(&position, "1-1"), Err(Refusal::SameColumn));
    }
}

#[test]
fn darwins_build_down_in_suit() {
    for game in [Game::DARWIN, Game::DARWIN_CLASSIC] {
        let position = table(game, "7H | 8H | 8S", "", "", "");
        assert_eq!(try_move(&position, "1-2"), Ok(()));
        assert_eq!(try_move(&position, "1-3").unwrap_err().to_string(), "Only the 7 of spades goes on the 8 of spades");
    }
}

#[test]
fn what_may_move_together() {
    let triangle = table(Game::TRIANGLE, "9C 7H 6S 5D | 8S | 7D | TH", "", "", "");
    assert_eq!(try_move(&triangle, "1-2x3"), Ok(()));
    assert_eq!(try_move(&triangle, "1-3x2"), Ok(()), "the tail of a run");
    assert_eq!(try_move(&triangle, "1-4x4"), Err(Refusal::NotARun));
    assert_eq!(try_move(&triangle, "1-4x5"), Err(Refusal::NoCardThere));
    assert_eq!(try_move(&table(Game::DARWIN, "7H 6H | 8H", "", "", ""), "1-2x2"), Err(Refusal::OneCardAtATime));
    assert_eq!(try_move(&table(Game::DARWIN_CLASSIC, "7H 2C QD | 8H", "", "", ""), "1-2x3"), Ok(()));
}

#[test]
fn what_an_empty_column_takes() {
    let queen = |game, stock| try_move(&table(game, "QH | KS", stock, "", ""), "1-3");
    for game in Game::all() {
        assert_eq!(try_move(&table(game, "QH | KS", "2C", "", ""), "2-3"), Ok(()));
    }
    assert_eq!(queen(Game::TRIANGLE, "").unwrap_err().to_string(), "Only a King can start an empty column");
    assert_eq!(queen(Game::TRIANGLE_ONE_DECK, ""), Err(Refusal::SpaceNeedsKing));
    assert_eq!(queen(Game::TRIANGLE_CLASSIC, ""), Err(Refusal::SpaceNeedsKing));
    assert_eq!(queen(Game::DARWIN, "2C"), Ok(()));
    assert_eq!(queen(Game::DARWIN_CLASSIC, "2C"), Err(Refusal::SpaceNeedsKingWhileStockLasts));
    assert_eq!(queen(Game::DARWIN_CLASSIC, ""), Ok(()));
}

#[test]
fn foundations_build_up_in_suit_one_per_deck() {
    let position = table(Game::TRIANGLE, "3H | 3H | AH | 2S", "", "AS", "2H");
    assert_eq!(try_move(&position, "4-f"), Err(Refusal::NoFoundationReady(face("2S"))));
    assert_eq!(try_move(&position, "5-f"), Err(Refusal::NoCardThere));
    let position = position.after(&moves("1-f 3-f w-f 4-f")).unwrap();
    assert_eq!(try_move(&position, "2-f"), Err(Refusal::NoFoundationReady(face("3H"))));
    assert_eq!([4, 5].map(|index| position.top(Pile::Foundation(index))), [Some(face("3H")), Some(face("AH"))]);
}

#[test]
fn the_stock_is_gone_through_once_and_only_the_top_of_the_waste_plays() {
    let position = table(Game::TRIANGLE, "8S", "2C 7H", "", "");
    assert_eq!(try_move(&position, "w-1"), Err(Refusal::NoCardThere));
    assert_eq!(try_move(&position.after(&moves("d")).unwrap(), "w-1"), Ok(()));
    let drawn = position.after(&moves("d d")).unwrap();
    assert!(try_move(&drawn, "w-1").is_err());
    assert_eq!(try_move(&drawn, "d"), Err(Refusal::StockIsEmpty));
}

#[test]
fn a_row_covers_empty_columns_too_and_the_last_has_nine_cards() {
    let dealt = table(Game::TRIANGLE_CLASSIC, "8S", "3C 2C", "", "").after(&[Move::Draw]).unwrap();
    assert_eq!([1, 2, 3].map(|number| dealt.top(column(number))), [Some(face("2C")), Some(face("3C")), None]);
    let all_rows = deal("triangle-classic", "1").position().after(&moves("d d d d d")).unwrap();
    assert_eq!([1, 9, 10].map(|number| all_rows.pile(column(number)).len()), [6, 14, 14]);
}

#[test]
fn only_the_classic_editions_take_back() {
    let position = |game| table(game, "4S | 4H", "", "", "3H");
    for game in [Game::TRIANGLE, Game::TRIANGLE_ONE_DECK, Game::DARWIN] {
        assert_eq!(try_move(&position(game), "3H-1"), Err(Refusal::NoTakeBack));
    }
    assert_eq!(try_move(&position(Game::TRIANGLE_CLASSIC), "3H-1"), Ok(()));
    assert_eq!(try_move(&position(Game::DARWIN_CLASSIC), "3H-2"), Ok(()));
    assert!(try_move(&position(Game::DARWIN_CLASSIC), "3H-1").is_err());
    assert_eq!(try_move(&position(Game::DARWIN_CLASSIC), "2H-2"), Err(Refusal::NotOnAFoundation(face("2H"))));
}

#[test]
fn a_game_is_won_lost_or_still_on() {
    assert_eq!(ending(Game::DARWIN, "").status(), Status::Won);
    assert_eq!(ending(Game::DARWIN, "KH").status(), Status::Playing);
    assert_eq!(ending(Game::TRIANGLE_ONE_DECK, "KH JH QH").status(), Status::Lost);
    let with_stock = Position::from_piles(Game::TRIANGLE_ONE_DECK, &[faces("KH JH QH")], &faces("KD"), &[]);
    assert_eq!(with_stock.unwrap().status(), Status::Playing, "a draw is a move");
}

#[test]
fn impossible_set_ups_are_refused() {
    let set_up = |cards| Position::from_piles(Game::TRIANGLE_ONE_DECK, &[faces(cards)], &[], &[]);
    assert_eq!(set_up("KH KH"), Err(SetupError::TooManyCopies(face("KH"))));
    assert_eq!(set_up("QH"), Err(SetupError::GapInFoundation(face("KH"))));
    assert_eq!(Position::from_piles(Game::DARWIN, &vec![vec![]; 11], &[], &[]), Err(SetupError::TooManyColumns));
    assert_eq!(
        Position::from_piles(Game::TRIANGLE_CLASSIC, &[], &[], &faces("KH")),
        Err(SetupError::NoWasteInThisGame)
    );
}

#[test]
fn notation_reads_either_case_and_names_its_faults() {
    let written = patience_core::write_moves(&moves("D.3-7X4 W-7\n10-F\tw-F 7h-3 3-7x1"), ' ');
    assert_eq!(written, "d 3-7x4 w-7 10-f w-f 7H-3 3-7");
    for (text, fault) in [
        ("draw", NotationError::NotAMove),
        ("7H-f", NotationError::NotAMove),
        ("3-w", NotationError::NotAMove),
        ("0-1", NotationError::NoSuchColumn),
        ("w-11", NotationError::NoSuchColumn),
        ("3-7x0", NotationError::BadCount),
        ("3-7x999", NotationError::BadCount),
    ] {
        assert_eq!(text.parse::<Move>(), Err(fault), "{text}");
    }
}
