use std::collections::HashSet;

use patience_app::protocol::{Blame, Finding, Hint, Lesson, Outlook, Past, Question, Task, Transcript, Verdict};
use patience_catalogue::fair;
use patience_coach::{Effort, Model, Player, first_gesture};
use patience_core::{Deal, DealId, Game, Move, Pile, Position, Seed, write_moves};
use patience_solver::Solver;

use super::Adviser;

fn file(path: &str) -> Vec<u8> {
    std::fs::read(format!("../../static/{path}")).unwrap()
}

fn seeded(game: Game, number: u128) -> Deal {
    Deal { game, seed: Seed::new(number).unwrap() }
}

/// A worker, and the game that it is asked about.
struct Desk {
    adviser: Adviser,
    player: Option<Player>,
    deal: Deal,
    line: Vec<Move>,
    played: Vec<Move>,
    /// How many moves were played at each position that the player saw.
    stops: Vec<usize>,
    known_win: String,
    /// What the clock gains with each slice.
    tick: f64,
}

impl Desk {
    fn new(deal: Deal) -> Desk {
        let line = match (fair::line_file(deal.into()), patience_catalogue::line_file(deal)) {
            (Some(path), _) => fair::read_line(deal.into(), &deal.position(), &file(&path)).unwrap(),
            (None, Some(path)) => patience_catalogue::read_line(deal, &file(&path)).unwrap(),
            (None, None) => Vec::new(),
        };
        let player = Some(Player::new(&Model::read(deal.game, &file(&Model::file(deal.game))).unwrap()));
        let (played, stops, known_win) = Default::default();
        Desk { adviser: Adviser::default(), player, deal, line, played, stops, known_win, tick: 1.0 }
    }

    fn solved(game: Game, place: usize) -> Desk {
        Desk::new(Deal { game, seed: patience_catalogue::entries(game).nth(place).unwrap().seed })
    }

    fn offered(game: Game, place: usize) -> Desk {
        let mut deals = fair::entries(game).filter_map(|entry| DealId { game, name: entry.name }.shuffled());
        Desk::new(deals.nth(place).unwrap())
    }

    fn position(&self) -> Position {
        self.deal.position().after(&self.played).unwrap()
    }

    fn play(&mut self, step: &[Move]) {
        self.stops.push(self.played.len());
        self.played.extend(step);
    }

    fn pose(&mut self, task: Task) {
        let game = Transcript { deal: self.deal.into(), pack: Vec::new(), moves: self.played.clone() };
        let question = Question { ticket: 9, task, game, stops: self.stops.clone(), known_win: self.known_win.clone() };
        self.adviser.ask(&question, &self.line, 0.0);
    }

    /// Every answer, with the time at which it came.
    fn ask(&mut self, task: Task) -> Vec<(f64, Finding)> {
        self.pose(task);
        let (mut findings, mut now) = (Vec::new(), 0.0);
        while self.adviser.is_busy() {
            let answer = self.adviser.think(self.player.as_mut(), now).inspect(|answer| assert_eq!(answer.ticket, 9));
            findings.extend(answer.map(|answer| (now, answer.finding)));
            now += self.tick;
        }
        findings
    }

    fn outlook(&mut self) -> Outlook {
        let Some((_, Finding::Outlook(outlook))) = self.ask(Task::Outlook).pop() else { panic!("no outlook") };
        outlook
    }

    fn way_back(&mut self) -> (usize, Lesson) {
        let Some((_, Finding::WayBack { played, line, lesson })) = self.ask(Task::WayBack).pop() else { panic!() };
        assert!(self.deal.position().after(&[&self.played[..played], &line].concat()).unwrap().is_won());
        assert!(line.starts_with(&lesson.better.suggestion.gesture));
        (played, lesson)
    }

    /// Follows the hints to a win, and gives each with its position.
    fn win_by_hints(&mut self) -> Vec<(Position, Hint)> {
        let (mut seen, mut hints) = (HashSet::new(), Vec::new());
        while !self.position().is_won() {
            assert!(seen.insert(self.position().key()), "{:?} repeats a position", self.deal);
            let Outlook { verdict: Verdict::Winnable(line), hint: Some(hint), .. } = self.outlook() else { panic!() };
            assert!(line.starts_with(&hint.suggestion.gesture) && self.position().after(&line).unwrap().is_won());
            hints.push((self.position(), hint.clone()));
            self.play(&hint.suggestion.gesture);
        }
        hints
    }

