//! The table follows the picker's level, unless a game is under way.

use patience_app::settings::Level;
use patience_app::{Command, Dialog, Event};
use patience_catalogue::{Difficulty, fair};
use patience_core::Game;

use crate::browser::{DRAW, Device, Tab};
use crate::{ONE_DECK, deals};

const DARWIN: Command = Command::Switch(Game::DARWIN);
const HARD: Command = Command::Choose(Level::Hard);

fn picking(device: &Device) -> Tab {
    let mut tab = device.open("");
    tab.run(Command::Show(Some(Dialog::Games)));
    tab
}

fn on_table(tab: &Tab) -> (Game, Option<Difficulty>) {
    (tab.deal().game, fair::difficulty(tab.deal()))
}

#[test]
fn darwin_and_hard_give_a_hard_darwin_deal_in_any_order_and_at_any_speed() {
    for (commands, waits) in [[DARWIN, HARD], [HARD, DARWIN]].iter().flat_map(|it| [(it, true), (it, false)]) {
        let mut tab = picking(&Device::new(1));
        for command in commands.iter().cloned() {
            if waits { tab.run(command) } else { tab.send(Event::Run(command)) }
        }
        tab.settle();
        assert_eq!((on_table(&tab), tab.app.dialog()), ((Game::DARWIN, Some(Difficulty::Hard)), Some(&Dialog::Games)));
    }
}

#[test]
fn an_untouched_deal_of_another_game_gives_way_too() {
    let mut tab = picking(&Device::new(1));
    for command in [DARWIN, Command::Switch(ONE_DECK), HARD, DARWIN] {
        tab.run(command);
    }
    assert_eq!(on_table(&tab), (Game::DARWIN, Some(Difficulty::Hard)));
    let hard = tab.deal();
    tab.run(HARD);
    assert_eq!(tab.deal(), hard);
}

#[test]
fn a_game_under_way_stays_and_a_won_one_does_not() {
    let (device, [winnable]) = (Device::new(1), deals());
    let mut tab = picking(&device);
    tab.act(DRAW);
    let begun = tab.deal();
    for command in [HARD, DARWIN, Command::Switch(ONE_DECK)] {
        tab.run(command);
    }
    assert_eq!(tab.deal(), begun);
    let mut tab = device.open_deal(winnable);
    tab.win();
    tab.run(Command::Choose(Level::Medium));
    assert_ne!(tab.deal(), winnable);
    assert_eq!((on_table(&tab), device.figures(ONE_DECK)), ((ONE_DECK, Some(Difficulty::Medium)), [2, 1, 1]));
}
