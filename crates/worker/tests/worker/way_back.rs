use patience_app::protocol::{Blame, Lesson, Past, Verdict};
use patience_coach::Effort;
use patience_core::{Game, Move, Pile};

use crate::desk::Desk;

#[test]
fn the_way_back_stops_before_the_losing_move_and_tells_a_mistake_from_bad_luck() {
    let mut blames = Vec::new();
    for mut desk in (0..30).map(|place| Desk::solved(Game::TRIANGLE_ONE_DECK, place)) {
        let Some(before) = desk.blunder(|position, _| position.top(Pile::Stock).is_some()) else { continue };
        let (position, made) = (desk.start.after(&desk.played[..before]).unwrap(), desk.played[before]);
        (0..3).for_each(|_| desk.position().legal_moves().last().into_iter().for_each(|&next| desk.play(&[next])));
        let (played, lesson) = desk.way_back();
        assert_eq!((played, lesson.is_proved), (before, true));
        assert!(matches!(desk.outlook().verdict, Verdict::Lost { past: Past::Winnable, .. }));
        if desk.player.as_mut().unwrap().plan(&position.view(), Effort::FULL).moves[0] == made {
            assert_eq!(lesson.blame, Blame::BadLuck, "the fair player would have done the same");
        }
        assert!(lesson.blame != Blame::Mistake || !lesson.better.needs_hindsight);
        blames.push(lesson.blame);
    }
    assert!(blames.contains(&Blame::Mistake) && blames.contains(&Blame::BadLuck));
}

#[test]
fn with_no_stock_a_losing_move_is_a_mistake_and_the_way_back_stops_only_where_the_player_was() {
    let blundered = |place| {
        let mut desk = Desk::solved(Game::TRIANGLE_ONE_DECK, place);
        desk.blunder(|position, _| position.top(Pile::Stock).is_none()).map(|before| (desk, before))
    };
    let (mut desk, before) = (0..30).find_map(blundered).unwrap();
    assert!(matches!(desk.way_back(), (played, Lesson { blame: Blame::Mistake, .. }) if played == before));
    desk.stops.retain(|&stop| stop <= before - 3);
    assert_eq!(desk.way_back().0, before - 3);
}

#[test]
fn out_of_time_no_move_is_said_to_lose() {
    let mut desk = Desk { tick: 3000.0, ..Desk::solved(Game::DARWIN, 0) };
    (0..12).for_each(|_| desk.play(&[Move::Draw]));
    assert!(matches!(desk.outlook().verdict, Verdict::Open { .. }));
    assert!(!desk.way_back().1.is_proved);
}