    /// Follows the line until some move that `is_wanted` is proved to lose, and makes that.
    fn blunder(&mut self, is_wanted: impl Fn(&Position, Move) -> bool) -> Option<usize> {
        for next in self.line.clone() {
            let position = self.position();
            let loses =
                |other| Solver::new(&position.after(&[other]).unwrap()).run(20_000) == patience_solver::Verdict::Lost;
            if let Some(blunder) = position.legal_moves().into_iter().find(|&it| is_wanted(&position, it) && loses(it))
            {
                self.play(&[blunder]);
                return Some(self.played.len() - 1);
            }
            self.play(&[next]);
        }
        None
    }
}

#[test]
fn on_an_offered_deal_hints_are_the_fair_players_game_and_nearly_all_have_a_reason() {
    for game in Game::all() {
        let mut desk = Desk::offered(game, 3);
        let hints = desk.win_by_hints();
        let last_draw = desk.line.iter().rposition(|&next| next == Move::Draw).unwrap();
        assert_eq!(desk.played[..=last_draw], desk.line[..=last_draw]);
        assert!(hints.iter().all(|(_, hint)| !hint.needs_hindsight));
        let moves: Vec<_> =
            hints.iter().map(|(_, hint)| &hint.suggestion).filter(|it| it.gesture != [Move::Draw]).collect();
        assert!(moves.iter().filter(|hint| hint.reason.is_some()).count() * 5 >= moves.len() * 4, "{game}");
        assert_eq!(moves.iter().any(|hint| hint.gesture.len() > 1), game == Game::DARWIN, "a run is one hint");
    }
}

#[test]
fn where_the_fair_player_would_lose_hints_still_win_and_say_when_they_need_hindsight() {
    let mut with_hindsight = 0;
    for (game, deals) in [(Game::TRIANGLE_ONE_DECK, 25), (Game::TRIANGLE, 3), (Game::TRIANGLE_CLASSIC, 2)] {
        for mut desk in (0..deals).map(|place| Desk::solved(game, place)) {
            desk.tick = 10.0;
            for (position, hint) in desk.win_by_hints().into_iter().filter(|(_, hint)| hint.needs_hindsight) {
                assert!(position.top(Pile::Stock).is_some());
                let Some(card) = hint.suggestion.reason.and_then(|reason| reason.card) else { continue };
                assert!(card.find(&position).is_some());
                with_hindsight += 1;
            }
        }
    }
    assert!(with_hindsight > 0);
}

#[test]
fn a_hint_is_the_fair_players_move_if_that_keeps_a_win_though_the_stored_line_goes_another_way() {
    let mut differences = 0;
    for mut desk in (0..12).map(|place| Desk::solved(Game::TRIANGLE_ONE_DECK, place)) {
        let (start, hint) = (desk.position(), desk.outlook().hint.unwrap());
        let plan = desk.player.as_mut().unwrap().plan(&start.view(), Effort::FULL).moves;
        let after_plan = Solver::new(&start.after(&plan).unwrap()).run(50_000);
        if matches!(after_plan, patience_solver::Verdict::Won(_)) {
            assert_eq!((&hint.suggestion.gesture[..], hint.needs_hindsight), (first_gesture(&start, &plan), false));
            differences += usize::from(desk.line[0] != plan[0]);
        }
    }
    assert!(differences > 0);
}

#[test]
fn without_the_model_hints_follow_the_stored_line() {
    let mut desk = Desk { player: None, ..Desk::solved(Game::TRIANGLE_ONE_DECK, 0) };
    desk.win_by_hints();
    assert_eq!(desk.played, desk.line);
}

#[test]
fn an_unlisted_darwin_gets_a_guess_and_a_chance_at_once_and_a_last_word_later() {
    let mut desk = Desk { tick: 100.0, ..Desk::new(Deal { game: Game::DARWIN, seed: Seed::MAX }) };
    let plan = desk.player.as_mut().unwrap().plan(&desk.deal.position().view(), Effort::FULL);
    let percent = Some(patience_coach::percent(plan.chance));
    let [(soon, Finding::Outlook(first)), (late, Finding::Outlook(last))] = &desk.ask(Task::Outlook)[..] else {
        panic!()
    };
    assert_eq!((*soon, &first.verdict), (200.0, &Verdict::Open { percent, searching: true }));
    assert_eq!(last.verdict, Verdict::Open { percent, searching: false });
    assert!(plan.moves.starts_with(&first.hint.as_ref().unwrap().suggestion.gesture));
    desk.tick = 1000.0;
    assert!(desk.ask(Task::ThinkLonger).last().unwrap().0 > 5.0 * late);
}

