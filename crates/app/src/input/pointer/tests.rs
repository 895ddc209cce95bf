use patience_core::{Column, Deal, Face, Game, Move, Seed};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::*;
use crate::layout::tests::PHONE;

/// A finger on a phone, and what has come of it.
struct Hand {
    position: Position,
    layout: Layout,
    scroll: i32,
    time: Millis,
    tracker: Tracker,
    actions: Vec<Action>,
}

impl Hand {
    fn over(position: Position) -> Hand {
        let layout = Layout::of(&position, PHONE);
        Hand { position, layout, scroll: 0, time: 0, tracker: Tracker::default(), actions: Vec::new() }
    }

    /// The 3 of spades on top of column 9 goes on the 4 of hearts on top of column 4.
    fn first_deal() -> Hand {
        Hand::over(Deal { game: Game::TRIANGLE, seed: Seed::MIN }.position().after(&[Move::Draw]).unwrap())
    }

    /// Column 1 is far too long. Its top card, the Ace of clubs, can go home or to any empty column.
    fn long_column() -> Hand {
        let mut cards: Vec<_> = Face::deck().collect();
        cards.reverse();
        let others: Vec<_> = (0..2).flat_map(|_| Face::deck()).collect();
        let hand = Hand::over(Position::from_piles(Game::DARWIN, &[cards], &others, &[]).unwrap());
        assert!(hand.layout.overflow > 100);
        hand
    }

    fn feed(&mut self, input: Input) {
        let surface =
            Surface { position: &self.position, shown: &self.position, layout: &self.layout, scroll: self.scroll };
        match self.tracker.handle(input, &surface) {
            Some(Output::Act(action)) => self.actions.push(action),
            Some(Output::ScrollTo(scroll)) => self.scroll = scroll.clamp(0, self.layout.overflow),
            None => {}
        }
    }

    fn on(&self, spot: Spot) -> Point {
        let card = self.layout.card(spot);
        Point { x: card.centre().x, y: card.y + 8 - self.layout.rise(spot, self.scroll) }
    }

    fn carry(&mut self, from: Point, to: Point) {
        self.feed(Input::Down { at: from, time: self.time, can_hover: false });
        for part in 1..=20 {
            let along = |start: i32, end: i32| start + (end - start) * part / 20;
            self.feed(Input::Move(Point { x: along(from.x, to.x), y: along(from.y, to.y) }));
        }
    }

    /// A whole stroke, after a pause. Gives what it did.
    fn stroke(&mut self, pause: Millis, from: Point, to: Point) -> Option<Action> {
        self.time += pause;
        self.carry(from, to);
        self.feed(Input::Up { at: to, time: self.time });
        self.actions.pop()
    }
}

fn spot(column: usize, index: usize) -> Spot {
    Spot { pile: Column::new(column - 1).unwrap().into(), index }
}

fn beside(point: Point, x: i32, y: i32) -> Point {
    Point { x: point.x + x, y: point.y + y }
}

#[test]
fn a_tap_may_slip_in_any_direction_on_any_table() {
    for (mut hand, spots) in
        [(Hand::first_deal(), [spot(9, 8), spot(9, 2)]), (Hand::long_column(), [spot(1, 3), spot(1, 9)])]
    {
        for (spot, (x, y)) in
            spots.into_iter().flat_map(|spot| [(12, 0), (0, 12), (-11, -11), (0, 0)].map(|slip| (spot, slip)))
        {
            let at = hand.on(spot);
            assert_eq!(hand.stroke(1000, at, beside(at, x, y)), Some(Action::Tap(Target::Card(spot))), "{x}, {y}");
            assert_eq!(hand.scroll, 0);
        }
    }
}

#[test]
fn a_card_that_is_carried_away_and_back_stays() {
    let mut hand = Hand::first_deal();
    let at = hand.on(spot(9, 8));
    assert_eq!(hand.stroke(0, at, hand.on(spot(4, 3))), Some(Action::Drop(spot(9, 8), spot(4, 3).pile)));
    hand.carry(at, hand.on(spot(4, 3)));
    hand.feed(Input::Move(at));
    hand.feed(Input::Up { at, time: 0 });
    assert_eq!(hand.actions, []);
}

