//! Looking, where no move is part of the player's game: at a link's position, a replay, the solution, a review, a
//! puzzle or a drill. All but the first are [studies](crate::study).

use patience_core::{DealId, History, Move, Step};

use super::{Context, Mode, Table};
use crate::assessing::choices;
use crate::link;
use crate::notice::{Announcement, Motion, Notice};
use crate::study::{Drilling, GameReview, Playback, Solving, Subject};

/// It has a history of its own, so nothing done here moves a card of the player's game.
pub struct Look {
    pub subject: Subject,
    /// Whether the moves are the player's, and not a friend's or the solver's.
    pub is_own: bool,
    pub(super) history: History<DealId>,
    /// The moves under study, with all of them played. The history may leave them, and come back.
    pub(super) studied: History<DealId>,
    pub(super) playback: Playback,
    pub(super) review: Option<GameReview>,
    pub(super) drill: Option<Drilling>,
    pub(super) solving: Option<Solving>,
    /// Whether a move by hand means playing on from here. It does where that puts no game of one's own aside.
    move_takes_over: bool,
    /// How many of the moves have been seen.
    seen: usize,
}

impl Look {
    fn new(subject: Subject, studied: History<DealId>, shown: usize, move_takes_over: bool) -> Look {
        let mut history = studied.clone();
        history.seek(shown);
        Look {
            subject,
            is_own: false,
            history,
            studied,
            playback: Playback::of(subject),
            review: None,
            drill: None,
            solving: None,
            move_takes_over,
            seen: shown,
        }
    }

    pub(super) fn move_takes_over(&self) -> bool {
        self.move_takes_over && !(self.subject == Subject::Solution && self.seen == self.studied.played().len())
    }

    /// A review or an exercise is there to be played in. A move by hand ends a replay, and the solution.
    pub(super) fn play(&mut self, step: &Step) -> bool {
        if !self.is_practice() {
            (self.move_takes_over, self.subject) = (self.move_takes_over(), Subject::Position);
        }
        self.history.play_step(step).is_ok()
    }

    pub(super) fn is_practice(&self) -> bool {
        self.subject == Subject::Review || self.subject.is_exercise()
    }

    /// The moves that cannot be undone, since they only set an exercise up.
    fn fixed(&self) -> usize {
        if self.subject.is_exercise() { self.studied.played().len() } else { 0 }
    }
}

impl Table {
    /// What the address bar should show. A solution is not shared, so its address is that of the game.
    pub fn address(&self) -> String {
        let Some(look) = self.look() else { return link::to_deal(self.deal()) };
        match look.subject {
            Subject::Position => link::to_position(self.deal(), look.history.played()),
            Subject::Replay => link::to_replay(self.deal(), look.studied.played()),
            Subject::Review => link::to_review(self.deal(), look.studied.played()),
            Subject::Puzzle if self.solving().is_some_and(|it| it.is_practice) => link::to_practice(self.deal()),
            Subject::Puzzle => link::to_puzzle(self.deal()),
            Subject::Drill => link::to_drill(self.deal(), look.fixed()),
            Subject::Solution => link::to_deal(self.deal()),
        }
    }

    /// Whether a puzzle or a drill is on the table.
    pub fn is_exercise(&self) -> bool {
        self.look().is_some_and(|look| look.subject.is_exercise())
    }

    /// Whether New deal from here gives the player's game up.
    pub(crate) fn is_about_own_game(&self) -> bool {
        self.look().is_none_or(|look| look.is_own || look.subject == Subject::Solution)
    }

    /// Whether some try of the player's has gone this way.
    fn has_played(&self, history: &History<DealId>) -> bool {
        let replayed = self.own.play().lines.iter().filter_map(|line| line.replay(self.deal(), history.start()).ok());
        replayed.into_iter().any(|own| [own.played(), own.undone()].concat().starts_with(history.played()))
    }

    /// The moves on show that the player may undo.
    pub fn moves_made(&self) -> usize {
        self.history().played().len() - self.look().map_or(0, Look::fixed)
    }

    /// Shows the moves of a link, unless they are just those of the player's own game. If that would be the first
    /// help of its kind with a game under way, it asks first.
    pub(crate) fn look_at(&mut self, history: History<DealId>, subject: Subject) {
        let play = self.own.play();
        let would_count = match subject {
            Subject::Review => play.help().reviews == 0,
            Subject::Replay => play.help().watched == 0,
            Subject::Position | Subject::Solution | Subject::Puzzle | Subject::Drill => false,
        };
        if would_count && play.started.is_some() && play.win().is_none() && !history.played().is_empty() {
            self.invitation = Some(history);
            return self.say(Notice::Invited(subject));
        }
        self.show_link(history, subject);
    }

    pub(super) fn accept(&mut self) {
        if let (Some(&Notice::Invited(subject)), Some(history)) = (self.notice.as_ref(), self.invitation.take()) {
            self.show_link(history, subject);
        }
    }

    fn show_link(&mut self, history: History<DealId>, subject: Subject) {
        let (moves, is_on_table) = (history.played().len(), history.played() == self.own.history().played());
        let is_open = !history.position().is_won() && !self.own.play().has_moves();
        let is_own = self.has_played(&history);
        let look = match subject {
            _ if moves == 0 => return,
            Subject::Position if is_on_table => return,
            // One's own moves come in steps, which a link does not keep.
            Subject::Review if is_on_table => {
                self.review(false);
                return;
            }
            Subject::Review => {
                self.count_review(false);
                self.look_to_review(history)
            }
            Subject::Replay => Look::new(subject, history, 0, false),
            Subject::Position | Subject::Solution | Subject::Puzzle | Subject::Drill => {
                Look::new(subject, history, moves, is_open)
            }
        };
        self.begin_looking(Look { is_own, ..look });
    }