#[test]
fn a_win_that_took_a_search_is_known_again_from_what_the_page_kept() {
    let answers = (500_001..500_040).map(|number| {
        let mut desk = Desk { tick: 20.0, ..Desk::new(seeded(Game::TRIANGLE, number)) };
        (desk.deal, desk.ask(Task::Outlook))
    });
    let (deal, mut said) = answers.into_iter().find(|(_, said)| said.len() == 2 && said[1].0 < 6000.0).unwrap();
    let (_, Finding::Outlook(Outlook { verdict: Verdict::Winnable(line), is_hard_won: true, .. })) = said.remove(1)
    else {
        panic!("unsure, and then won")
    };
    let is_known =
        |known_win| matches!(Desk { known_win, tick: 1e6, ..Desk::new(deal) }.outlook().verdict, Verdict::Winnable(_));
    assert_eq!(
        [write_moves(&line, ' '), write_moves(&line[..40], ' '), "nonsense".into()].map(is_known),
        [true, false, false]
    );
}

#[test]
fn a_deal_that_was_lost_from_the_start_is_told_apart_and_guesses_never_repeat() {
    let mut desk = Desk::new(seeded(Game::TRIANGLE_ONE_DECK, 808_874_917));
    let mut seen = HashSet::from([desk.position().key()]);
    while let Outlook { verdict, hint: Some(hint), .. } = desk.outlook() {
        assert!(matches!(verdict, Verdict::Lost { past: Past::LostFromTheDeal, .. }));
        desk.play(&hint.suggestion.gesture);
        assert!(seen.insert(desk.position().key()));
    }
    assert!(desk.played.len() >= 7, "guesses go through the stock at least");
    desk.adviser = Adviser::default();
    assert!(matches!(desk.outlook().verdict, Verdict::Lost { past: Past::LostFromTheDeal, .. }));
    assert!(matches!(desk.ask(Task::WayBack)[..], [(_, Finding::NoWayBack)]));
}

#[test]
fn where_no_win_was_ever_known_none_is_promised() {
    let mut desk = Desk { tick: 500.0, ..Desk::new(Deal { game: Game::DARWIN, seed: Seed::MAX }) };
    desk.play(&[Move::Draw; 76]);
    assert!(matches!(desk.outlook().verdict, Verdict::Lost { past: Past::NoWinKnown, .. }));
}

#[test]
fn the_way_back_stops_before_the_losing_move_and_tells_a_mistake_from_bad_luck() {
    let mut blames = Vec::new();
    for mut desk in (0..30).map(|place| Desk::solved(Game::TRIANGLE_ONE_DECK, place)) {
        let Some(before) = desk.blunder(|position, _| position.top(Pile::Stock).is_some()) else { continue };
        let (position, made) = (desk.deal.position().after(&desk.played[..before]).unwrap(), desk.played[before]);
        (0..3).for_each(|_| desk.position().legal_moves().last().into_iter().for_each(|&next| desk.play(&[next])));
        let (played, lesson) = desk.way_back();
        assert_eq!((played, lesson.is_proved), (before, true));
        assert!(matches!(desk.outlook().verdict, Verdict::Lost { past: Past::Winnable, .. }));
        if desk.player.as_mut().unwrap().plan(&position.view(), Effort::FULL).moves[0] == made {
            assert_eq!(lesson.blame, Blame::BadLuck, "the fair player would have done the same");
        }
        assert!(lesson.blame != Blame::Mistake || !lesson.better.needs_hindsight);
        blames.push(lesson.blame);
    }
    assert!(blames.contains(&Blame::Mistake) && blames.contains(&Blame::BadLuck) && !blames.contains(&Blame::Unknown));
}

#[test]
fn with_no_stock_a_losing_move_is_a_mistake_and_the_way_back_stops_only_where_the_player_was() {
    let blundered = |place| {
        let mut desk = Desk::solved(Game::TRIANGLE_ONE_DECK, place);
        desk.blunder(|position, _| position.top(Pile::Stock).is_none()).map(|before| (desk, before))
    };
    let (mut desk, before) = (0..30).find_map(blundered).unwrap();
    assert!(matches!(desk.way_back(), (played, Lesson { blame: Blame::Mistake, .. }) if played == before));
    desk.stops.retain(|&stop| stop <= before - 3);
    assert_eq!(desk.way_back().0, before - 3);
}

#[test]
fn out_of_time_no_move_is_said_to_lose() {
    let mut desk = Desk { tick: 3000.0, ..Desk::solved(Game::DARWIN, 0) };
    (0..12).for_each(|_| desk.play(&[Move::Draw]));
    assert!(matches!(desk.outlook().verdict, Verdict::Open { .. }));
    assert!(!desk.way_back().1.is_proved);
}

#[test]
fn told_to_rest_it_drops_its_search() {
    let mut desk = Desk::new(Deal { game: Game::DARWIN, seed: Seed::MAX });
    desk.pose(Task::Outlook);
    assert_eq!((desk.adviser.think(None, 0.0), desk.adviser.is_busy()), (None, true));
    assert_eq!(desk.ask(Task::Rest), []);
}
