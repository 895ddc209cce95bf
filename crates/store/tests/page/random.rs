//! Long random sequences on two devices, the first with two tabs, against a plain tally of what the player did.

use std::collections::{BTreeMap, BTreeSet};

use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::link;
use patience_app::play::Play;
use patience_app::records::dailies::{Daily, Progress};
use patience_app::records::{Outcome, Standing};
use patience_app::settings::Switch;
use patience_app::time::{Millis, Now};
use patience_app::{Batch, Command, Dialog, Event, StorageFault};
use patience_catalogue::{fair, puzzles};
use patience_core::{DealId, Move};
use patience_store::{Ledger, List};
use pollster::block_on;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::browser::{DAY, Device, HOUR, Tab};
use crate::{ONE_DECK, deals, known_line};

/// What the player did with a deal, anywhere.
#[derive(Clone, Debug, Default, PartialEq)]
struct Tally {
    started: bool,
    won: bool,
    ms: Millis,
    hints: u32,
}

struct World {
    rng: SmallRng,
    devices: [Device; 2],
    ledgers: [Ledger; 2],
    tabs: Vec<Tab>,
    /// The tab that the player is at.
    at: usize,
    exports: Vec<String>,
    tallies: BTreeMap<DealId, Tally>,
    /// What each device had stored after the step before.
    stored: [BTreeMap<DealId, Play>; 2],
}

fn all_stored(device: &Device) -> BTreeMap<DealId, Play> {
    let file: serde_json::Value = serde_json::from_str(&device.export()).unwrap();
    let plays: Vec<Play> = serde_json::from_value(file["games"].clone()).unwrap();
    plays.into_iter().map(|play| (play.deal, play)).collect()
}

