//! What the table says.

use patience_app::link::MOST_MOVES;
use patience_app::notice::{Announcement, Notice};
use patience_app::study::Subject;
use patience_core::Position;

use crate::coach::{hint, subject, went_back};
use crate::endings::ending_announced;
use crate::moves::{destinations, report};
use crate::refusals::refusal;
use crate::{Sense, deal, lost};
use crate::{sentences, text, text_with};

/// A notice about `position`, for the eye.
pub fn notice(notice: &Notice, position: &Position) -> String {
    match *notice {
        Notice::Choose(ref selection) => destinations(position, selection.spot, &selection.destinations, false),
        Notice::Refused { refusal: cause, .. } => refusal(cause),
        Notice::Unfinished(other) => text_with("notice-unfinished", &[("deal", deal(other).into())]),
        Notice::CanFinish => text("notice-can-finish"),
        Notice::NewDeal { again: false, .. } => text("notice-new-deal"),
        Notice::NewDeal { again: true, .. } => text("notice-played-before"),
        Notice::Restarted => text("notice-restarted"),
        Notice::ToBeat(score) => crate::to_beat(score),
        Notice::Goal(goal) => crate::goal(goal),
        Notice::GoalMatched(cards) => text_with("goal-matched", &[("count", cards.into())]),
        Notice::GoalPassed(cards) => text_with("goal-passed", &[("count", cards.into())]),
        Notice::Invited(Subject::Replay) => text("notice-invited-replay"),
        Notice::Invited(_) => text("notice-invited-review"),
        Notice::SeenBefore => text("notice-seen-before"),
        Notice::TooManyMoves => text_with("notice-too-many-moves", &[("count", MOST_MOVES.into())]),
        Notice::DamagedScore => text("friend-damaged-score"),
        Notice::LinkCopied => text("notice-link-copied"),
        Notice::Hint(ref shown) => hint(position, shown, Sense::Eye),
        Notice::WentBack { ref lesson, .. } => went_back(position, lesson, Sense::Eye),
        Notice::WinFound => text("coach-win-found"),
        Notice::StillOpen => text("coach-still-open"),
        Notice::Searching => text("coach-searching"),
        Notice::AlreadyWon => text("coach-already-won"),
        Notice::StillWinnable => text("coach-still-winnable"),
        Notice::Lost(past) => lost(past),
        Notice::NoSolution => text("coach-no-solution"),
        Notice::NoNewMove => text("coach-no-new-move"),
        Notice::NoWayBack => text("coach-no-way-back"),
        Notice::AdviceUnavailable => text("coach-unavailable"),
    }
}

/// What screen readers hear. They get column numbers where the eye gets marks.
pub fn announcements(announcements: &[Announcement], position: &Position) -> String {
    let sentence = |announcement: &Announcement| match announcement {
        Announcement::Deal(dealt) => text_with("spoken-deal", &[("deal", deal(*dealt).into())]),
        Announcement::Looking(at) => text_with("looking-spoken", &[("subject", subject(*at))]),
        Announcement::Notice(Notice::Hint(shown)) => hint(position, shown, Sense::Ear),
        Announcement::Notice(Notice::WentBack { distance, lesson }) => sentences(&[
            text_with("back-distance", &[("count", (*distance).into())]),
            went_back(position, lesson, Sense::Ear),
        ]),
        Announcement::Notice(Notice::Choose(choice)) => destinations(position, choice.spot, &choice.destinations, true),
        Announcement::Notice(said) => notice(said, position),
        Announcement::Step(motion) => report(&motion.before, &motion.step),
        Announcement::Undone(step) => text_with("spoken-undone", &[("report", report(position, step).into())]),
        Announcement::RestartUndone => text("spoken-restart-undone"),
        Announcement::RestartRedone => text("notice-restarted"),
        Announcement::SelectionCleared => text("spoken-selection-cleared"),
        Announcement::Ending(ending) => ending_announced(*ending),
    };
    sentences(&announcements.iter().map(sentence).collect::<Vec<_>>())
}
