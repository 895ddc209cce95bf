use patience_catalogue::Difficulty;
use patience_coach::{Effort, Player};
use patience_core::{Game, Move};
use patience_lab::audit::habits::{Habit, Habits};

use crate::{deals, model, offered};

#[test]
fn the_fair_player_keeps_each_tip_of_its_rule_set_at_least_two_times_in_three() {
    for game in Game::all() {
        let (mut player, mut habits) = (Player::new(&model(game)), Habits::default());
        // Those that players get: in a shuffle of Darwin a column is hardly ever emptied.
        for (_, start) in offered(game, Difficulty::Medium).take(30) {
            habits.observe(&start, &player.play(&start, || Effort::FULL).moves);
        }
        let tips = Habit::tips(game.rules());
        assert!(tips.len() >= 2);
        for tip in tips {
            let (_, kept, occasions) = habits.all().find(|&(habit, ..)| habit == tip).unwrap();
            assert!(occasions >= 10 && kept * 3 >= occasions * 2, "{game}, {tip:?}: {kept} of {occasions}");
        }
    }
}

#[test]
fn a_player_who_only_draws_is_not_found_to_play_the_waste() {
    let mut habits = Habits::default();
    deals(Game::TRIANGLE, 1).for_each(|start| habits.observe(&start, &[Move::Draw; 49]));
    assert!(habits.all().any(|(habit, kept, occasions)| habit == Habit::PlaysTheWaste && kept == 0 && occasions > 0));
}
