//! The table during a [study](crate::study): what the dock shows, and what its controls and the workers' answers do.

use super::{Context, Look, Mode, Table};
use crate::assessing::Case;
use crate::play::End;
use crate::protocol::{LastWin, ReviewQuestion, Reviewed};
use crate::study::{Control, DrillStage, Focus, GameReview, Place, Remark, Stage, Study, Subject};

impl Look {
    fn place(&self) -> Place<'_> {
        Place::new(&self.studied, &self.history)
    }
}

impl Table {
    pub fn study(&self) -> Option<Study> {
        let look = self.look().filter(|look| look.subject != Subject::Position)?;
        let (place, remark) = (look.place(), self.remark()?);
        Some(Study {
            subject: look.subject,
            is_own: look.is_own,
            length: place.length(),
            shown: if self.is_puzzle() { look.history.played().len() } else { place.shared() },
            has_strayed: place.has_strayed(),
            playback: look.playback,
            chart: look.review.as_ref().map(|review| review.chart(&place)),
            can_finish: place.has_strayed() && self.position().finishing_moves().is_some(),
            can_take_over: self.can_take_over(),
            remark,
        })
    }

    pub(super) fn remark(&self) -> Option<Remark> {
        let look = self.look()?;
        Some(match &look.review {
            Some(review) => review.remark(&look.place(), look.is_own && self.own.play().open_stock),
            None if look.subject == Subject::Puzzle => {
                self.posing().map_or(Remark::NoPuzzle, |it| Remark::Puzzle(it.into()))
            }
            None => look.drill.clone().map_or(Remark::Place, |drill| Remark::Drill(drill.into())),
        })
    }

    pub(crate) fn control(&mut self, control: Control, context: &mut Context) {
        match (self.drill(), control) {
            (Some(_), Control::Explain) => return self.explain_drill(context),
            (Some(_), _) => return self.show_in_drill(DrillStage::Asking, context),
            (None, _) if self.is_puzzle() => return self.control_puzzle(control, context),
            (None, _) => {}
        }
        let Mode::Looking(look) = &mut self.mode else { return };
        let place = Place::new(&look.studied, &look.history);
        let (was_playing, end) = (look.playback.is_playing, place.length());
        let in_hand = look.review.as_ref().map_or(place.step, |review| review.step_in_hand(&place));
        let back_to = |focus| (place.stops[in_hand], Some((in_hand, focus)));
        let (target, focus) = match control {
            Control::NextSpeed => return look.playback.change_speed(),
            Control::ReviewAgain => return self.review_again(),
            Control::Tick if !was_playing => return,
            Control::PlayOrPause if was_playing => return self.stop_playback(),
            Control::PlayOrPause if place.shared() == end => (0, None),
            Control::PlayOrPause | Control::Tick | Control::Forward => (place.next_stop(), None),
            Control::Seek(moves) => (place.stop_towards(moves), None),
            Control::Back => (place.previous_stop(), None),
            Control::Retry => back_to(Focus::Retry),
            Control::ShowPlan => back_to(Focus::Plan),
            Control::SumUp => back_to(Focus::Summary),
            Control::Explain => {
                let has_harm =
                    |it: &GameReview| it.critique(in_hand, Stage::Harm, &place).is_some_and(|it| it.harm.is_some());
                let tells_harm =
                    look.review.as_ref().is_some_and(|it| it.focus != Some((in_hand, Focus::Harm)) && has_harm(it));
                back_to(if tells_harm { Focus::Harm } else { Focus::Better })
            }
        };
        let is_there = target == place.shared() && !place.has_strayed();
        look.playback.is_playing = matches!(control, Control::PlayOrPause | Control::Tick) && target < end;
        if let Some(review) = &mut look.review {
            (review.focus, review.leads) = (focus, false);
        }
        if is_there { self.clear_marks() } else { self.seek(target, context) }
    }

    /// The player is busy with the table itself.
    pub(super) fn stop_playback(&mut self) {
        if let Mode::Looking(look) = &mut self.mode {
            look.playback.is_playing = false;
        }
    }

    pub(super) fn game_review(&self) -> Option<&GameReview> {
        self.look()?.review.as_ref()
    }

    fn review_with_ticket(&mut self, ticket: u32) -> Option<&mut GameReview> {
        let Mode::Looking(look) = &mut self.mode else { return None };
        look.review.as_mut().filter(|review| review.ticket == ticket)
    }

    /// What the reviewing worker should be doing, if there should be one.
    pub(crate) fn review_question(&self) -> Option<ReviewQuestion> {
        let (look, review) = (self.look()?, self.game_review().filter(|review| !review.has_failed)?);
        let (game, choices) = (self.transcript(&[]), review.choices.clone());
        Some(ReviewQuestion {
            ticket: review.ticket,
            game,
            choices,
            attempt: review.attempt(&look.place()),
            is_in_background: false,
        })
    }

    /// The player's own line, if that is what the review with this ticket is about.
    pub(crate) fn case_under_review(&self, ticket: u32) -> Option<Case> {
        let (review, play) = (self.game_review().filter(|review| review.ticket == ticket)?, self.own.play());
        let end = if self.own.history().position().is_decided() { End::Won } else { End::Open };
        Case::new(play, play.line(self.own.line()?)?, end).filter(|case| case.choices() == review.choices)
    }

    /// Whether a review has the game's own moves on the table, of which it has its own things to say.
    pub(super) fn shows_reviewed_game(&self) -> bool {
        self.look().is_some_and(|look| look.review.is_some() && !look.place().has_strayed())
    }

    pub(crate) fn reviewed(&mut self, ticket: u32, news: Option<Reviewed>, context: &mut Context) {
        match (self.review_with_ticket(ticket), news) {
            (Some(review), Some(news)) => review.hear(news),
            (Some(review), None) => review.has_failed = true,
            (None, _) => {}
        }
        self.lead(context);
    }

    pub(super) fn found_last_win(&mut self, ticket: u32, last_win: LastWin, context: &mut Context) {
        if let Some(review) = self.review_with_ticket(ticket) {
            review.last_win = Some(last_win);
        }
        self.lead(context);
    }

    /// Goes to the move that decided the game, if that is now known.
    pub(crate) fn lead(&mut self, context: &mut Context) {
        let Mode::Looking(look) = &mut self.mode else { return };
        let Some(review) = &mut look.review else { return };
        review.lacks_adviser = !context.advice_available;
        if let Some(moves) = review.lead(&Place::new(&look.studied, &look.history)) {
            self.seek(moves, context);
        }
    }

    fn review_again(&mut self) {
        self.position_changed(None);
        if let Mode::Looking(look) = &mut self.mode {
            look.review = look.review.take().map(|failed| GameReview::new(self.revision, failed.choices));
        }
    }
}
