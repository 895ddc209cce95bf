//! A device with its storage and clocks, and tabs that carry out the app's effects.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::layout::Target;
use patience_app::link;
use patience_app::play::Play;
use patience_app::protocol::{
    Answer, Blame, Finding, Hint, Lesson, Outlook, Past, Question, ReviewQuestion, Reviewed, Task, Verdict,
};
use patience_app::records::Records;
use patience_app::records::dailies::Dailies;
use patience_app::settings::Switch;
use patience_app::study::Control;
use patience_app::table::{ClockNews, Table};
use patience_app::time::{Day, Millis, Now};
use patience_app::{App, Batch, Command, Effect, Event, HistoryEntry, Visit};
use patience_coach::{Review, Suggestion, try_out};
use patience_core::{DealId, Game, Move, Pile};
use patience_solver::Solver;
use patience_store::journal::{self, Recovery};
use patience_store::{ImportFault, Ledger, List, Memory, Saved, load, save};
use pollster::block_on;

use crate::known_line;

pub const DRAW: Action = Action::Tap(Target::Pile(Pile::Stock));
pub const TODAY: Day = 21_000;
pub const HOUR: Millis = 3_600_000;
pub const DAY: Millis = 24 * HOUR;

#[derive(Clone)]
pub struct Device {
    pub memory: Memory,
    pub now: Rc<Cell<Now>>,
    pub online: Rc<Cell<bool>>,
    /// Hours east of Greenwich.
    pub zone: Rc<Cell<i64>>,
    journals: Rc<RefCell<BTreeMap<u64, String>>>,
    /// All that tabs have told each other, each with the name of the one that said it.
    news: Rc<RefCell<Vec<(u64, ClockNews)>>>,
    last_name: Rc<Cell<u64>>,
}

impl Device {
    pub fn new(name: u64) -> Device {
        let now = Now { wall: Millis::from(TODAY) * DAY + 8 * HOUR, ..Now::default() };
        let (now, online, last_name) = (Cell::new(now).into(), Cell::new(true).into(), Cell::new(name << 32).into());
        let (memory, zone, journals, news) = Default::default();
        Device { memory, now, online, zone, journals, news, last_name }
    }

    pub fn wait(&self, ms: Millis) {
        self.now.update(|now| Now { wall: now.wall + ms, monotonic: now.monotonic + ms, ..now });
    }

    /// To a local time.
    pub fn set_clock(&self, day: Day, time: Millis) {
        let wall = (Millis::from(day) * DAY + time).saturating_add_signed(-self.zone.get() * HOUR as i64);
        self.now.update(|now| Now { wall, ..now });
    }

    pub fn today(&self) -> Day {
        (self.now.get().wall.saturating_add_signed(self.zone.get() * HOUR as i64) / DAY) as Day
    }

    pub fn open(&self, address: &str) -> Tab {
        Tab::load(self.clone(), vec![(address.into(), None)], 0)
    }

    /// With no automatic moves, so that a line can be played by hand.
    pub fn open_deal(&self, deal: DealId) -> Tab {
        let mut tab = self.open(&link::to_deal(deal));
        if tab.app.settings().has(Switch::Autoplay) {
            tab.run(Command::Set(Switch::Autoplay.set(false)));
        }
        tab
    }

    pub fn stored(&self, deal: DealId) -> Option<Play> {
        block_on(load(&self.memory, &[deal])).unwrap().plays.remove(&deal)
    }

    pub fn ledger(&self) -> Ledger {
        let mut ledger = Ledger::default();
        block_on(ledger.update(&self.memory, &Batch::default()));
        ledger
    }

    pub fn dailies(&self) -> Dailies {
        self.ledger().dailies()
    }

    pub fn records(&self, game: Game) -> Records {
        Records::of(self.ledger().standings().filter(|it| it.deal.game == game && !it.open_stock))
    }

    /// Played, won, streak.
    pub fn figures(&self, game: Game) -> [usize; 3] {
        let records = self.records(game);
        [records.played, records.won(), records.streak]
    }

    pub fn listed(&self, list: List) -> Vec<DealId> {
        block_on(patience_store::list(&self.memory, list, 100, &Batch::default())).iter().map(|it| it.deal).collect()
    }

    pub fn export(&self) -> String {
        block_on(patience_store::export(&self.memory, Batch::default(), |_| {})).parts.concat()
    }

    pub fn import(&self, file: &str) -> Result<Saved, ImportFault> {
        block_on(patience_store::import(&self.memory, file, |_| {}, async || {}))
    }
}

