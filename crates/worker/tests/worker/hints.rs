use std::collections::BTreeMap;

use patience_app::protocol::Hint;
use patience_coach::{Effort, Point};
use patience_core::{Game, Move, Pile, Position, write_moves};
use patience_solver::{Solver, Verdict};

use crate::desk::{Desk, seeded};
use crate::truth::Told;

/// What games by hints have said.
#[derive(Debug, Default)]
struct Tally {
    hints: usize,
    draws: usize,
    with_hindsight: usize,
    /// Of the draws, and of the other hints.
    unexplained: [usize; 2],
    points: BTreeMap<String, usize>,
}

impl Tally {
    /// Wins the game by hints, and checks each against what the later ones did.
    fn follow(&mut self, mut desk: Desk) {
        let (begun, first_stop) = (desk.played.len(), desk.stops.len());
        let mut position = desk.position();
        let hints = desk.win_by_hints();
        let advance = |&next: &Move| position.play(next).map(|_| position.clone()).unwrap();
        let game: Vec<_> = desk.played[begun..].iter().map(advance).collect();
        for ((before, Hint { suggestion, needs_hindsight }), stop) in hints.iter().zip(&desk.stops[first_stop..]) {
            let told = Told { before, suggestion, later: &game[stop - begun..] };
            let then = || write_moves(&desk.played[*stop..], ' ');
            assert!(told.is_true(), "{:?}: {suggestion:?}\n{before}\n{}", desk.deal, then());
            let (is_draw, said) = (suggestion.gesture == [Move::Draw], suggestion.passes_over.map(|it| it.harm));
            match said.or(suggestion.reason) {
                Some(reason) => *self.points.entry(format!("{:?}", reason.point)).or_default() += 1,
                None => self.unexplained[usize::from(!is_draw)] += 1,
            }
            self.hints += 1;
            self.draws += usize::from(is_draw);
            self.with_hindsight += usize::from(*needs_hindsight);
        }
    }
}

fn hints_win_offered_deals_and_say_only_what_comes_true(game: Game) {
    let mut tally = Tally::default();
    Desk::offered(game, 100).for_each(|desk| tally.follow(desk));
    println!("{game}: {tally:?}");
    assert!(tally.with_hindsight * 50 < tally.hints, "{tally:?}");
    assert!(tally.unexplained[0] * 100 <= tally.draws && tally.unexplained[1] * 10 < tally.hints, "{tally:?}");
}

#[test]
fn hints_are_true_in_triangle() {
    hints_win_offered_deals_and_say_only_what_comes_true(Game::TRIANGLE);
}

#[test]
fn hints_are_true_with_one_deck() {
    hints_win_offered_deals_and_say_only_what_comes_true(Game::TRIANGLE_ONE_DECK);
}

#[test]
fn hints_are_true_in_classic_triangle() {
    hints_win_offered_deals_and_say_only_what_comes_true(Game::TRIANGLE_CLASSIC);
}

#[test]
fn hints_are_true_in_darwin() {
    hints_win_offered_deals_and_say_only_what_comes_true(Game::DARWIN);
}

#[test]
fn hints_are_true_in_classic_darwin() {
    hints_win_offered_deals_and_say_only_what_comes_true(Game::DARWIN_CLASSIC);
}

#[test]
fn a_kept_card_is_used_as_told_and_a_freed_one_can_go() {
    let deals = [100_043, 100_389, 100_701].map(|number| seeded(Game::TRIANGLE_ONE_DECK, number));
    deals.into_iter().for_each(|deal| Tally::default().follow(Desk::new(deal)));
}

#[test]
fn where_the_fair_player_would_lose_hints_still_win_are_true_and_say_when_they_need_hindsight() {
    let mut tally = Tally::default();
    for (game, deals) in [(Game::TRIANGLE_ONE_DECK, 40), (Game::TRIANGLE, 4), (Game::TRIANGLE_CLASSIC, 3)] {
        (0..deals).for_each(|place| tally.follow(Desk { tick: 10.0, ..Desk::solved(game, place) }));
    }
    println!("{tally:?}");
    assert!(tally.with_hindsight > 0);
}

#[test]
fn hints_stay_true_after_moves_of_the_players_own() {
    let mut followed = 0;
    for game in Game::all() {
        for mut desk in Desk::offered(game, 3).map(|desk| Desk { tick: 50.0, ..desk }) {
            for _ in 0..3 {
                desk.outlook();
                desk.play_by_hand(&desk.position().legal_moves()[..1]);
            }
            if matches!(desk.outlook().verdict, patience_app::protocol::Verdict::Winnable(_)) {
                Tally::default().follow(desk);
                followed += 1;
            }
        }
    }
    assert!(followed >= 8, "{followed}");
}

#[test]
fn no_hint_draws_past_a_card_that_can_safely_go_home_and_each_names_the_move_that_it_passes_over() {
    let mut passed_over = 0;
    for (position, hint) in Desk::offered(Game::DARWIN, 2).flat_map(|mut desk| desk.win_by_hints()) {
        if hint.suggestion.gesture == [Move::Draw] {
            let is_forced = |point| matches!(point, Point::OnlyMove | Point::NoProgress);
            assert_eq!(position.safe_move(), None);
            assert!(hint.suggestion.passes_over.is_some() || is_forced(hint.suggestion.reason.unwrap().point));
            passed_over += usize::from(hint.suggestion.passes_over.is_some());
        }
    }
    assert!(passed_over > 0);
}

#[test]
fn no_hindsight_is_needed_where_the_fair_players_turn_keeps_a_win() {
    let mut checked = 0;
    for mut desk in (0..12).map(|place| Desk::solved(Game::TRIANGLE_ONE_DECK, place)) {
        let turn = desk.player.as_mut().unwrap().plan(&desk.start.view(), Effort::FULL).moves;
        if matches!(Solver::new(&desk.start.after(&turn).unwrap()).run(50_000), Verdict::Won(_)) {
            let hints = desk.win_by_hints();
            let is_first_turn = |(at, _): &&(Position, Hint)| at.pile(Pile::Stock) == desk.start.pile(Pile::Stock);
            assert!(hints.iter().take_while(is_first_turn).all(|(_, hint)| !hint.needs_hindsight));
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn without_the_model_hints_still_win() {
    Tally::default().follow(Desk { player: None, ..Desk::solved(Game::TRIANGLE_ONE_DECK, 0) });
}

#[test]
fn the_same_moves_in_another_order_keep_the_win_with_no_search() {
    let mut swapped = 0;
    for mut desk in Desk::offered(Game::DARWIN, 6).map(|desk| Desk { player: None, tick: 1e6, ..desk }) {
        let start = desk.start.clone();
        let commute = |at: &usize| {
            let (position, [a, b]) = (start.after(&desk.line[..*at]).unwrap(), [desk.line[*at], desk.line[at + 1]]);
            a != b && position.after(&[b, a]).is_ok_and(|end| Ok(end) == position.after(&[a, b]))
        };
        let Some(at) = (0..40).find(commute) else { continue };
        let moves = [&desk.line[..at], &desk.line[at + 1..=at + 1]].concat();
        desk.play(&moves);
        assert!(matches!(desk.outlook().verdict, patience_app::protocol::Verdict::Winnable(_)));
        swapped += 1;
    }
    assert!(swapped > 0);
}
