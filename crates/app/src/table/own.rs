//! The player's own game while it is on the table: the one place where a game is changed by playing.

use patience_core::{DealId, History, Position, Step};

use crate::play::{
    Answers, FIRST_TRY, FirstChoice, FirstChoices, GivenUp, Help, Line, LineId, Play, PuzzleWork, Sitting, SittingId,
    Start, Steps, TryId, UndoneRestart, Win,
};
use crate::records::dailies;
use crate::time::{Day, Millis, Moment, Stamp};

pub struct OwnGame {
    play: Play,
    sitting: SittingId,
    history: History<DealId>,
    /// The rest of the line on the table.
    draft: Draft,
    /// Whether there is more to save than time.
    changed: bool,
}

#[derive(Clone, Default)]
struct Draft {
    /// None until there is a line to keep.
    id: Option<LineId>,
    try_id: TryId,
    restarted: bool,
    undone_restart: Option<UndoneRestart>,
    first_choices: FirstChoices,
}

impl OwnGame {
    /// Opens the wanted line, or else the one that was on the table. One that does not replay stays as it is, beside
    /// a fresh one. Later sittings at this table count up from `sitting`.
    pub(crate) fn open(play: Play, start: Position, wanted: Option<LineId>, sitting: SittingId) -> OwnGame {
        let line = wanted.and_then(|id| play.line(id)).or(play.line_on_table()).map(|line| line.id);
        let history = History::starting_at(play.deal, start);
        let mut own = OwnGame { play, sitting, history, draft: Draft::default(), changed: false };
        own.turn_to(line);
        own
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn history(&self) -> &History<DealId> {
        &self.history
    }

    pub fn line(&self) -> Option<LineId> {
        self.draft.id
    }

    /// Of the line on the table.
    pub fn first_choices(&self) -> &FirstChoices {
        &self.draft.first_choices
    }

    /// Whether another try has won the deal before.
    pub fn is_rematch(&self) -> bool {
        self.play.win().is_some_and(|first| first.try_id != self.draft.try_id)
    }

    /// Until the deal is won, a Restart takes back neither time nor help.
    fn spent(&self) -> (Millis, Help) {
        match self.play.win() {
            None => (self.play.ms(), self.play.help()),
            Some(_) if self.is_rematch() => self.play.spent_on(self.draft.try_id),
            Some(first) => self.play.spent_until(first.at),
        }
    }

    /// What the clock shows.
    pub fn ms(&self) -> Millis {
        self.win().map_or(self.spent().0, |win| win.ms)
    }

    /// The result of the line on the table, if that is won.
    pub fn win(&self) -> Option<Win> {
        self.play.win().filter(|_| self.history.position().is_won())?;
        // Format 2 kept only the first win.
        Some(self.stored_win().unwrap_or_else(|| self.figures(0)))
    }

    fn stored_win(&self) -> Option<Win> {
        let this = (self.draft.try_id, self.history.played().len() as u32, true);
        self.play.wins.iter().copied().find(|win| (win.try_id, win.moves, win.finished) == this)
    }

    fn figures(&self, at: Stamp) -> Win {
        let ((ms, help), moves) = (self.spent(), self.history.played().len() as u32);
        let (open_stock, try_id, rematch) = (self.play.open_stock, self.draft.try_id, self.is_rematch());
        let without_undo = !self.play.sittings.iter().any(|it| it.went_back && (!rematch || it.try_id == try_id));
        Win { at, finished: true, ms, moves, help, open_stock, try_id, rematch, without_undo }
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.draft.id.is_none() && !self.play.lines.is_empty()
    }

    /// From the player's first move until the line on the table is won.
    pub(crate) fn is_under_way(&self) -> bool {
        self.play.started.is_some() && !self.history.position().is_won()
    }

    pub(crate) fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub(super) fn add_time(&mut self, ms: Millis) {
        let sitting = self.sitting();
        sitting.ms = sitting.ms.saturating_add(ms);
    }

    pub(super) fn help(&mut self) -> &mut Help {
        &mut self.touch().help
    }

    /// The next step is not the player's own first choice, unless they have made that already.
    pub(super) fn count_hint(&mut self, now: Moment) {
        self.help().hints += 1;
        let first = self.undone_choice().unwrap_or(FirstChoice::Aided);
        self.draft.first_choices.entry(self.history.played().len()).or_insert(first);
        if self.draft.id.is_some() {
            self.write(now);
        }
    }

    fn undone_choice(&self) -> Option<FirstChoice> {
        let place = self.history.stops().position(|stop| stop == self.history.played().len())?;
        self.history.steps().nth(place).map(|step| FirstChoice::Undone(step.gesture))
    }

    fn sitting(&mut self) -> &mut Sitting {
        let sitting = self.play.sitting_mut(self.sitting);
        sitting.try_id = self.draft.try_id;
        sitting
    }

    /// A game is saved only once it has a sitting.
    fn touch(&mut self) -> &mut Sitting {
        self.changed = true;
        self.sitting()
    }

    /// A result that there is already stays as it is.
    pub(super) fn open_stock(&mut self) {
        if !self.play.open_stock && !self.history.position().is_won() {
            self.play.open_stock = true;
            self.touch();
        }
    }

    pub(super) fn puzzle(&mut self) -> &mut PuzzleWork {
        self.touch();
        &mut self.play.puzzle
    }

    /// Gives all the answers to that drill. The day's first stands.
    pub(super) fn answer_drill(&mut self, after: usize, day: Day, is_right: bool) -> &Answers {
        self.changed = true;
        let answers = self.play.coaching.drills.entry(after).or_default();
        answers.entry(day).or_insert(is_right);
        answers
    }

    /// Only a game that is under way has a use for it.
    pub(super) fn keep_known_win(&mut self, moves: String, now: Moment) {
        if self.play.has_moves() && self.play.win().is_none() {
            self.play.known_win.set(moves, now.at);
            self.touch();
        }
    }

    /// Says whether it is news. The first figure stays, whatever a later release would make of the deal.
    pub(super) fn keep_fair_players_cards(&mut self, cards: u8) -> bool {
        let is_news = self.play.cards_home.fair_player.is_none();
        self.play.cards_home.fair_player.get_or_insert(cards);
        self.changed |= is_news;
        is_news
    }

    pub(crate) fn add_day(&mut self, day: Day) {
        self.changed |= self.play.days.insert(day);
    }

    /// Plays a step of the player's own.
    pub(super) fn make(&mut self, step: &Step, now: Moment) -> bool {
        let (played, undone) = (self.history.played().len(), self.history.undone());
        let is_winning = || self.history.position().after(undone).is_ok_and(|end| end.is_won());
        // A finished game keeps its moves, so playing on from the middle of it forks.
        let forks = self.play.win().is_some() && !undone.is_empty() && is_winning();
        let first = self.undone_choice();
        if self.history.play_step(step).is_err() {
            return false;
        }
        let choices = &mut self.draft.first_choices;
        choices.retain(|&before, _| before <= played);
        let first = choices.remove(&played).or(first).filter(|it| *it != FirstChoice::Undone(step.gesture.clone()));
        choices.extend(first.map(|first| (played, first)));
        (self.draft.id, self.draft.undone_restart) = (self.draft.id.filter(|_| !forks), None);
        self.write(now);
        let level = self.play.level();
        self.play.started.get_or_insert(Start { at: now.at, level });
        self.take_up(now.at);
        self.note_cards_home();
        self.note_win(now);
        true
    }

    /// Undoes or redoes.
    pub(crate) fn travel(&mut self, now: Moment, change: impl FnOnce(&mut History<DealId>) -> bool) -> bool {
        let played = self.history.played().len();
        let moved = change(&mut self.history);
        if moved {
            self.sitting().went_back |= self.history.played().len() < played;
            self.write(now);
        }
        moved
    }

    pub(super) fn restart(&mut self, now: Moment) -> bool {
        let has_moved = !self.history.played().is_empty();
        if has_moved {
            self.sitting().went_back = true;
            // Undo returns to the line that was written last.
            self.write(now);
            let latest_try = self.play.sittings.iter().map(|sitting| sitting.try_id).max().unwrap_or(FIRST_TRY);
            self.begin_try(now.at.max(latest_try + 1), now);
        }
        has_moved
    }

    fn begin_try(&mut self, try_id: TryId, now: Moment) {
        self.history = History::starting_at(self.play.deal, self.history.start());
        self.set_draft(Draft { try_id, restarted: true, ..Draft::default() });
        self.write(now);
    }

    pub(crate) fn can_undo_restart(&self) -> bool {
        self.draft.id.is_some_and(|line| self.play.line_before(line).is_some())
    }

    pub(super) fn undo_restart(&mut self, now: Moment) -> bool {
        let (left, before) = (self.draft.try_id, self.draft.id.and_then(|line| self.play.line_before(line)));
        let turned = self.turn_to(before.map(|line| line.id));
        if turned {
            self.draft.undone_restart = Some(UndoneRestart { played: self.history.played().len(), try_id: left });
            self.write(now);
        }
        turned
    }

    pub(crate) fn restart_to_redo(&self) -> Option<TryId> {
        self.draft.undone_restart.filter(|it| it.played == self.history.played().len()).map(|it| it.try_id)
    }

    pub(super) fn redo_restart(&mut self, now: Moment) -> bool {
        let Some(try_id) = self.restart_to_redo() else { return false };
        let is_later = |line: &Line| line.try_id == try_id && line.restarted && Some(line.id) != self.draft.id;
        if self.turn_to(self.play.latest_among(is_later).map(|line| line.id)) {
            self.history.seek(0);
            self.write(now);
        } else {
            self.begin_try(try_id, now);
        }
        true
    }

    /// Plays on from the position of `other`. The line that was here is kept, unless that only continues it.
    pub(super) fn adopt(&mut self, other: History<DealId>, now: Moment) {
        let moves = other.played();
        let shared = moves.iter().zip(self.history.played()).take_while(|(theirs, ours)| theirs == ours).count();
        self.sitting().went_back |= shared < self.history.played().len();
        self.help().borrowed += (moves.len() - shared) as u32;
        let choices = &mut self.draft.first_choices;
        choices.retain(|&before, _| before < shared);
        choices.extend(other.stops().filter(|&stop| stop >= shared).map(|stop| (stop, FirstChoice::Aided)));
        (self.history, self.draft.id, self.draft.undone_restart) = (other, None, None);
        self.write(now);
    }

    /// Says whether that has ended the game.
    pub(crate) fn give_up(&mut self, now: Stamp) -> bool {
        let is_open = self.play.started.is_some() && self.play.win().is_none() && self.play.given_up.value.is_none();
        if is_open {
            self.play.given_up.set(Some(GivenUp { open_stock: self.play.open_stock }), now);
        }
        is_open
    }

    /// Reopens a game that was given up or removed.
    pub(crate) fn take_up(&mut self, now: Stamp) {
        if self.play.given_up.value.is_some() {
            self.play.given_up.set(None, now);
            self.changed = true;
        }
        if self.play.removed.value {
            self.play.removed.set(false, now);
            self.changed = true;
        }
    }

    /// So that the game opens with this line again.
    pub(crate) fn note_on_table(&mut self, now: Stamp) {
        if self.draft.id.is_some() && self.play.line_on_table().map(|line| line.id) != self.draft.id {
            self.play.on_table.set(self.draft.id, now);
        }
    }

    /// Merges a stored copy in, and says whether the table has to show another line. It does if its own was played
    /// on elsewhere, and with `follow_news` also if the latest line is one that it has not seen.
    pub(super) fn absorb(&mut self, copy: &Play, follow_news: bool) -> bool {
        let news = copy.latest_line().filter(|line| !self.play.has_seen(line)).map(|line| line.id);
        self.play.merge(copy);
        let latest = self.play.latest_line().map(|line| line.id);
        let stays = match self.draft.id {
            Some(line) => self.play.line(line).is_some() && !(follow_news && news.is_some() && news == latest),
            None => news.is_none(),
        };
        !stays && self.turn_to(latest)
    }

    fn turn_to(&mut self, id: Option<LineId>) -> bool {
        let Some(line) = id.and_then(|id| self.play.line(id)) else { return false };
        let Ok(history) = line.replay(self.play.deal, self.history.start()) else { return false };
        let &Line { try_id, restarted, undone_restart, ref first_choices, .. } = line;
        self.history = history;
        self.set_draft(Draft { id, try_id, restarted, undone_restart, first_choices: first_choices.clone() });
        true
    }

    /// A sitting is spent on one try.
    fn set_draft(&mut self, draft: Draft) {
        self.sitting += u64::from(draft.try_id != self.draft.try_id);
        self.draft = draft;
    }

    /// Writes the history into its line, or into a new one if it has none.
    fn write(&mut self, now: Moment) {
        let at = now.at.max(self.play.latest_line().map_or(0, |line| line.at.saturating_add(1)));
        self.play.lines.retain(|line| Some(line.id) != self.draft.id);
        self.touch().edits += 1;
        let (sitting, edit) = (self.sitting, self.sitting().edits);
        let id = self.draft.id.filter(|id| id.sitting == sitting).unwrap_or(LineId { sitting, first_edit: edit });
        self.draft.id = Some(id);
        let Draft { try_id, restarted, undone_restart, first_choices, .. } = self.draft.clone();
        let (steps, played, day) = (Steps::new(self.history.steps()), self.history.played().len(), Some(now.day));
        self.play.lines.push(Line {
            id,
            edit,
            at,
            day,
            steps,
            played,
            try_id,
            restarted,
            undone_restart,
            first_choices,
        });
        self.play.on_table.set(Some(id), now.at);
        self.play.drop_needless_lines();
    }

    /// A game that only needs Finish is won, so all its cards count.
    fn note_cards_home(&mut self) {
        if self.play.is_played_for_cards() {
            let (position, (_, help)) = (self.history.position(), self.spent());
            let cards = if position.is_decided() { position.rules().card_count() } else { position.cards_home() };
            self.play.cards_home.reach(cards as u8, help);
        }
    }

    /// A game is won as soon as only Finish is left to do.
    fn note_win(&mut self, now: Moment) {
        let position = self.history.position();
        let finished = position.is_won();
        let Some(rest) = position.finishing_moves().or(finished.then(Vec::new)) else { return };
        let figures = self.figures(now.at);
        let win = Win { moves: figures.moves + rest.len() as u32, finished, ..figures };
        match self.play.win() {
            None => {
                self.play.wins.insert(win);
                self.play.known_win.set(String::new(), now.at);
            }
            Some(first) if !first.finished && !win.rematch => {
                self.play.wins.remove(&first);
                self.play.wins.insert(Win { at: first.at, open_stock: first.open_stock, ..win });
            }
            Some(_) => self.play.wins.extend((finished && self.stored_win().is_none()).then_some(win)),
        }
        self.play.days.extend(dailies::day_of_deal(self.play.deal, now.day));
    }
}
