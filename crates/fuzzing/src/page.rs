//! The app over a database in memory, so that what a parser lets through is also used.

use std::collections::VecDeque;

use patience_app::input::Action;
use patience_app::layout::Target;
use patience_app::time::Now;
use patience_app::{App, Effect, Event};
use patience_core::Pile;
use patience_store::Memory;
use patience_store::{load, save};
use pollster::block_on;

/// Opens an address and draws a card. Whatever the input, the player has a table or is waiting for a deal's file.
pub fn visit(database: &Memory, address: &str) {
    let (mut app, effects) = App::start(address, None, 1);
    let mut pending = VecDeque::from(effects);
    let mut draw = Some(Event::Act(Action::Tap(Target::Pile(Pile::Stock))));
    let mut awaits_file = false;
    loop {
        let event = match pending.pop_front() {
            Some(Effect::Load(deal)) => Event::Loaded(deal, block_on(load(database, deal.as_slice()))),
            Some(Effect::Save(batch)) => Event::Saved(block_on(save(database, batch)).map(|it| it.stored)),
            Some(other) => {
                awaits_file |= matches!(other, Effect::Download { .. });
                continue;
            }
            None => match draw.take() {
                Some(draw) => draw,
                None => return assert!(app.table().is_some() || awaits_file, "a blank table"),
            },
        };
        pending.extend(app.update(event, Now { day: 21_000, wall: 1_800_000_000_000, monotonic: 0 }));
    }
}
