//! What the table says.

use patience_app::advice::Light;
use patience_app::guide::Tip;
use patience_app::notice::{Announcement, Basis, Notice};
use patience_app::table::{Ending, Subject, Table};
use patience_core::{Build, Draw, Move, Position, Rules};

use crate::moves::{advice, card_name, report, visible_advice};
use crate::{achievement, count, deal, pile};

/// A notice about `position`, for the eye.
pub fn notice(notice: &Notice, position: &Position) -> String {
    match *notice {
        Notice::Choose(ref selection) => {
            let piles: Vec<_> = selection.destinations.iter().map(|&to| pile(position.rules(), to)).collect();
            format!("The {} can go to {}.", card_name(position, selection.spot), piles.join(" or "))
        }
        Notice::Refused { refusal, .. } => format!("{refusal}."),
        Notice::Hint { hint, basis } => format!("{} {}.", hint_lead(basis), visible_advice(position, hint)),
        Notice::WentBack { distance, mistake, next } => {
            let verdict = match (mistake, next == Move::Draw) {
                (true, true) => "Drawing here was the mistake",
                (true, false) => "The marked move was the mistake",
                (false, true) => "You drew here, and after that no win is known",
                (false, false) => "After the marked move, no win is known",
            };
            format!("Back {}, where it is winnable. {verdict}.", count(distance, "move"))
        }
        Notice::Unfinished(other) => format!("You have {} under way.", deal(other)),
        Notice::Searching => "Looking for a win…".into(),
        Notice::AlreadyWon => "The game is won.".into(),
        Notice::StillWinnable => "No need to go back: this can still be won.".into(),
        Notice::Lost => "This game can no longer be won.".into(),
        Notice::CanFinish => "Every card can go home.".into(),
        Notice::NoSolution => "No win is known from here, so there is no solution to watch.".into(),
        Notice::NoNewMove => "No move leads anywhere new.".into(),
        Notice::NoWayBack => "No win is known from any position of this game.".into(),
        Notice::AdviceUnavailable => "Advice is unavailable: the solver could not run. You can play on.".into(),
        Notice::NewDeal { again: false, .. } => "New deal.".into(),
        Notice::NewDeal { again: true, .. } => "You have played this deal before.".into(),
        Notice::Restarted => "Restarted.".into(),
        Notice::LinkCopied => "Link copied. Paste it to a friend.".into(),
    }
}

fn hint_lead(basis: Basis) -> &'static str {
    match basis {
        Basis::KnownWin => "Press again to",
        Basis::NoWinLeft => "No win is left. A guess:",
        Basis::NoWinKnown => "No win is known. A guess:",
    }
}

/// What screen readers hear. They get column numbers where the eye gets marks.
pub fn announcements(announcements: &[Announcement], position: &Position) -> String {
    let sentence = |announcement: &Announcement| match announcement {
        Announcement::Deal(dealt) => format!("{}.", deal(*dealt)),
        Announcement::Looking(at) => format!("Looking at {}.", subject(*at)),
        Announcement::Notice(Notice::Hint { hint, basis }) => {
            format!("{} {}.", hint_lead(*basis), advice(position, *hint))
        }
        Announcement::Notice(said @ Notice::WentBack { next, .. }) => {
            format!("{} It was: {}.", notice(said, position), advice(position, *next))
        }
        Announcement::Notice(said) => notice(said, position),
        Announcement::Step(motion) => report(&motion.before, &motion.step),
        Announcement::Undone(step) => format!("Undone: {}", report(position, step)),
        Announcement::RestartUndone => "Undone: the restart.".into(),
        Announcement::SelectionCleared => "Selection cleared.".into(),
        Announcement::Ending(ending) => format!("{}.", ending_title(*ending)),
    };
    announcements.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

pub fn subject(subject: Subject) -> &'static str {
    match subject {
        Subject::Position => "a position",
        Subject::Replay => "a replay",
        Subject::Solution => "the solution",
    }
}

fn ending_title(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "Game won",
        Ending::NoMoves => "No moves left",
        Ending::DeadEnd => "Dead end",
    }
}

/// The heading and the text of the panel at the end of a game.
pub fn ending(ending: Ending, table: &Table) -> (&'static str, String) {
    let position = table.position();
    let home = format!("{} of {} cards are home.", position.cards_home(), position.rules().card_count());
    if let Some(score) = table.own_win() {
        let remark = match table.own().play().win() {
            Some(first) if first != score => " Your first win stands in the records.",
            _ if score.time().is_none() => " Not all the moves were yours, so the time sets no record.",
            _ => "",
        };
        return ("You won!", format!("{}.{remark}", achievement(score)));
    }
    let about = match ending {
        Ending::Won => {
            format!("Solved in {}. A game you watch is not recorded.", count(table.history().played().len(), "move"))
        }
        Ending::NoMoves => home,
        Ending::DeadEnd => format!("The only moves left go in circles. {home}"),
    };
    (ending_title(ending), about)
}

pub fn light(light: Light) -> &'static str {
    match light {
        Light::Won => "Won",
        Light::Winnable => "Winnable",
        Light::Lost => "Cannot be won",
        Light::Unavailable => "Advice unavailable",
        Light::Checking => "Checking",
        Light::Unsure => "Not sure",
    }
}

pub fn tip(tip: Tip, rules: &Rules) -> &'static str {
    match (tip, rules.build, rules.draw) {
        (Tip::Columns, Build::AlternatingColour, _) => "Tap a card to move it: a red 6 goes on a black 7.",
        (Tip::Columns, Build::InSuit, _) => "Tap a card to move it: a 6 goes on a 7 of its suit.",
        (Tip::Foundations, ..) => "To win, build every foundation up from Ace to King.",
        (Tip::Stock, _, Draw::ToWaste) => "Tap the stock for a new card. You go through it only once.",
        (Tip::Stock, _, Draw::Row) => "Tap the stock to deal a new card onto every column.",
        (Tip::Hints, ..) => "Stuck? Hint shows a good move, and Undo has no limit.",
        (Tip::Games, ..) => "Tap the name at the top for more games and a daily deal.",
        (Tip::SolverSeesStock, ..) => {
            "The light shows if you can still win. It knows the order of the stock, as hints do."
        }
    }
}