pub struct Tab {
    pub app: App,
    pub device: Device,
    pub history: Vec<(String, Option<HistoryEntry>)>,
    pub at: usize,
    name: u64,
    /// The effects that take time.
    pending: VecDeque<Effect>,
    /// How much of the device's news it has heard.
    heard: usize,
    /// The address that was shared last.
    pub shared: Option<String>,
    /// The deals that the fair player has been asked to play.
    pub paced: Vec<DealId>,
    pub reviewing: Option<ReviewQuestion>,
}

impl Tab {
    fn load(device: Device, history: Vec<(String, Option<HistoryEntry>)>, at: usize) -> Tab {
        let stays = |left: &str| !matches!(block_on(journal::recover(&device.memory, left)), Recovery::Merged);
        device.journals.borrow_mut().retain(|_, left| stays(left));
        device.last_name.update(|name| name + 1);
        let (name, heard) = (device.last_name.get(), device.news.borrow().len());
        let (app, effects) = App::start(&history[at].0, history[at].1, name);
        let mut tab = Tab {
            app,
            device,
            history,
            at,
            name,
            pending: effects.into(),
            heard,
            shared: None,
            paced: Vec::new(),
            reviewing: None,
        };
        tab.settle();
        tab
    }

    /// What is still pending is lost.
    pub fn reload(&mut self) {
        self.send(Event::Visible(false));
        *self = Tab::load(self.device.clone(), self.history.clone(), self.at);
    }

    /// Follows a link in this tab.
    pub fn visit(&mut self, address: &str) {
        self.history.truncate(self.at + 1);
        self.history.push((address.into(), None));
        self.at += 1;
        self.reload();
    }

    /// Back or Forward. Says whether there was an entry to go to.
    pub fn go(&mut self, by: isize) -> bool {
        let Some(at) = self.at.checked_add_signed(by).filter(|&at| at < self.history.len()) else { return false };
        self.at = at;
        let (address, entry) = self.history[at].clone();
        self.tell(Event::Navigated { address, entry });
        true
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.app.update(event, Now { day: self.device.today(), ..self.device.now.get() }) {
            match effect {
                Effect::Journal(Some(batch)) => {
                    drop(self.device.journals.borrow_mut().insert(self.name, journal::write(batch)))
                }
                Effect::Tell(news) => self.device.news.borrow_mut().push((self.name, news)),
                Effect::Pace(game) => self.paced.push(game.deal),
                Effect::Review(question) => self.reviewing = question,
                Effect::Share { address, .. } => self.shared = Some(address),
                Effect::Journal(None) => drop(self.device.journals.borrow_mut().remove(&self.name)),
                Effect::Visit(Visit { address, entry, push: true }) => {
                    self.history.truncate(self.at + 1);
                    self.history.push((address, Some(entry)));
                    self.at += 1;
                }
                Effect::Visit(Visit { address, entry, push: false }) => self.history[self.at] = (address, Some(entry)),
                other => self.pending.push_back(other),
            }
        }
    }

    pub fn settle(&mut self) {
        while let Some(effect) = self.pending.pop_front() {
            let Device { memory, online, .. } = self.device.clone();
            match effect {
                Effect::Load(deal) => self.send(Event::Loaded(deal, block_on(load(&memory, deal.as_slice())))),
                Effect::LoadRecent => self.send(Event::Recent(block_on(patience_store::recent(&memory)))),
                Effect::Save(batch) => self.send(Event::Saved(block_on(save(&memory, batch)).map(|it| it.stored))),
                Effect::Download { deal, file } => {
                    let contents = online.get().then(|| crate::catalogue_file(&file));
                    self.send(Event::Downloaded(deal, contents));
                }
                Effect::Back => drop(self.go(-1)),
                Effect::Ask(question) => answer(&question).into_iter().for_each(|it| self.send(Event::Advised(it))),
                _ => {}
            }
        }
    }

    /// Makes every review that the page asks for, of the one-deck game, and counts them.
    pub fn review_all(&mut self) -> usize {
        let mut count = 0;
        while let Some(ReviewQuestion { ticket, game, choices, .. }) = self.reviewing.take() {
            let report = Review::new(&game.start().unwrap(), choices).unwrap().finish(&mut crate::player());
            self.tell(Event::Reviewed(ticket, Some(Reviewed::Report(report))));
            count += 1;
        }
        count
    }

