//! The app with real workers, as a player meets it: default settings, gestures in, and sentences out.

use patience_app::advice::Wish;
use patience_app::input::Action;
use patience_app::layout::{ArrowKind, Route, Target};
use patience_app::link::Link;
use patience_app::protocol::{Question, Reply};
use patience_app::study::{Control, Study};
use patience_app::table::Table;
use patience_app::time::Now;
use patience_app::{App, Batch, Command, Effect, Event};
use patience_coach::Player;
use patience_core::{Game, Move, Pile, Position, parse_moves};
use patience_words::{self as words, Sense};
use patience_worker::Reviewer;

use crate::desk::{Desk, pack_file};

pub struct Page {
    pub app: App,
    desk: Desk,
    reviewer: Option<Reviewer>,
    question: Option<Question>,
}

impl Page {
    pub fn open(address: &str) -> Page {
        let deal = Link::read(address).deal().unwrap().unwrap();
        let desk = Desk { tick: 10.0, ..Desk::new(deal) };
        let mut page = Page { app: App::start(address, None, 1).0, desk, reviewer: None, question: None };
        [None, Some(deal)].into_iter().for_each(|deal| page.send(Event::Loaded(deal, Ok(Batch::default()))));
        if deal.shuffled().is_none() {
            page.send(Event::Downloaded(deal, Some(pack_file(deal))));
        }
        page
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.app.update(event, Now::default()) {
            match effect {
                Effect::Ask(question) => self.question = Some(question),
                Effect::Review(question) => {
                    self.reviewer = question.and_then(|question| Reviewer::ask(question, self.reviewer.take()));
                }
                _ => {}
            }
        }
    }

    /// Sends it, and lets the workers finish.
    pub fn ask(&mut self, event: Event) {
        self.send(event);
        loop {
            let player = self.desk.player.as_mut().unwrap();
            if let Some(question) = self.question.take() {
                self.desk.answers(&question).into_iter().for_each(|(_, answer)| self.send(Event::Advised(answer)));
            } else if let Some(reviewer) = self.reviewer.as_mut().filter(|reviewer| reviewer.is_busy()) {
                match reviewer.think(player, 0.0) {
                    Some(Reply::Reviewed(ticket, news)) => self.send(Event::Reviewed(ticket, Some(news))),
                    Some(Reply::Share(ticket, task)) => reviewer.accept(ticket, task.run(player)),
                    _ => {}
                }
            } else {
                return;
            }
        }
    }

    pub fn table(&self) -> &Table {
        self.app.table().unwrap()
    }

    pub fn player(&mut self) -> &mut Player {
        self.desk.player.as_mut().unwrap()
    }

    pub fn study(&self) -> Study {
        self.table().study().unwrap()
    }

    pub fn play(&mut self, made: Move) {
        let by_hand = self.table().position().ends(made).map(|(from, to)| Action::Drop(from, to));
        self.send(Event::Act(by_hand.unwrap_or(Action::Tap(Target::Pile(Pile::Stock)))));
    }

    fn play_all(&mut self, gestures: &str) {
        parse_moves(gestures).for_each(|(_, made)| self.play(made.unwrap()));
    }

    pub fn press(&mut self, control: Control) {
        self.ask(Event::Run(Command::Control(control)));
    }

    pub fn wish(&mut self, wish: Wish) {
        self.ask(Event::Act(Action::Ask(wish)));
    }

    pub fn says(&self) -> String {
        match self.table().notice() {
            Some(notice) => words::notice(notice, self.table().position()),
            None => words::remark(&self.study(), self.app.light(), Sense::Eye),
        }
    }

    /// The card at the start of the red arrow.
    fn faulted(&self) -> String {
        let arrow = self.table().pointers().arrows.into_iter().find(|arrow| arrow.kind == ArrowKind::Mistake);
        let Route::Cards { from, .. } = arrow.unwrap().route else { return "stock".into() };
        self.table().position().card(from).unwrap().face().to_string()
    }
}

fn after_the_king() -> Page {
    let mut page = Page::open("?game=triangle-one-deck&seed=112385");
    page.play_all("3-8 8-1x2 8-4 5-8 7-2 7-10");
    assert_eq!(page.table().history().played().last(), Some(&"7-f".parse().unwrap()), "the Ace follows by itself");
    page
}

const LINK_A: &str = "?game=triangle-one-deck&seed=112385&review=1#moves=\
    3-8.8-1x2.8-4.8-f.5-8.7-2.7-10.7-f.d.d.w-4.d.d.w-f.6-f.d.w-4.d.w-10.d";

