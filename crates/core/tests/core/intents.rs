use patience_core::{Game, Intent, Pile, Refusal, Spot};

use crate::{column, moves, spot, table};

#[test]
fn a_card_with_one_destination_goes_there() {
    let position = table(Game::TRIANGLE, "7H 6S | 8S | 2C KD", "", "AC", "");
    assert_eq!(position.resolve(Intent::Play(spot(1, 0))), Ok(moves("1-2x2")));
    assert_eq!(position.resolve(Intent::Play(Spot { pile: Pile::Waste, index: 0 })), Ok(moves("w-f")));
    assert_eq!(position.resolve(Intent::Play(spot(3, 1))), Ok(moves("3-4")), "the leftmost empty column");
    assert_eq!(position.resolve(Intent::Place(spot(3, 1), column(9))), Ok(moves("3-9")));
}

#[test]
fn with_a_real_choice_the_player_chooses() {
    let position = table(Game::TRIANGLE, "3H | 4S | 4C", "", "", "2H");
    assert_eq!(position.destinations(spot(1, 0)), Ok(vec![Pile::Foundation(4), column(2), column(3)]));
    assert_eq!(position.resolve(Intent::Play(spot(1, 0))), Err(Refusal::SeveralDestinations));
    assert_eq!(position.resolve(Intent::Place(spot(1, 0), Pile::Foundation(0))), Ok(moves("1-f")));
}

#[test]
fn empty_columns_differ_while_a_row_is_still_to_come() {
    let destinations = |stock| table(Game::TRIANGLE_CLASSIC, "2C KD", stock, "", "").destinations(spot(1, 1)).unwrap();
    assert_eq!(destinations("5H").len(), 8);
    assert_eq!(destinations(""), [column(2)]);
}

#[test]
fn a_stuck_card_is_told_what_it_needs_even_beside_an_empty_column() {
    for game in [Game::TRIANGLE, Game::DARWIN_CLASSIC] {
        let refusal = table(game, "9C 7H", "3C", "", "").destinations(spot(1, 1));
        assert_eq!(refusal, Err(Refusal::NowhereToGo { card: "7H".parse().unwrap(), build: game.rules().build }));
    }
}

#[test]
fn a_safe_home_is_one_that_no_twin_needs() {
    let position = table(Game::DARWIN, "AH | 2H | AS 2S | 2D", "", "", "AD");
    let homes = [spot(1, 0), spot(2, 0), spot(3, 0), spot(4, 0)].map(|spot| position.safe_home(spot));
    assert_eq!(homes, [Some(Pile::Foundation(6)), None, None, None]);
}

#[test]
fn refusals_name_the_cause() {
    let position = table(Game::TRIANGLE, "9C 7H | 5S 4H | 2D | 2D | 2H | 2H | 2S | 2S | 2C", "3C", "4C 5C", "AH");
    let refusal = |intent| position.resolve(intent).unwrap_err();
    let at = |pile, index| Spot { pile, index };
    assert_eq!(refusal(Intent::Play(spot(1, 1))).to_string(), "The 7 of hearts has nowhere to go: it needs a black 8");
    assert_eq!(refusal(Intent::Play(spot(1, 0))), Refusal::NotARun);
    assert_eq!(refusal(Intent::Play(spot(1, 2))), Refusal::NoCardThere);
    assert_eq!(refusal(Intent::Play(at(Pile::Stock, 0))), Refusal::FaceDown);
    assert_eq!(refusal(Intent::Play(at(Pile::Waste, 0))), Refusal::Buried);
    assert_eq!(refusal(Intent::Play(at(Pile::Foundation(4), 0))), Refusal::NoTakeBack);
    assert_eq!(refusal(Intent::Play(at(Pile::Foundation(200), 0))), Refusal::NoCardThere);
    assert_eq!(refusal(Intent::Place(spot(1, 1), Pile::Waste)), Refusal::NotADestination);
    assert_eq!(refusal(Intent::Place(spot(2, 0), Pile::Foundation(0))), Refusal::GroupToFoundation);
}

#[test]
fn in_darwin_a_run_goes_card_by_card_through_empty_columns() {
    let run = ["9H", "8H", "7H", "6H", "5H", "4H", "3H", "2H", "AH"];
    for (spare, longest) in [(0, 1), (1, 2), (2, 4), (3, 8)] {
        let filler = ["2C", "3C", "4C", "5C", "6C", "7C", "8C"][spare..].join("|");
        let position =
            |length: usize| table(Game::DARWIN, &format!("2S {} | TH | {filler}", run[..length].join(" ")), "", "", "");
        let intent = Intent::Place(spot(1, 1), column(2));
        for length in 1..=longest {
            let after = position(length).after(&position(length).resolve(intent).unwrap()).unwrap();
            assert_eq!([1, 2].map(|number| after.pile(column(number)).len()), [1, 1 + length]);
        }
        let too_long = position(longest + 1).resolve(intent);
        assert_eq!(too_long, Err(Refusal::TooFewSpaces { cards: longest + 1, needed: spare + 1 }));
    }
    let roomy = table(Game::DARWIN, "9H 8H 7H | TH", "", "", "");
    assert_eq!(roomy.resolve(Intent::Place(spot(1, 0), column(2))), Ok(moves("1-3 1-4 1-2 4-2 3-2")));
}