impl World {
    fn new(seed: u64) -> World {
        let (devices, [deal]) = ([Device::new(1), Device::new(2)], deals());
        let tabs = [0, 0, 1].map(|device| devices[device].open_deal(deal)).into();
        let (rng, ledgers) = (SmallRng::seed_from_u64(seed), Default::default());
        World {
            rng,
            devices,
            ledgers,
            tabs,
            at: 0,
            exports: Vec::new(),
            tallies: BTreeMap::new(),
            stored: Default::default(),
        }
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.rng.random_range(0..items.len().max(1))).cloned()
    }

    fn tab(&mut self) -> &mut Tab {
        &mut self.tabs[self.at]
    }

    /// Acts, and tallies what the player sees come of it. The database may be left behind.
    fn act(&mut self, action: Action) {
        let tab = &mut self.tabs[self.at];
        tab.settle();
        let (played, hint) = (tab.played().len(), tab.table().hint().is_some());
        let lines = tab.table().own().play().lines.clone();
        tab.send(Event::Act(action));
        let (table, tally) = (tab.table(), self.tallies.entry(tab.deal()).or_default());
        let by_hand = matches!(action, Action::Drop(..) | Action::Tap(_) | Action::Finish | Action::Ask(Wish::Hint));
        if table.look().is_some() {
            assert_eq!(table.own().play().lines, lines, "looking moves no card of one's own");
        } else if by_hand && tab.played().len() > played {
            (tally.started, tally.won) = (true, tally.won || tab.table().position().is_decided());
        }
        if matches!(action, Action::Ask(_)) {
            let at_once = tab.table().hint().is_some();
            tab.settle();
            let shown = at_once || tab.table().hint().is_some();
            tally.hints += u32::from(action == Action::Ask(Wish::Hint) && !hint && shown);
        }
    }

    fn play(&mut self, next: Option<Move>) {
        if let Some(next) = next {
            self.act(self.tabs[self.at].by_hand(next));
        }
    }

    fn wait(&mut self, ms: Millis) {
        for tabs in self.tabs.chunks(2) {
            let is_playing = |tab: &&Tab| {
                let table = tab.table();
                let under_way = table.own().play().started.is_some() && !table.position().is_won();
                tab.app.is_visible() && table.look().is_none() && under_way
            };
            // Two windows with one game do not make its time pass faster.
            for deal in tabs.iter().filter(is_playing).map(Tab::deal).collect::<BTreeSet<_>>() {
                self.tallies.entry(deal).or_default().ms += ms;
            }
        }
        self.devices.iter().for_each(|device| device.wait(ms));
    }

    fn step(&mut self) {
        let deal = self.pick(&deals::<3>()).unwrap();
        let line = known_line(deal);
        let (direction, amount) = (self.pick(&[-1, -1, 1]).unwrap(), self.rng.random_range(1..=line.len()));
        self.tab().settle();
        match self.rng.random_range(0..35) {
            0..4 => (0..amount).for_each(|_| {
                let tab = &self.tabs[self.at];
                self.play(known_line(tab.deal()).strip_prefix(tab.played()).and_then(|rest| rest.first().copied()));
            }),
            4..6 => {
                let next = self.pick(&self.tabs[self.at].table().position().legal_moves());
                self.play(next);
            }
            6..13 => {
                let asks = [Wish::Hint, Wish::Hint, Wish::Watch, Wish::WayBack].map(Action::Ask);
                let others = [Action::Undo, Action::Redo, Action::Finish, Action::TakeOver, Action::StopLooking];
                let action = self.pick(&[&asks[..], &others].concat()).unwrap();
                self.act(action);
                (0..amount % 7).for_each(|_| self.tab().step());
            }
            13 | 14 => self.restart(amount % 2 == 0),
            15 => self.new_deal(amount % 2 == 0),
            16 => self.tab().open(deal),
            17 => self.tab().visit(&link::to_deal(deal)),
            18 => self.tab().run(Command::Open(link::to_position(deal, &line[..amount]))),
            19 => self.tab().visit(&link::to_replay(deal, &line)),
            20 | 21 => drop(self.tab().go(direction)),
            22 => {
                let next = self.pick(&self.tabs[self.at].table().position().legal_moves());
                self.play(next);
                let before = self.tab().table().own().history().clone();
                self.tab().reload();
                let play = self.tab().table().own().play();
                let kept = |line: &patience_app::play::Line| line.replay(play.deal, before.start()).unwrap();
                let has_it = |line| {
                    kept(line)
                        .steps()
                        .flat_map(|step| step.moves())
                        .zip(before.played())
                        .filter(|(a, b)| a == *b)
                        .count()
                };
                assert_eq!(
                    play.lines.iter().map(has_it).max().unwrap_or(0),
                    before.played().len(),
                    "a reload loses no move"
                );
            }
            23 => {
                // Sometimes the tab that is left stays in view, in another window.
                self.tab().tell(Event::Visible(amount % 4 == 0));
                self.at = self.rng.random_range(0..self.tabs.len());
                self.tab().tell(Event::Visible(true));
            }
            24 => self.exports.push(self.tabs[self.at].device.export()),
            25 => {
                if let Some(file) = self.pick(&self.exports.clone()) {
                    self.import(&file);
                }
            }
            26 => {
                let shift = direction as i64 * [HOUR, DAY, 365 * DAY][amount % 3] as i64 * [1, -1][amount % 2];
                self.tab().device.now.update(|now| Now { wall: now.wall.saturating_add_signed(shift), ..now });
            }
            27 => {
                self.tab().run(Command::Show(Some(Dialog::Recent)));
                self.tab().run(Command::SetRemoved(deal, amount % 2 == 0));
                self.tab().run(Command::Show(None));
            }
            28 => {
                self.tab().device.memory.fault.set(Some(StorageFault::Full));
                self.act(Action::Ask(Wish::Hint));
                self.tab().settle();
                self.tab().device.memory.fault.set(None);
                self.tab().run(Command::Choose(patience_app::settings::Level::Easy));
                assert_eq!(self.tab().app.storage_fault(), None);
            }
            29 => self.tab().device.zone.set(amount as i64 % 27 - 12),
            30 => self.puzzle(amount),
            31 => self.tab().reset(ONE_DECK),
            32 => {
                let day = self.tab().device.today() - amount as u32 % 3;
                self.tab().run(Command::Daily(deal, day));
            }
            33 => self.tab().run(Command::Set(Switch::OpenStock.set(amount % 8 == 0))),
            _ => self.wait(amount as Millis * 500),
        }
        self.tab().settle();
        while self.tabs.iter_mut().filter_map(|tab| tab.listen().then_some(())).count() > 0 {}
    }

    /// Solves a recent day's puzzle, from the calendar or by its link.
    fn puzzle(&mut self, amount: usize) {
        let tab = self.tab();
        let (day, home) = (tab.device.today() - amount as u32 % 3, tab.deal());
        let deal = puzzles::daily(day).unwrap().deal.into();
        let by_link = amount.is_multiple_of(2) && day >= fair::FIRST_DAILY;
        if by_link {
            tab.visit(&link::to_puzzle(deal))
        } else {
            tab.run(Command::Puzzle(deal, Some(day)))
        }
        tab.solve();
        assert_eq!(tab.device.dailies().progress(Daily::Puzzle, day), Progress::Won);
        tab.open(home);
    }

    fn import(&mut self, file: &str) {
        let tab = self.tab();
        let on_show = |device: &Device| {
            let counted: BTreeSet<_> =
                device.ledger().standings().filter(|it| it.reset.is_none()).map(|it| it.deal).collect();
            (
                counted,
                BTreeSet::from_iter([List::Unfinished, List::Won].into_iter().flat_map(|list| device.listed(list))),
            )
        };
        let before = on_show(&tab.device);
        tab.device.import(file).unwrap();
        tab.run(Command::Imported);
        let after = on_show(&tab.device);
        assert!(after.0.is_superset(&before.0) && after.1.is_superset(&before.1), "an import hides nothing");
    }

    fn restart(&mut self, undo: bool) {
        let before = self.tab().table().own().history().clone();
        self.tab().run(Command::CatchUp);
        let is_alone =
            self.tab().table().own().play().lines.len() == 1 && *self.tab().table().own().history() == before;
        self.tab().run(Command::Restart);
        assert_eq!(self.tab().table().moves_made(), 0);
        if undo && is_alone && !self.tab().table().is_puzzle() && !before.played().is_empty() {
            self.act(Action::Undo);
            assert_eq!(self.tab().table().history(), &before, "Undo brings back a restarted game");
        }
    }

    fn new_deal(&mut self, take_back: bool) {
        self.tab().run(Command::CatchUp);
        let (left, moves) = (self.tab().deal(), self.tab().table().own().play().lines.clone());
        self.tab().run(Command::NewDeal);
        if take_back {
            self.tab().tell(Event::TakeBack(left));
            let play = self.tab().table().own().play();
            assert!(
                moves.iter().all(|line| play.lines.contains(line)) && play.given_up.value.is_none(),
                "New deal is undone"
            );
        }
    }

    fn check(&mut self) {
        let tab = &self.tabs[self.at];
        assert_eq!(tab.address(), tab.table().address());
        for ((device, ledger), before) in self.devices.iter().zip(&mut self.ledgers).zip(&mut self.stored) {
            let stored = all_stored(device);
            for (deal, old) in &*before {
                let (new, help) = (&stored[deal], |play: &Play| {
                    let help = play.help();
                    [help.hints, help.ways_back, help.watched, help.borrowed]
                });
                assert!(new.ms() >= old.ms() && help(new).iter().zip(help(old)).all(|(&new, old)| new >= old));
                assert!(
                    old.wins.iter().filter(|win| win.finished).all(|win| new.wins.contains(win)),
                    "a result stands"
                );
                assert!(new.has_moves() || !old.has_moves());
            }
            for (deal, play) in &stored {
                let tally = self.tallies.entry(*deal).or_default();
                assert!(play.ms() <= tally.ms && play.help().hints <= tally.hints, "{play:?} has more than {tally:?}");
                assert!((play.started.is_none() || tally.started) && (play.win().is_none() || tally.won));
                assert_eq!(play.check(), Ok(()));
            }
            let won_before: BTreeSet<_> = ledger.dailies().days_won().collect();
            block_on(ledger.update(&device.memory, &Batch::default()));
            assert!(won_before.is_subset(&ledger.dailies().days_won().collect()), "a won day stays won");
            let standings: Vec<_> = stored.values().filter_map(Standing::of).collect();
            assert!(ledger.standings().eq(&standings), "the ledger is only a cache");
            *before = stored;
        }
    }

    /// Once everything is saved and exchanged, both devices have all that the player did, exactly.
    fn check_totals(&mut self) {
        for tab in &mut self.tabs {
            tab.tell(Event::Heartbeat);
        }
        for (to, from) in [(0, 1), (1, 0)] {
            self.devices[to].import(&self.devices[from].export()).unwrap();
        }
        for device in &self.devices {
            for (deal, play) in all_stored(device) {
                let (started, won) = (play.started.is_some(), play.win().is_some());
                let stored = Tally { started, won, ms: play.ms(), hints: play.help().hints };
                assert_eq!(stored, self.tallies.get(&deal).cloned().unwrap_or_default(), "{deal:?}");
            }
            let count = |has: fn(&Tally) -> bool| self.tallies.values().filter(|tally| has(tally)).count();
            let games: Vec<_> = device.ledger().standings().map(|it| it.outcome).collect();
            assert_eq!(
                [games.len(), games.iter().filter(|it| matches!(it, Outcome::Won(_))).count()],
                [count(|it| it.started), count(|it| it.won)]
            );
        }
    }
}

#[test]
fn whatever_the_player_does_each_deal_is_one_game_that_only_grows() {
    let (mut outcomes, mut forks) = (BTreeSet::new(), 0);
    for seed in 0..25 {
        println!("seed {seed}");
        let mut world = World::new(seed);
        for step in 1..=400 {
            world.step();
            world.check();
            if step % 100 == 0 {
                world.check_totals();
            }
        }
        for play in world.stored[0].values() {
            forks += usize::from(play.lines.len() > 1);
            outcomes.extend(Standing::of(play).map(|standing| match standing.outcome {
                Outcome::Open => "open",
                Outcome::GivenUp => "given up",
                Outcome::Won(win) if win.help.any() => "won with help",
                Outcome::Won(_) => "won",
            }));
        }
    }
    assert!(outcomes.len() == 4 && forks > 25, "the sequences reach every outcome: {outcomes:?}, {forks} forks");
}