#[test]
fn the_king_that_was_moved_is_told_first_and_the_ace_that_followed_is_never_judged() {
    let mut page = after_the_king();
    let heard = words::announcements(page.table().announcements().1, page.table().position());
    assert!(heard.starts_with("Moved the King of spades") && heard.contains("automatically: Ace of spades"), "{heard}");
    page.ask(Event::Run(Command::Review));
    let judged: Vec<_> = page.study().chart.unwrap().chances.iter().map(|&(moves, _)| moves).collect();
    assert_eq!(judged, [0, 1, 2, 4, 5, 6, 8]);
}

#[test]
fn the_review_and_the_way_back_name_the_gesture_and_not_the_cards_that_followed() {
    let mut checked = 0;
    for mut desk in (0..60).map(|place| Desk::solved(Game::TRIANGLE_ONE_DECK, place)) {
        let is_followed = |position: &Position, made| {
            made != Move::Draw
                && position.safe_move().is_none()
                && position.after(&[made]).unwrap().safe_move().is_some()
        };
        let Some(before) = (checked < 3).then(|| desk.blunder(is_followed)).flatten() else { continue };
        let mut page = Page::open(&patience_app::link::to_position(desk.deal, &desk.played[..before]));
        let position = page.table().position().clone();
        let card = position.card(position.ends(desk.played[before]).unwrap().0).unwrap().face();
        page.play(desk.played[before]);
        assert!(page.table().history().played().len() > before + 1);
        for command in [Command::Review, Command::Ask(Wish::WayBack)] {
            page.ask(Event::Run(command));
            assert_eq!((page.table().position(), page.faulted()), (&position, card.to_string()));
            assert!(page.says().split(". ").next().unwrap().contains(&words::short(card).text()), "{}", page.says());
            page.ask(Event::Run(Command::StopLooking));
        }
        checked += 1;
    }
    assert_eq!(checked, 3);
}

#[test]
fn a_friends_review_opens_on_their_move_that_lost_and_its_figures_are_those_of_the_chart() {
    let mut page = Page::open(LINK_A);
    page.ask(Event::Heartbeat);
    let chart = page.study().chart.unwrap();
    assert_eq!((page.study().shown, chart.points[0].number), (11, 12));
    assert!(page.says().starts_with("They drew a card.") && page.says().contains("lost the game"), "{}", page.says());
    for point in &chart.points {
        page.press(Control::Seek(point.at));
        let (said, after) = (page.says(), chart.chances.iter().position(|&(moves, _)| moves >= point.number).unwrap());
        let figures: Vec<u8> = said.split(' ').filter_map(|word| word.split_once('%')?.0.parse().ok()).collect();
        let charted = [after - 1, after].map(|step| patience_coach::percent(chart.chances[step].1));
        assert!(figures.is_empty() || [figures[0], figures[figures.len() - 1]] == charted, "{said} {charted:?}");
        assert!(!said.contains("You"), "{said}");
    }
}

#[test]
fn going_back_is_offered_only_where_it_can_do_something() {
    let mut page = Page::open("?game=darwin&seed=5");
    page.desk.tick = 1000.0;
    page.play_all("d d");
    page.wish(Wish::Watch);
    assert!(page.says().starts_with("No win is known from here") && !page.table().offers_way_back());

    let mut page = after_the_king();
    page.ask(Event::Heartbeat);
    assert_eq!((words::light(page.app.light()), page.table().offers_way_back()), ("Winnable".into(), false));
    page.play_all("d d d d d d d");
    page.ask(Event::Heartbeat);
    assert!(page.table().offers_way_back());
}

#[test]
fn no_hint_names_two_twins_alike() {
    let mut told_apart = 0;
    for address in ["?game=darwin&seed=a1", "?game=darwin&seed=a2", "?game=triangle&seed=1"] {
        let mut page = Page::open(address);
        while !page.table().position().is_won() {
            page.wish(Wish::Hint);
            let said = page.says();
            let words: Vec<_> = said.split([' ', '.', ',']).collect();
            let cards: Vec<_> = words.windows(2).filter(|pair| pair[0].ends_with(['♣', '♠', '♥', '♦'])).collect();
            for (place, first) in cards.iter().enumerate() {
                for second in cards[place + 1..].iter().filter(|second| second[0] == first[0]) {
                    assert!(["in", "further"].contains(&second[1]), "{said}");
                    told_apart += 1;
                }
            }
            page.wish(Wish::Hint);
        }
    }
    assert!(told_apart > 0);
}