    /// Takes in what the other tabs have said, and says whether there was anything.
    pub fn listen(&mut self) -> bool {
        let (name, news) = (self.name, self.device.news.borrow()[self.heard..].to_vec());
        self.heard += news.len();
        news.iter().filter(|(from, _)| *from != name).for_each(|&(_, news)| self.tell(Event::Heard(news)));
        !news.is_empty()
    }

    /// As the button of Records does.
    pub fn reset(&mut self, game: Game) {
        let ledger = self.device.ledger();
        let games = ledger.standings().filter(|it| it.deal.game == game && it.reset.is_none());
        self.run(Command::Reset(games.map(|it| (it.deal, Some(it.at))).collect()));
    }

    /// Solves the puzzle on the table from where it stands.
    pub fn solve(&mut self) {
        let patience_solver::Verdict::Won(line) = Solver::new(self.table().position()).run(100_000) else { panic!() };
        let autoplay = self.app.settings().has(Switch::Autoplay);
        self.run(Command::Set(Switch::Autoplay.set(false)));
        line.into_iter().for_each(|next| self.act(self.by_hand(next)));
        self.run(Command::Set(Switch::Autoplay.set(autoplay)));
        assert!(self.table().is_puzzle() && self.table().position().is_won());
    }

    pub fn tell(&mut self, event: Event) {
        self.send(event);
        self.settle();
    }

    pub fn run(&mut self, command: Command) {
        self.tell(Event::Run(command));
    }

    pub fn act(&mut self, action: Action) {
        self.tell(Event::Act(action));
    }

    pub fn open(&mut self, deal: DealId) {
        self.run(Command::Open(link::to_deal(deal)));
    }

    pub fn table(&self) -> &Table {
        self.app.table().unwrap()
    }

    pub fn deal(&self) -> DealId {
        self.table().deal()
    }

    pub fn played(&self) -> &[Move] {
        self.table().history().played()
    }

    pub fn address(&self) -> &str {
        &self.history[self.at].0
    }

    /// The action that makes a move by hand.
    pub fn by_hand(&self, chosen: Move) -> Action {
        self.table().position().ends(chosen).map_or(DRAW, |(from, to)| Action::Drop(from, to))
    }

    /// Plays on along the known line until `left` moves of it remain, a second a move.
    pub fn play_until(&mut self, left: usize) {
        let line = known_line(self.deal());
        for &next in &line[self.played().len()..line.len() - left] {
            self.device.wait(1000);
            self.act(self.by_hand(next));
        }
    }

    pub fn win(&mut self) {
        self.play_until(0);
        assert!(self.table().position().is_won());
    }

    /// Watches the solution until `left` moves of it remain.
    pub fn watch_until(&mut self, left: usize) {
        self.act(Action::Ask(Wish::Watch));
        while self.table().history().undone().len() > left {
            self.step();
        }
    }

    /// What the dock does to play a study's next move.
    pub fn step(&mut self) {
        self.run(Command::Control(Control::Forward));
    }
}

/// A worker that knows one line for each of a few deals, and otherwise guesses.
fn answer(question: &Question) -> Option<Answer> {
    let (line, played) = (known_line(question.game.deal), &question.game.moves);
    let shared = line.iter().zip(played).take_while(|(known, played)| known == played).count();
    let hint = |first: &Move| Hint {
        suggestion: Suggestion { gesture: vec![*first], ..Suggestion::default() },
        needs_hindsight: false,
    };
    let outlook = |verdict, hint| Finding::Outlook(Outlook { verdict, hint, is_hard_won: false });
    let finding = match (question.task, line.get(shared)) {
        (Task::Rest, _) => return None,
        (Task::Try { from }, _) => {
            let position = question.game.start()?.after(&played[..from]).unwrap();
            Finding::Tried(try_out(&position, &played[from..], &mut crate::player()))
        }
        (Task::WayBack, None) => Finding::NoWayBack,
        (Task::WayBack, Some(next)) => {
            let lesson =
                Lesson { made: Vec::new(), is_proved: false, blame: Blame::Unknown, harm: None, better: hint(next) };
            Finding::WayBack { played: shared, line: line[shared..].into(), lesson }
        }
        (_, Some(next)) if shared == played.len() => {
            outlook(Verdict::Winnable(line[shared..].into()), Some(hint(next)))
        }
        _ => {
            let position = question.game.start()?.after(played).unwrap();
            outlook(
                Verdict::Open { percent: None, searching: false, past: Past::NoWinKnown },
                position.legal_moves().first().map(hint),
            )
        }
    };
    Some(Answer { ticket: question.ticket, finding })
}
