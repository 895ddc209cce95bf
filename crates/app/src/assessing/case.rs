//! One line of the player's own, as it goes to a review, and what is kept of the report.

use patience_coach::{Choice, Judgement, Label, Report, Theme, percent};
use patience_core::{DealId, History, Move, Step};

use crate::play::{Assessment, End, FirstChoice, FirstChoices, Line, Mistake, Play, Scope, Steps};
use crate::protocol::{ReviewQuestion, Transcript};

/// Of one review. More would bury the player in drills.
const MOST_MISTAKES: usize = 3;

pub(crate) struct Case {
    pub deal: DealId,
    pub scope: Scope,
    game: Transcript,
    choices: Vec<Choice>,
}

/// The steps of a history, with what is known of the player's first choices.
pub(crate) fn choices(history: &History<DealId>, known: Option<&FirstChoices>) -> Vec<Choice> {
    let choice = |(step, stop)| match known.and_then(|known| known.get(&stop)) {
        Some(FirstChoice::Aided) => Choice { step, is_hinted: true, first_try: None },
        Some(FirstChoice::Undone(gesture)) => Choice { step, is_hinted: false, first_try: Some(gesture.clone()) },
        None => Choice::from(step),
    };
    history.steps().zip(history.stops()).map(choice).collect()
}

impl Case {
    /// The line with which a game was won or given up, unless it has had its review.
    pub fn of_result(play: &Play) -> Option<Case> {
        let (line, end) = match play.win() {
            Some(win) => (play.line_of(win).or(play.latest_among(|line| line.try_id == win.try_id))?, End::Won),
            None => (play.given_up.value.and(play.latest_among(|line| line.played > 0))?, End::Open),
        };
        Case::if_wanted(play, line, end)
    }

    pub fn if_wanted(play: &Play, line: &Line, end: End) -> Option<Case> {
        play.coaching.wants(scope(line, end)).then(|| Case::new(play, line, end))?
    }

    /// None for a line of an earlier format in a game with help, since nothing says which of its moves were hinted.
    pub fn new(play: &Play, line: &Line, end: End) -> Option<Case> {
        let (deal, scope) = (play.deal, scope(line, end));
        let history = line.steps.replay(History::starting_at(deal, play.start()?), scope.moves).ok()?;
        let is_sound = scope.moves > 0 && (end == End::Won) == history.position().is_decided();
        (is_sound && (line.day.is_some() || !play.help().any())).then(|| Case {
            deal,
            scope,
            game: Transcript { deal, pack: play.pack.clone(), moves: Vec::new() },
            choices: choices(&history.as_far_as_played(), Some(&line.first_choices)),
        })
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub(super) fn has_same_choices(&self, other: &Case) -> bool {
        (self.deal, self.scope.try_id, &self.choices) == (other.deal, other.scope.try_id, &other.choices)
    }

    pub(super) fn question(&self, ticket: u32, is_in_background: bool) -> ReviewQuestion {
        let (game, choices) = (self.game.clone(), self.choices.clone());
        ReviewQuestion { ticket, game, choices, attempt: None, is_in_background }
    }

    /// A copy of the game that holds nothing else, to be merged into it.
    pub(super) fn result(&self, report: &Report) -> Play {
        let hinted = self.choices.iter().filter(|choice| choice.is_hinted).count();
        let (scope, chosen) = (self.scope, self.choices.len() - hinted);
        let mut play = Play::new(self.deal);
        play.coaching.assessments =
            vec![Assessment { scope, accuracy: report.accuracy, luck: report.luck, chosen, hinted }];
        play.coaching.mistakes = self.mistakes(report).map(|it| (it.setup.move_count(), it)).collect();
        play
    }

    /// The costliest, with those that were undone.
    fn mistakes(&self, report: &Report) -> impl Iterator<Item = Mistake> {
        let made = self.choices.iter().zip(&report.judgements).enumerate().filter(|(_, (choice, _))| !choice.is_hinted);
        let made = made.map(|(step, (choice, judgement))| (step, &choice.step.gesture, judgement));
        let undone = report
            .undone
            .iter()
            .filter_map(|(step, it)| Some((*step, self.choices.get(*step)?.first_try.as_ref()?, it)));
        let mut errors: Vec<_> =
            made.chain(undone).filter(|(.., it)| matches!(it.label, Label::Mistake | Label::Blunder)).collect();
        errors.sort_by(|(.., a), (.., b)| b.weight().total_cmp(&a.weight()));
        let mut kept: Vec<(usize, &Vec<Move>, &Judgement)> = Vec::new();
        for (step, made, judgement) in errors {
            if kept.iter().all(|&(other, _, told)| other != step && !told.has_same_lesson(judgement)) {
                kept.push((step, made, judgement));
            }
        }
        kept.into_iter().filter_map(|(step, made, it)| self.mistake(step, made, it)).take(MOST_MISTAKES)
    }

    fn mistake(&self, step: usize, made: &[Move], judgement: &Judgement) -> Option<Mistake> {
        let setup = self.choices[..step].iter().map(|choice| choice.step.clone());
        let position =
            self.game.start()?.after(&setup.clone().flat_map(|step| step.moves()).collect::<Vec<_>>()).ok()?;
        let after = judgement.chance - judgement.luck;
        Some(Mistake {
            at: self.scope.at,
            setup: Steps::new(setup),
            made: Steps::new([Step::by_hand(made)].into_iter()),
            better: Steps::new(position.steps(&judgement.better_line).ok()?.into_iter()),
            theme: Theme::of(&position, made, Some(judgement.correction.as_ref()?)),
            is_blunder: judgement.label == Label::Blunder,
            chances: (percent(after + judgement.cost), percent(after)),
            cards_lost: judgement.cards_lost,
        })
    }
}

/// A win is reviewed whole, though the player has since gone back in it.
fn scope(line: &Line, end: End) -> Scope {
    let moves = if end == End::Won { line.steps.move_count() } else { line.played };
    Scope { try_id: line.try_id, end, at: line.at, day: line.day, moves }
}
