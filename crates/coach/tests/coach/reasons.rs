//! Each reason is checked by a replay of its own, move by move, which shares no code with the coach's.

use std::collections::HashSet;

use patience_coach::{CardId, Effort, Player, Point, Reason, correct, first_gesture, suggest};
use patience_core::{Card, Draw, Game, Intent, Move, Pile, Position, Spot, parse_moves};

use crate::{deals, model};

fn moves(text: &str) -> Vec<Move> {
    parse_moves(text).map(|(_, read)| read.unwrap()).collect()
}

fn ending(game: Game, columns: &[&str], waste: &str) -> Position {
    let faces = |text: &str| text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<_>>();
    Position::from_piles(game, &columns.iter().map(|column| faces(column)).collect::<Vec<_>>(), &[], &faces(waste))
        .unwrap()
}

fn spot(position: &Position, card: Option<CardId>) -> Spot {
    card.unwrap().find(position).unwrap().1
}

fn card(position: &Position, card: Option<CardId>) -> Card {
    card.unwrap().find(position).unwrap().0
}

fn is_home(position: &Position, card: Option<CardId>) -> bool {
    matches!(spot(position, card).pile, Pile::Foundation(_))
}

fn lies_on(position: &Position, upper: Option<CardId>, lower: Option<CardId>) -> bool {
    let (upper, lower) = (spot(position, upper), spot(position, lower));
    upper.pile == lower.pile && upper.index == lower.index + 1
}

fn along(start: &Position, line: &[Move]) -> Vec<Position> {
    (0..=line.len()).map(|made| start.after(&line[..made]).unwrap()).collect()
}

/// Whether what the reason says comes true in the plan.
fn is_true(Reason { point, card: named, other }: Reason, before: &Position, gesture: &[Move], plan: &[Move]) -> bool {
    let later = along(&before.after(gesture).unwrap(), &plan[gesture.len()..]);
    let (after, ever) = (&later[0], |test: &dyn Fn(&Position) -> bool| later.iter().any(test));
    let source = before.piles().find(|&pile| after.pile(pile).len() < before.pile(pile).len()).unwrap();
    let lay_beneath = || spot(before, named).pile == source && spot(after, named).pile == source;
    let others = || before.legal_moves().into_iter().filter(|&legal| legal != Move::Draw);
    match point {
        Point::Frees => lay_beneath() && ever(&|at| spot(at, named).pile != source),
        Point::FreesForHome => {
            lay_beneath() && after.pile(source).last() == Some(&card(after, named)) && ever(&|at| is_home(at, named))
        }
        Point::DigsFor => lay_beneath() && ever(&|at| is_home(at, named)),
        Point::Uncovers => {
            lay_beneath()
                && after.pile(source).last() == Some(&card(after, named))
                && ever(&|at| lies_on(at, other, named))
        }
        Point::Empties => after.pile(source).is_empty(),
        Point::EmptiesFor => {
            after.pile(source).is_empty() && ever(&|at| spot(at, other) == Spot { pile: source, index: 0 })
        }
        Point::StartsEmptying => !after.pile(source).is_empty() && ever(&|at| at.pile(source).is_empty()),
        Point::GivesPlace => spot(before, named).pile == source && ever(&|at| lies_on(at, other, named)),
        Point::LeadsHome => is_home(after, named) && !is_home(after, other) && ever(&|at| is_home(at, other)),
        Point::NotNeeded => {
            let in_play = |pile: &Pile| !matches!(pile, Pile::Foundation(_));
            let could_use = |it: &Card| before.rules().builds(it.face(), card(before, named).face());
            is_home(after, named) && !after.piles().filter(in_play).any(|pile| after.pile(pile).iter().any(could_use))
        }
        Point::Rescues => source == Pile::Waste && before.check(Move::Draw).is_ok(),
        Point::Keeps => {
            spot(before, named) == spot(after, named)
                && before.rules().builds(card(before, other).face(), card(before, named).face())
        }
        Point::KeepsSpace => others().any(|it| matches!(it, Move::WasteToColumn(to) if after.top(to.into()).is_none())),
        Point::OthersCanWait => before.rules().draw == Draw::ToWaste && others().all(|it| after.check(it).is_ok()),
        Point::OnlyMove => others().count() == 0,
        against => panic!("{against:?} is no reason to make a move"),
    }
}

