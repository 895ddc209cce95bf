//! For serde, a rule set, a deal, a card or a move is the text that links and the notation have for it.

use serde_plain::{derive_deserialize_from_fromstr, derive_serialize_from_display};

use crate::{DealId, DealName, Face, Game, Move, Seed};

macro_rules! as_text {
    ($($name:ident $what:literal),*) => {$(
        derive_serialize_from_display!($name);
        derive_deserialize_from_fromstr!($name, $what);
    )*};
}

as_text!(Game "a rule set", Seed "a seed", DealName "a deal's name", DealId "a deal", Face "a card", Move "a move");
