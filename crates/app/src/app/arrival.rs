//! A game that has been read takes the place of the one on the table.

use patience_core::{DealId, Position};
use rand::RngExt;

use super::App;
use super::opening::Request;
use crate::link;
use crate::notice::{Alert, Notice};
use crate::play::{NotAScore, Play, Score};
use crate::records::dailies;
use crate::study::Subject;
use crate::table::{OwnGame, Table};

/// A deal whose day is further back than this is called a daily only once it has won that day.
const RECENT_DAYS: u32 = 7;

impl App {
    pub(super) fn put_on_table(&mut self, mut play: Play, start: Position, mut request: Request) {
        let deal = play.deal;
        let takes_back = request.takes_back || request.by_history && self.just_given_up == Some(deal);
        let left = self.leave_table(request.gives_up);
        if let Some(newer) = self.unsaved().plays.get(&deal) {
            play.merge(newer);
        }
        if let Some(Ok(score)) = request.to_beat
            && play.wins.iter().all(|&own| Score::of(own) != score)
        {
            play.to_beat.set(Some(score), self.now.at);
        }
        let again = play.has_moves();
        let own = OwnGame::open(play, start.clone(), request.line, self.rng.random::<u64>() >> 12);
        let own = self.take_up(own, &request, takes_back);
        let mut table = Table::new(own, self.table.as_ref());
        match &request.look {
            Some((Subject::Puzzle, _)) => {
                table.pose(std::mem::take(&mut request.puzzle), request.day, request.new_page, self.now)
            }
            Some((subject, moves)) => {
                let (history, fault) = link::play_moves(deal, start, moves);
                table.look_at(history, *subject);
                fault.into_iter().for_each(|fault| self.alert(Alert::BadMoves(fault)));
            }
            None => {}
        }
        request.drill.take().into_iter().for_each(|drill| table.set_drill(drill));
        if request.review {
            table.review(true);
        }
        if table.look().is_none() {
            self.profile.set_current(deal, self.now.at);
            self.keep(Some(table.own().play().clone()));
        }

        match left.filter(|_| request.gives_up) {
            Some(left) => {
                if again {
                    table.start_again(self.now);
                }
                table.say(Notice::NewDeal { left, again });
            }
            None if request.to_beat == Some(Err(NotAScore)) => table.say(Notice::DamagedScore),
            None => table.greet(self.profile.unfinished.value.filter(|_| self.table.is_none() && !again)),
        }
        request.fault.into_iter().for_each(|fault| self.alert(Alert::BadLink { fault, instead: deal }));
        let is_elsewhere = |old: &Table| old.address() != table.address();
        self.navigation.wants_new_page = request.new_page && self.table.as_ref().is_some_and(is_elsewhere);
        self.dialog.take_if(|_| !request.from_picker);
        self.table = Some(table);
        self.at_table(|_, _| {});
    }

    /// Notes in the game why it has been opened.
    fn take_up(&mut self, mut own: OwnGame, request: &Request, takes_back: bool) -> OwnGame {
        let (deal, now) = (own.play().deal, self.now);
        if own.is_damaged() {
            self.alert(Alert::SetAside);
        }
        if !matches!(request.look, Some((Subject::Puzzle, _))) && request.drill.is_none() {
            let is_recent = |day: &u32| day + RECENT_DAYS >= now.day;
            let days = request.day.into_iter().chain(dailies::day_of_deal(deal, now.day).filter(is_recent));
            days.for_each(|day| own.add_day(day));
            own.note_on_table(now.at);
        }
        // The list of recent games shows how far a try went, though Undo has since left it at the deal.
        if request.line.is_some() && request.new_page && own.history().played().is_empty() {
            own.travel(now, |history| std::iter::repeat_with(|| history.redo()).take_while(|&went| went).count() > 0);
        }
        if takes_back {
            own.take_up(now.at);
            if own.play().has_moves() && own.play().win().is_none() {
                self.profile.unfinished.set(Some(deal), now.at);
            }
        }
        own
    }

    /// Saves the game on the table, and gives the deal that Take back should return to.
    fn leave_table(&mut self, gives_up: bool) -> Option<DealId> {
        let table = self.table.as_mut()?;
        let deal = table.deal();
        // After two presses of New deal, the game to take back is still the one that was played.
        let left = if let Some(&Notice::NewDeal { left, .. }) = table.notice() { left } else { deal };
        if gives_up && table.is_about_own_game() && table.own_mut().give_up(self.now.at) {
            self.just_given_up = Some(deal);
            if self.profile.unfinished.value == Some(deal) {
                self.profile.unfinished.set(None, self.now.at);
            }
        }
        self.keep_table();
        self.assess_result();
        Some(left)
    }
}
