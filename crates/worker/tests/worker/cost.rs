//! What it costs to play the fair player's turns in a natural order.

use patience_coach::{Effort, Model, Player, natural_turn};
use patience_core::{Game, Move, Position};

use crate::desk::seeded;

fn wins_naturally(mut position: Position, player: &mut Player) -> bool {
    loop {
        let turn = natural_turn(&position, &player.plan(&position.view(), Effort::FULL));
        let Some(turn) = turn.split_inclusive(|&next| next == Move::Draw).next() else { return position.is_won() };
        position = position.after(turn).unwrap();
    }
}

#[test]
#[ignore = "a measurement, of some minutes"]
fn natural_hints_cost_few_wins() {
    const DEALS: u128 = 1000;
    for game in Game::all() {
        let (mut player, mut outcomes) = (Player::new(&Model::built_in(game).unwrap()), [[0.0_f64; 2]; 2]);
        for start in (0..DEALS).map(|nth| seeded(game, 900_000_001 + nth).position()) {
            let plain = player.play(&start, || Effort::FULL).won;
            outcomes[usize::from(plain)][usize::from(wins_naturally(start, &mut player))] += 100.0 / DEALS as f64;
        }
        let [[_, gained], [lost, both]] = outcomes;
        let margin = 1.96 * ((gained + lost) * 100.0 / DEALS as f64).sqrt();
        println!(
            "{game}: {:.1}% as planned, {:.1}% naturally, {:+.1} ± {margin:.1}",
            both + lost,
            both + gained,
            gained - lost
        );
    }
}
