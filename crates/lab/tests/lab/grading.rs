//! The shipped deals against the players that chose them, and against others.

use std::collections::HashMap;

use patience_catalogue::Difficulty;
use patience_coach::Player;
use patience_core::{Column, Face, Game, Position};
use patience_lab::audit::layouts::{PROMISED, Record};
use patience_lab::grading::arrange::{DEALS_A_LAYOUT, looks};
use patience_lab::grading::panel::Panel;
use patience_lab::grading::{Layout, outsider_wins};
use patience_solver::board::Board;
use patience_solver::board::rulebook::Rulebook;

use crate::{deals, model, offered};

#[test]
fn levels_are_those_of_the_panel() {
    for game in Game::all() {
        let mut panel = Panel::new(&model(game));
        for level in Difficulty::ALL {
            for (deal, start) in offered(game, level).step_by(67) {
                assert_eq!(panel.grade(&Layout::new(&start), &Difficulty::ALL), Some(level), "{deal:?}");
            }
        }
    }
}

#[test]
fn players_that_had_no_part_in_choosing_win_as_often_as_the_levels_say() {
    for game in Game::all() {
        for (level, promised) in Difficulty::ALL.into_iter().zip([0.7..=1.0, 0.25..=0.55, 0.0..=0.2]) {
            let wins: Vec<_> =
                offered(game, level).zip(0..).map(|((_, start), nth)| outsider_wins(&start, nth, 3)).collect();
            let share = wins.iter().filter(|&&won| won).count() as f32 / wins.len() as f32;
            assert!(promised.contains(&share), "{game} {level:?}: {share}");
        }
    }
}

fn darwins() -> impl Iterator<Item = Position> {
    Difficulty::ALL.into_iter().flat_map(|level| offered(Game::DARWIN, level)).map(|(_, start)| start)
}

#[test]
fn arranged_columns_look_dealt_and_sorted_ones_do_not() {
    let flaws = |start: Position| looks::flaws(&Board::new(&start), &Rulebook::new(start.rules()));
    assert_eq!(darwins().map(flaws).max(), Some(0));
    assert!(deals(Game::DARWIN, 200).map(flaws).filter(|&flaws| flaws == 0).count() >= 160);
    let mut sorted: Vec<_> = Face::deck().flat_map(|face| [face; 3]).collect();
    sorted.sort_by_key(|face| face.rank);
    assert!(flaws(Position::dealt(Game::DARWIN, &sorted).unwrap()) > 0);
}

#[test]
fn a_layout_serves_few_deals() {
    let mut uses = HashMap::new();
    for start in darwins() {
        let ranks = |column: Column| start.pile(column.into()).iter().map(|card| card.face().rank).collect();
        let mut layout: Vec<Vec<_>> = Column::all().map(ranks).collect();
        layout.sort();
        *uses.entry(layout).or_insert(0) += 1;
    }
    assert!(uses.into_values().all(|count| count <= DEALS_A_LAYOUT));
}

#[test]
fn the_fair_player_wins_most_other_orders_of_an_offered_darwins_stock() {
    let mut player = Player::new(&model(Game::DARWIN));
    let shares: Vec<_> =
        darwins().step_by(25).map(|start| Record::of(&start, &mut player, |it| it.played == 2).share()).collect();
    assert!(shares.iter().sum::<f32>() >= PROMISED * shares.len() as f32, "{shares:?}");
}
