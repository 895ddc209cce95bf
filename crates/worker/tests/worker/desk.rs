use std::collections::HashSet;

use patience_app::protocol::{Answer, Finding, Hint, Lesson, Outlook, Question, Task, Transcript, Verdict, start_of};
use patience_catalogue::{arranged, fair};
use patience_coach::{Model, Player};
use patience_core::{Deal, DealId, Face, Game, Move, Position, Seed};
use patience_solver::Solver;
use patience_worker::Adviser;

pub fn file(path: &str) -> Vec<u8> {
    std::fs::read(path.replace("catalogue/", "../catalogue/data/")).unwrap()
}

pub fn pack_file(deal: DealId) -> Vec<u8> {
    file(&arranged::file(deal).unwrap())
}

pub fn seeded(game: Game, number: u128) -> Deal {
    Deal { game, seed: Seed::new(number).unwrap() }
}

/// A worker, and the game that it is asked about.
pub struct Desk {
    pub adviser: Adviser,
    pub player: Option<Player>,
    pub deal: DealId,
    pub pack: Vec<Face>,
    pub start: Position,
    pub line: Vec<Move>,
    pub played: Vec<Move>,
    /// How many moves were played at each position that the player saw.
    pub stops: Vec<usize>,
    pub known_win: String,
    /// What the clock gains with each slice.
    pub tick: f64,
}

impl Desk {
    pub fn new(deal: impl Into<DealId>) -> Desk {
        let deal = deal.into();
        let pack = match deal.shuffled() {
            Some(_) => Vec::new(),
            None => arranged::read_pack(deal, &pack_file(deal)).unwrap(),
        };
        let start = start_of(deal, &pack).unwrap();
        let solved = deal.shuffled().and_then(|deal| Some((deal, patience_catalogue::line_file(deal)?)));
        let line = match (fair::line_file(deal), solved) {
            (Some(path), _) => fair::read_line(deal, &start, &file(&path)).unwrap(),
            (None, Some((deal, path))) => patience_catalogue::read_line(deal, &file(&path)).unwrap(),
            (None, None) => Vec::new(),
        };
        let player = Some(Player::new(&Model::built_in(deal.game).unwrap()));
        let (played, stops, known_win) = Default::default();
        Desk { adviser: Adviser::default(), player, deal, pack, start, line, played, stops, known_win, tick: 1.0 }
    }

    pub fn solved(game: Game, place: usize) -> Desk {
        Desk::new(Deal { game, seed: patience_catalogue::entries(game).nth(place).unwrap().seed })
    }

    /// Spread over the list, and so over its levels.
    pub fn offered(game: Game, count: usize) -> impl Iterator<Item = Desk> {
        let entries: Vec<_> = fair::entries(game).collect();
        let spacing = (entries.len() / count) | 1;
        (0..count)
            .map(move |nth| entries[nth * spacing % entries.len()])
            .map(move |entry| Desk::new(DealId { game, name: entry.name }))
    }

    pub fn position(&self) -> Position {
        self.start.after(&self.played).unwrap()
    }

    pub fn play(&mut self, step: &[Move]) {
        self.stops.push(self.played.len());
        self.played.extend(step);
    }

    pub fn question(&self, task: Task) -> Question {
        let game = Transcript { deal: self.deal, pack: self.pack.clone(), moves: self.played.clone() };
        Question { ticket: 9, task, game, stops: self.stops.clone(), known_win: self.known_win.clone() }
    }

    /// Every answer, with the time at which it came.
    pub fn answers(&mut self, question: &Question) -> Vec<(f64, Answer)> {
        self.adviser.ask(question, &self.line, 0.0);
        let (mut answers, mut now) = (Vec::new(), 0.0);
        while self.adviser.is_busy() {
            answers.extend(self.adviser.think(self.player.as_mut(), now).map(|answer| (now, answer)));
            now += self.tick;
        }
        assert!(answers.iter().all(|(_, answer)| answer.ticket == question.ticket));
        answers
    }

    pub fn ask(&mut self, task: Task) -> Vec<(f64, Finding)> {
        self.answers(&self.question(task)).into_iter().map(|(time, answer)| (time, answer.finding)).collect()
    }

    pub fn outlook(&mut self) -> Outlook {
        let Some((_, Finding::Outlook(outlook))) = self.ask(Task::Outlook).pop() else { panic!("no outlook") };
        outlook
    }

    pub fn way_back(&mut self) -> (usize, Lesson) {
        let Some((_, Finding::WayBack { played, line, lesson })) = self.ask(Task::WayBack).pop() else { panic!() };
        assert!(self.start.after(&[&self.played[..played], &line].concat()).unwrap().is_won());
        assert!(line.starts_with(&lesson.better.suggestion.gesture));
        (played, lesson)
    }

    /// Follows the hints to a win, with the automatic moves that the page makes. Gives each with its position.
    pub fn win_by_hints(&mut self) -> Vec<(Position, Hint)> {
        let (mut seen, mut hints) = (HashSet::new(), Vec::new());
        while let position = self.position()
            && !position.is_won()
        {
            assert!(seen.insert(position.key()), "{:?} repeats a position", self.deal);
            let Outlook { verdict: Verdict::Winnable(line), hint: Some(hint), .. } = self.outlook() else { panic!() };
            assert!(line.starts_with(&hint.suggestion.gesture));
            self.play_by_hand(&hint.suggestion.gesture);
            hints.push((position, hint));
        }
        hints
    }

    /// A gesture, and then every safe card home.
    pub fn play_by_hand(&mut self, gesture: &[Move]) {
        self.play(gesture);
        let mut position = self.position();
        while let Some(safe) = position.safe_move().filter(|_| !matches!(gesture, [Move::TakeBack { .. }])) {
            position.play(safe).unwrap();
            self.played.push(safe);
        }
    }

    /// Follows the line until some move that `is_wanted` is proved to lose, and makes that.
    pub fn blunder(&mut self, is_wanted: impl Fn(&Position, Move) -> bool) -> Option<usize> {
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
