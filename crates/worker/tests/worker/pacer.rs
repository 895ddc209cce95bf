use patience_app::protocol::{Reply, Task};
use patience_coach::Effort;
use patience_core::{Game, Move};
use patience_worker::Pacer;

use crate::desk::{Desk, seeded};

#[test]
fn the_goal_is_what_the_fair_player_gets_home_from_the_deal_whatever_it_is_asked_between_turns() {
    let mut desk = Desk::new(seeded(Game::DARWIN, 500_000_001));
    let mut player = desk.player.take().unwrap();
    let end = desk.start.after(&player.play(&desk.start, || Effort::FULL).moves).unwrap();

    desk.play(&[Move::Draw]);
    let mut pacer = Pacer::new(&desk.question(Task::Outlook).game).unwrap();
    let mut turns = (1..).map(|turn| {
        if turn % 20 == 0 {
            player.plan(&desk.position().view(), Effort::FULL);
        }
        Some((turn, pacer.think(&mut player)?))
    });
    let (turns, reply) = turns.find_map(|reply| reply).unwrap();
    assert_eq!(reply, Reply::Paced(desk.deal, end.cards_home() as u8));
    assert!(turns > 76 && end.cards_home() > 0, "it stops at each draw");
}

#[test]
fn the_adviser_goes_first_only_until_its_first_answer() {
    let mut desk = Desk::new(seeded(Game::DARWIN, 500_001));
    let question = desk.question(Task::Outlook);
    assert!(!desk.adviser.owes_answer());
    desk.adviser.ask(&question, &[], 0.0);
    for now in (0..).map(|slice| f64::from(slice) * 100.0) {
        assert!(desk.adviser.owes_answer());
        if desk.adviser.think(desk.player.as_mut(), now).is_some() {
            break;
        }
    }
    assert!(desk.adviser.is_busy() && !desk.adviser.owes_answer());
}