#[test]
fn on_a_scrolling_table_steep_drags_work_and_other_strokes_scroll() {
    let mut hand = Hand::long_column();
    let (buried, felt) = (hand.on(spot(1, 20)), Point { x: 200, y: 400 });
    assert_eq!((hand.stroke(0, buried, beside(buried, 3, -60)), hand.scroll), (None, 60));
    assert_eq!((hand.stroke(0, felt, beside(felt, 0, -900)), hand.scroll), (None, hand.layout.overflow));
    let ace = spot(1, 51);
    for pile in [Pile::Foundation(0), spot(2, 0).pile] {
        let target = hand.layout.pile(pile).unwrap().base.centre();
        assert_eq!(hand.stroke(0, hand.on(ace), target), Some(Action::Drop(ace, pile)));
        assert_eq!(hand.scroll, hand.layout.overflow);
    }
}

#[test]
fn only_a_quick_tap_in_the_same_place_is_a_second_half() {
    let card = Target::Card(spot(9, 8));
    for (pause, distance, second) in
        [(80, 5, Action::TapAgain(card)), (400, 0, Action::Tap(card)), (80, 20, Action::Tap(card))]
    {
        let mut hand = Hand::first_deal();
        let at = hand.on(spot(9, 8));
        hand.stroke(0, at, at);
        // The move's new position cancels whatever is under way, but the tap is remembered.
        hand.feed(Input::Cancel);
        assert_eq!(hand.stroke(pause, beside(at, 0, distance), beside(at, 0, distance)), Some(second));
    }
}

#[test]
fn a_card_that_is_flicked_from_the_stock_is_drawn() {
    let mut hand = Hand::first_deal();
    let stock = hand.layout.frame.stock.centre();
    assert_eq!(hand.stroke(0, stock, hand.layout.frame.waste.centre()), Some(Action::Tap(Target::Pile(Pile::Stock))));
}

#[test]
fn holding_looks_through_the_cards_and_plays_none() {
    let mut hand = Hand::first_deal();
    let (first, other) = (hand.on(spot(9, 2)), hand.on(spot(7, 1)));
    hand.carry(first, first);
    assert_eq!(hand.tracker.peek(), None);
    hand.feed(Input::Linger);
    assert_eq!(hand.tracker.peek(), hand.position.card(spot(9, 2)));
    hand.feed(Input::Move(other));
    assert_eq!(hand.tracker.peek(), hand.position.card(spot(7, 1)));
    hand.feed(Input::Move(Point { x: 20, y: 500 }));
    hand.feed(Input::Up { at: other, time: 0 });
    assert_eq!((hand.tracker.peek(), &hand.actions[..]), (None, &[][..]));
}

#[test]
fn a_slow_press_plays_a_card_that_can_move_and_only_looks_at_another() {
    for (pressed, time, taps) in
        [(spot(9, 8), 450, 1), (spot(9, 8), 3000, 1), (spot(9, 2), 90, 1), (spot(9, 2), 450, 0)]
    {
        let mut hand = Hand::first_deal();
        let at = hand.on(pressed);
        hand.carry(at, at);
        hand.feed(Input::Linger);
        hand.feed(Input::Move(beside(at, 9, 0)));
        hand.feed(Input::Up { at: beside(at, 9, 0), time });
        assert_eq!(hand.actions, vec![Action::Tap(Target::Card(pressed)); taps], "{time}");
    }
}

#[test]
fn whatever_comes_only_a_release_acts_and_nothing_outlasts_it() {
    let mut rng = SmallRng::seed_from_u64(12);
    for mut hand in [Hand::first_deal(), Hand::long_column()] {
        let (mut at, mut pressed, mut acted) = (Point::default(), false, 0);
        for time in (0..20_000).map(|step| step * 40) {
            at = match rng.random_bool(0.3) {
                true => Point { x: rng.random_range(-20..410), y: rng.random_range(-20..780) },
                false => beside(at, rng.random_range(-9..10), rng.random_range(-9..10)),
            };
            let (down, up) = (Input::Down { at, time, can_hover: rng.random() }, Input::Up { at, time });
            let inputs = [down, down, up, up, Input::Move(at), Input::Move(at), Input::Linger, Input::Cancel];
            let input = inputs[rng.random_range(0..inputs.len())];
            hand.feed(input);
            if hand.actions.pop().is_some() {
                assert!(pressed && input == up, "{input:?}");
                acted += 1;
            }
            pressed = input == down || pressed && input != up && input != Input::Cancel;
            assert!(pressed || hand.tracker.drag().is_none() && !hand.tracker.is_pressing());
        }
        assert!(acted > 500, "{acted}");
    }
}