#[test]
fn every_reason_comes_true_in_its_plan_and_a_fair_one_names_no_card_of_the_stock() {
    let mut points = HashSet::new();
    for game in Game::all() {
        let mut player = Player::new(&model(game));
        for mut position in deals(game, 4) {
            while let mut plan = player.plan(&position.view(), Effort::for_game_ms(30))
                && !plan.moves.is_empty()
            {
                while let Some(hint) = suggest(&position, &plan.intention()).filter(|_| !plan.moves.is_empty()) {
                    if let Some(reason) = hint.reason {
                        let intention: Vec<_> = plan.intention().into_iter().take(200).collect();
                        assert!(
                            is_true(reason, &position, &hint.gesture, &intention),
                            "{reason:?} {intention:?}\n{position}"
                        );
                        assert!(
                            [reason.card, reason.other]
                                .iter()
                                .flatten()
                                .all(|&id| spot(&position, Some(id)).pile != Pile::Stock)
                        );
                        points.insert(reason.point);
                    }
                    position = position.after(&hint.gesture).unwrap();
                    plan.moves.drain(..hint.gesture.len());
                }
            }
        }
    }
    assert!(points.len() >= 14, "{points:?}");
}

#[test]
fn a_move_that_the_plan_does_nothing_with_gets_no_reason() {
    let position = ending(Game::TRIANGLE_ONE_DECK, &["JC KH QC", "KD", "KC"], "");
    let reason = |plan| suggest(&position, &moves(plan)).unwrap().reason.map(|reason| reason.point);
    assert_eq!(["1-2", "1-2 1-4", "1-2 1-4 1-f"].map(reason), [None, Some(Point::Frees), Some(Point::DigsFor)]);
    assert_eq!(suggest(&position, &[]), None);
}

#[test]
fn a_run_that_goes_card_by_card_is_one_gesture() {
    let position = ending(Game::DARWIN, &["KS QC JC TC", "KC"], "");
    let (from, to) = (
        position.piles().find(|&pile| position.pile(pile).len() == 4).unwrap(),
        Pile::Column(patience_core::Column::new(1).unwrap()),
    );
    let relay = position.resolve(Intent::Place(Spot { pile: from, index: 1 }, to)).unwrap();
    assert_eq!(first_gesture(&position, &[&relay[..], &moves("1-f")].concat()), relay);
    assert_eq!(first_gesture(&position, &moves("1-9 1-8 1-2 8-2 9-2 1-f")).len(), 5, "whichever columns it rests in");
    assert_eq!(first_gesture(&position, &moves("1-9 1-8 1-2 9-f")), moves("1-9"));
}

#[test]
fn a_correction_says_what_the_move_spoilt() {
    let harm = |game, columns: &[&str], waste, played, better| {
        let position = ending(game, columns, waste);
        let harm = correct(&position, &moves(played), &moves(better)).unwrap().harm?;
        Some((
            harm.point,
            [harm.card, harm.other]
                .iter()
                .flatten()
                .map(|&id| card(&position, Some(id)).face().to_string())
                .collect::<Vec<_>>()
                .join(" "),
        ))
    };
    let (one_deck, said) = (Game::TRIANGLE_ONE_DECK, |point, cards: &str| Some((point, cards.to_string())));
    assert_eq!(harm(one_deck, &["KH", "KC QS"], "KS QC", "2-1", "w-1"), said(Point::TakesPlace, "KH QC"));
    assert_eq!(harm(one_deck, &["KC", "KH"], "JH QH", "1-f", "w-1"), said(Point::HomeTooSoon, "KC QH"));
    assert_eq!(harm(one_deck, &["KH", "KC"], "JC QC", "w-1", "1-f"), said(Point::Covers, "KH"));
    assert_eq!(harm(Game::DARWIN, &["KC", "KH QC"], "QC KC", "2-1", "w-3 w-1"), said(Point::WrongTwin, "QC"));
    assert_eq!(harm(Game::DARWIN, &["KC QC", "KH"], "", "1-3", "2-f"), said(Point::FillsSpace, ""));
    assert_eq!(harm(Game::DARWIN, &["JC KC", "KH"], "QC", "w-1", "2-f"), said(Point::Blocks, "JC"));

    let mut drawn = deals(Game::TRIANGLE, 50).map(|start| start.after(&[Move::Draw]).unwrap());
    let position = drawn.find(|position| position.check(Move::WasteHome).is_ok()).unwrap();
    let harm = correct(&position, &[Move::Draw], &[Move::WasteHome]).unwrap().harm.unwrap();
    assert_eq!((harm.point, spot(&position, harm.card).pile), (Point::Buries, Pile::Waste));
}
