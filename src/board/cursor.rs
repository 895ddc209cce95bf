//! The keyboard's place on the board.

use patience_app::input::pointer::Input;
use patience_app::input::{Action, key};
use patience_app::layout::Target;
use patience_core::{Column, Pile, Position, Spot};
use web_sys::KeyboardEvent;

use super::{Board, is_in};

/// Which keys the board answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    None,
    Arrows,
    /// Also the digits and letters that stand for piles.
    All,
}

pub fn top_of(position: &Position, pile: Pile) -> Spot {
    // A game without a waste may follow one with the cursor on it.
    let pile = position.piles().find(|&other| other == pile).unwrap_or(Pile::Stock);
    Spot { pile, index: position.pile(pile).len().saturating_sub(1) }
}

impl Board {
    /// Says whether the key was one of the board's.
    pub(super) fn on_key(&mut self, event: &KeyboardEvent) -> bool {
        // The dock's slider has its own use for the arrows.
        let is_elsewhere = self.props.keys == Keys::None || is_in(event.target(), "input");
        if is_elsewhere || event.alt_key() || event.ctrl_key() || event.meta_key() {
            return false;
        }
        let key = key::name(&event.key(), &event.code());
        if key == "escape" {
            return self.feed(Input::Cancel);
        }
        // A held Enter would run through the stock, or through deals. Undo and Redo may repeat.
        if key == "enter" && event.repeat() && !is_in(event.target(), ".move-tools") {
            event.prevent_default();
        }
        let top = |pile| Spot { pile, index: usize::MAX };
        let column = key.parse::<u8>().ok().and_then(|digit| Column::new((usize::from(digit) + 9) % 10));
        match (self.walked(&key), key.as_str(), column) {
            (Some(cursor), ..) => (self.cursor, self.by_keyboard, self.focus_cursor) = (cursor, true, true),
            // A held key must not run through a pile.
            _ if self.props.keys != Keys::All || event.repeat() => return false,
            (_, "w", _) => self.press(top(Pile::Waste)),
            (_, "f", _) => self.props.on_action.emit(Action::SendHome(self.cursor)),
            (_, _, Some(column)) => self.press(top(column.into())),
            _ => return false,
        }
        event.prevent_default();
        true
    }

    /// Where an arrow key leads.
    fn walked(&self, key: &str) -> Option<Spot> {
        let position = &self.props.position;
        let piles: Vec<_> = position.piles().collect();
        let at = piles.iter().position(|&pile| pile == self.cursor.pile).unwrap_or(0);
        let neighbour = |offset| top_of(position, piles[(at + offset) % piles.len()]);
        let (Spot { pile, index }, top) = (self.cursor, neighbour(0));
        Some(match key {
            "arrowleft" => neighbour(piles.len() - 1),
            "arrowright" => neighbour(1),
            "arrowup" if matches!(pile, Pile::Column(_)) => Spot { pile, index: index.saturating_sub(1) },
            "arrowup" | "arrowdown" => Spot { pile, index: top.index.min(index.saturating_add(1)) },
            _ => return None,
        })
    }

    /// A tap without a finger. An index beyond the pile means its top.
    pub(super) fn press(&mut self, spot: Spot) {
        let top = top_of(&self.props.position, spot.pile);
        if top.pile == spot.pile {
            self.cursor = Spot { index: spot.index.min(top.index), ..spot };
            (self.by_keyboard, self.focus_cursor) = (true, true);
            let card = self.props.position.card(self.cursor);
            self.touched = card;
            self.props.on_action.emit(Action::Tap(card.map_or(Target::Pile(spot.pile), |_| Target::Card(self.cursor))));
        }
    }
}