    /// `posed` has the moves that set it up, and `shown` goes on from there.
    pub(super) fn show_puzzle(&mut self, posed: History<DealId>, shown: History<DealId>, solving: Option<Solving>) {
        self.begin_looking(Look { history: shown, solving, ..Look::new(Subject::Puzzle, posed, 0, false) });
    }

    /// It comes of a review, and so is help as that is.
    pub(super) fn show_drill(&mut self, posed: History<DealId>, drill: Drilling) {
        self.count_review(false);
        let moves = posed.played().len();
        self.begin_looking(Look { drill: Some(drill), ..Look::new(Subject::Drill, posed, moves, false) });
    }

    fn begin_looking(&mut self, look: Look) {
        let subject = look.subject;
        self.mode = Mode::Looking(Box::new(look));
        self.redealt();
        self.also_announce(Announcement::Looking(subject));
    }

    /// Of the moves on the table, or of the whole of a replay. `is_asked_for` unless the page is only being reloaded.
    /// Says whether one has begun.
    pub(crate) fn review(&mut self, is_asked_for: bool) -> bool {
        let Some(studied) = self.reviewable().cloned().map(History::as_far_as_played) else { return false };
        let is_own = self.look().is_none() || self.has_played(&studied);
        self.count_review(is_asked_for);
        self.mode = Mode::Looking(Box::new(Look { is_own, ..self.look_to_review(studied) }));
        self.announce(Announcement::Looking(Subject::Review));
        self.position_changed(None);
        true
    }

    fn look_to_review(&self, studied: History<DealId>) -> Look {
        // What is known of the player's first choices is about the line on the table.
        let known = Some(self.own.first_choices()).filter(|_| self.own.history().played() == studied.played());
        let review = GameReview::new(self.revision, choices(&studied, known));
        let moves = studied.played().len();
        Look { review: Some(review), ..Look::new(Subject::Review, studied, moves, false) }
    }

    pub fn can_review(&self) -> bool {
        self.reviewable().is_some()
    }

    fn reviewable(&self) -> Option<&History<DealId>> {
        match self.look() {
            Some(look) if look.subject == Subject::Replay => Some(&look.studied),
            Some(look) if look.is_practice() => None,
            _ => Some(self.history()).filter(|history| !history.played().is_empty()),
        }
    }

    /// A review shows better moves, so it is help with a deal that is still to be won.
    fn count_review(&mut self, is_asked_for: bool) {
        let play = self.own.play();
        if play.win().is_none() && (is_asked_for || play.help().reviews == 0) {
            self.own.help().reviews += 1;
        }
    }

    pub(super) fn watch(&mut self, solution: &[Move]) {
        let (mut studied, shown) = (self.history().clone(), self.history().played().len());
        if solution.iter().try_for_each(|&next| studied.play(&[next])).is_ok() {
            let move_takes_over = self.look().is_none_or(Look::move_takes_over);
            self.mode = Mode::Looking(Box::new(Look::new(Subject::Solution, studied, shown, move_takes_over)));
            self.notice = None;
            self.announce(Announcement::Looking(Subject::Solution));
        }
    }

    /// Returns to the moves under study. One step forwards is acted out, as a move is.
    pub(super) fn seek(&mut self, played: usize, context: &mut Context) {
        let Mode::Looking(look) = &mut self.mode else { return };
        let (before, was_at) = (look.history.position().clone(), look.history.played().len());
        let was_on_line = look.studied.played().starts_with(look.history.played());
        look.history = look.studied.clone();
        look.history.seek(played.max(look.fixed()));
        let is_one_step = was_on_line && !look.studied.stops().any(|stop| was_at < stop && stop < played);
        let step = look.history.played().get(was_at..).filter(|_| is_one_step).unwrap_or_default().to_vec();
        self.count_watched();
        if step.is_empty() {
            self.position_changed(None);
        } else {
            self.went_forwards(Motion { before, step }, context);
        }
    }

    /// Moves that are seen for the first time are help with the deal, unless they replay one that is won.
    pub(super) fn count_watched(&mut self) {
        let Mode::Looking(look) = &mut self.mode else { return };
        let played = look.history.played().len();
        let is_help = match look.subject {
            Subject::Position | Subject::Review | Subject::Puzzle | Subject::Drill => false,
            Subject::Replay => self.own.play().win().is_none(),
            Subject::Solution => true,
        };
        if is_help && played > look.seen {
            self.own.help().watched += (played - look.seen) as u32;
            look.seen = played;
        }
    }

    /// Whether the position on show can become the player's own. One that is decided has nothing left to play.
    pub(super) fn can_take_over(&self) -> bool {
        self.look().is_some() && !self.position().is_decided() && !self.is_exercise()
    }

    pub(super) fn take_over(&mut self, context: &Context) {
        if let Some(look) = self.look().filter(|_| self.can_take_over()) {
            let history = look.history.clone().as_far_as_played();
            self.own.adopt(history, context.now);
            self.mode = Mode::Playing;
        }
    }

    pub(super) fn stop_looking(&mut self) {
        if self.look().is_some() {
            self.mode = Mode::Playing;
            self.announce(Announcement::Deal(self.deal()));
            self.position_changed(None);
            self.greet(None);
        }
    }
}
