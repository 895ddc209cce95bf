//! What the player means by a pointer or a key.

pub mod key;
pub mod pointer;
pub mod tap_guard;

use patience_core::{Pile, Spot};

use crate::advice::Wish;
use crate::layout::Target;

/// What can be done at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tap(Target),
    /// The second half of a double tap.
    TapAgain(Target),
    Drop(Spot, Pile),
    /// The selected card, or else this one, to a foundation.
    SendHome(Spot),
    Undo,
    Redo,
    Finish,
    Ask(Wish),
    TakeOver,
    /// Takes up the [invitation](crate::notice::Notice::Invited).
    Accept,
    StopLooking,
    DismissEnding,
}
