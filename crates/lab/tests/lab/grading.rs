//! The shipped deals against the players that chose them, and against others.

use patience_catalogue::{Difficulty, arranged, built_in_file, fair};
use patience_core::{DealId, Game, Position};
use patience_lab::grading::likeness::Norm;
use patience_lab::grading::panel::Panel;
use patience_lab::grading::{Layout, outsider_wins};

use crate::{deals, model};

fn offered(game: Game, level: Difficulty) -> impl Iterator<Item = (DealId, Position)> {
    fair::entries(game).filter(move |entry| entry.difficulty == level).map(move |entry| {
        let deal = DealId { game, name: entry.name };
        let read = || arranged::read(deal, built_in_file(&arranged::file(deal).unwrap()).unwrap()).unwrap();
        (deal, deal.shuffled().map_or_else(read, |deal| deal.position()))
    })
}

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

#[test]
fn arranged_deals_look_like_shuffles_and_a_sorted_one_does_not() {
    let norm = Norm::of(Game::DARWIN);
    let admits = |start: &Position| norm.admits(&Layout::new(start));
    for level in [Difficulty::Easy, Difficulty::Medium] {
        assert!(offered(Game::DARWIN, level).all(|(_, start)| admits(&start)));
    }
    assert!(deals(Game::DARWIN, 200).filter(admits).count() >= 160);
    assert!(deals(Game::DARWIN, 20).all(|start| !admits(&start.view().stand_in())));
}
