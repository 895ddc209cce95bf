//! The strategy tips of the rules, each as something to count in a game, so that they can be checked against the fair
//! player's games.

use std::collections::BTreeMap;

pub use patience_coach::Habit;
use patience_core::{Draw, Move, Pile, Position};

use patience_coach::{Act, acts};

/// How often each habit was kept, and on how many occasions.
#[derive(Default)]
pub struct Habits(BTreeMap<Habit, (usize, usize)>);

impl Habits {
    pub fn all(&self) -> impl Iterator<Item = (Habit, usize, usize)> {
        self.0.iter().map(|(&habit, &(kept, occasions))| (habit, kept, occasions))
    }

    pub fn observe(&mut self, start: &Position, moves: &[Move]) {
        let dealt = |pile| start.pile(pile).len();
        if let Some(first) = acts(start, moves, moves.len()).iter().find(|act| act.empties_column()) {
            let shorter =
                |&pile: &Pile| matches!(pile, Pile::Column(_)) && (1..=dealt(first.from)).contains(&dealt(pile));
            self.note(Habit::ClearsShortColumnsFirst, start.piles().filter(shorter).count() <= 3);
        }
        let mut position = start.clone();
        for turn in
            moves.split_inclusive(|&made| made == Move::Draw).filter_map(|turn| turn.strip_suffix(&[Move::Draw]))
        {
            let Ok(mut end) = position.after(turn) else { return };
            self.observe_turn(&position, &acts(&position, turn, turn.len()), &end);
            let Ok(_) = end.play(Move::Draw) else { return };
            position = end;
        }
    }

    /// From just after one draw to just before the next.
    fn observe_turn(&mut self, start: &Position, made: &[Act], end: &Position) {
        let rules = start.rules();
        if could_go_home_unsafely(start) {
            self.note(Habit::HoldsBackFromHome, could_go_home_unsafely(end));
        }
        if rules.draw == Draw::Row {
            let tidies = |act: &Act| {
                matches!(act.from, Pile::Column(_)) && !act.goes_home() && act.parent.is_some() && act.is_loose(rules)
            };
            return self.note(Habit::TidiesBeforeARow, !options(end).any(|act| tidies(&act)));
        }
        if made.iter().any(|act| act.from != Pile::Waste && !act.goes_home()) {
            self.note(Habit::MovesForTheWaste, made.iter().any(|act| act.from == Pile::Waste));
        }
        if let Some(fits) = options(start).find(|act| act.from == Pile::Waste && !act.fills_space()) {
            self.note(Habit::PlaysTheWaste, !end.pile(Pile::Waste).contains(&fits.head()));
        }
        let settles = |act: &&Act| act.fills_space() && end.pile(act.to).first() == Some(&act.head());
        for act in made.iter().filter(settles) {
            self.note(Habit::StartsColumnsHigh, act.head().face().rank.number() >= 8);
        }
    }

    fn note(&mut self, habit: Habit, is_kept: bool) {
        let (kept, occasions) = self.0.entry(habit).or_default();
        (*kept, *occasions) = (*kept + usize::from(is_kept), *occasions + 1);
    }
}

fn options(position: &Position) -> impl Iterator<Item = Act> {
    position.legal_moves().into_iter().filter_map(|legal| Act::of(position, &[legal]))
}

fn could_go_home_unsafely(position: &Position) -> bool {
    position
        .legal_moves()
        .into_iter()
        .any(|legal| matches!(legal, Move::ColumnHome(_)) && !position.is_safe_move(legal))
}
