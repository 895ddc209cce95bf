//! The puzzles: the player's rating, the themes to practise, and the list by rule set and grade.

use std::rc::Rc;

use patience_app::Command;
use patience_app::records::puzzles::{PuzzleRecord, theme_of};
use patience_catalogue::Difficulty;
use patience_catalogue::puzzles::{self, Puzzle};
use patience_coach::Theme;
use patience_core::Game;
use patience_words::{self as words, text, text_with};
use yew::prelude::*;

use super::games::GameTabs;
use super::ledger::{Sources, counting, use_ledger};
use crate::widgets::{Button, changing, icon, sending};

/// A grade has up to some hundreds, which is too many to scroll or tab through.
const PAGE: usize = 30;

#[derive(PartialEq, Properties)]
pub struct PuzzlesProps {
    /// The rule set to start with.
    pub game: Game,
    pub sources: Sources,
    pub run: Callback<Command>,
}

#[component]
pub fn Puzzles(PuzzlesProps { game, sources, run }: &PuzzlesProps) -> Html {
    let game = use_state(|| *game);
    let record = use_ledger(sources, (), |ledger, ()| Rc::new(ledger.puzzles()));
    let Some(((), record)) = record.as_deref() else { return counting() };
    let practise =
        |theme| record.next(*game, theme).map(|next| sending(run, Command::Practise(next.deal.into(), theme)));
    let theme = |theme: Theme| {
        let all: Vec<_> = puzzles::entries(*game).filter(|puzzle| theme_of(puzzle) == theme).collect();
        let (detail, onpress) =
            (format!("{} · {}", progress(&all, record), words::theme_meaning(theme)), practise(Some(theme)));
        (!all.is_empty()).then(|| {
            html! { <Button label={words::theme(theme)} {detail} disabled={onpress.is_none()} onpress={onpress.unwrap_or_default()} /> }
        })
    };
    let (set_game, (rating, meaning)) = (game.setter(), words::rating(record));
    html! {
        <>
            <div class="rating">
                { icon("puzzle") }
                <p><b>{ changing(rating.into()) }</b>{ " " }<small>{ changing(meaning.into()) }</small></p>
            </div>
            <GameTabs chosen={*game} on_choose={move |game| set_game.set(game)} />
            <div class="halves">
                <div>
                    if let Some(onpress) = practise(None) {
                        <div class="choices suited">
                            <Button class="button primary" icon="play" label={text("puzzle-next")} detail={text("puzzles-suited")} {onpress} />
                        </div>
                    }
                    <h3>{ text("puzzles-themes") }</h3>
                    <div class="list">{ for Theme::ALL.into_iter().filter_map(theme) }</div>
                </div>
                <List key={game.to_string()} game={*game} record={record.clone()} {run} />
            </div>
        </>
    }
}

fn progress(puzzles: &[Puzzle], record: &PuzzleRecord) -> String {
    let solved = puzzles.iter().filter(|puzzle| record.is_solved(puzzle)).count();
    text_with("puzzles-progress", &[("solved", solved.into()), ("all", puzzles.len().into())])
}

#[derive(PartialEq, Properties)]
struct ListProps {
    game: Game,
    record: Rc<PuzzleRecord>,
    run: Callback<Command>,
}

/// It opens at the first puzzle that is unsolved.
#[component]
fn List(ListProps { game, record, run }: &ListProps) -> Html {
    let chosen = use_state(|| None::<(Difficulty, Option<usize>)>);
    let grades =
        Difficulty::ALL.map(|grade| puzzles::entries(*game).filter(|it| it.difficulty == grade).collect::<Vec<_>>());
    let unsolved = |grade: Difficulty| grades[grade as usize].iter().find(|puzzle| !record.is_solved(puzzle));
    let easiest_left = || Difficulty::ALL.into_iter().find(|&grade| unsolved(grade).is_some());
    let (grade, page) = chosen.unwrap_or((easiest_left().unwrap_or(Difficulty::Hard), None));
    let (all, page) = (&grades[grade as usize], page.or(unsolved(grade).map(|it| (it.number - 1) / PAGE)).unwrap_or(0));
    let shown = all.chunks(PAGE).nth(page).unwrap_or_default();

    let choose = |grade, page| {
        let set_chosen = chosen.setter();
        Callback::from(move |()| set_chosen.set(Some((grade, page))))
    };
    let tab = |other: Difficulty| {
        html! {
            <Button label={words::difficulty(other)} detail={progress(&grades[other as usize], record)} pressed={other == grade}
                onpress={choose(other, None)} />
        }
    };
    let open = |puzzle: &Puzzle| sending(run, Command::Puzzle(puzzle.deal.into(), None));
    let cell = |puzzle: &Puzzle| {
        let (class, icon, name) = match record.is_solved(puzzle) {
            true => ("day won", Some("check"), "puzzles-number-solved"),
            false => ("day", None, "puzzles-number"),
        };
        let name = text_with(name, &[("number", puzzle.number.into())]);
        html! { <Button {class} {icon} {name} label={puzzle.number.to_string()} onpress={open(puzzle)} /> }
    };
    let range = [("first", (page * PAGE + 1).into()), ("last", (page * PAGE + shown.len()).into())];
    html! {
        <div>
            <h3>{ text("puzzle-all") }</h3>
            <div class="segments">{ for Difficulty::ALL.map(tab) }</div>
            <div class="pager">
                <Button class="bare" icon="back" name={text("puzzles-earlier")} disabled={page == 0}
                    onpress={choose(grade, page.checked_sub(1))} />
                <p aria-live="polite">{ changing(text_with("puzzles-range", &range).into()) }</p>
                <Button class="bare" icon="step" name={text("puzzles-later")} disabled={(page + 1) * PAGE >= all.len()}
                    onpress={choose(grade, Some(page + 1))} />
            </div>
            <div class="puzzles">{ for shown.iter().map(cell) }</div>
            if let Some(next) = unsolved(grade) {
                <div class="choices"><Button label={text("puzzles-next")} onpress={open(next)} /></div>
            } else {
                <p class="lead">{ text("puzzles-all-solved") }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct NextProps {
    /// The one on the table, whose first try is over.
    pub puzzle: Puzzle,
    pub is_practice: bool,
    pub class: &'static str,
    pub sources: Sources,
    pub run: Callback<Command>,
}

/// The dock's button. It tells what the puzzle on the table did to the rating.
#[component]
pub fn NextPuzzle(&NextProps { puzzle, is_practice, class, ref sources, ref run }: &NextProps) -> Html {
    let theme = is_practice.then(|| theme_of(&puzzle));
    let answer = use_ledger(sources, (puzzle, theme, sources.unsaved.profile.latest), |ledger, &(puzzle, theme, _)| {
        let record = ledger.puzzles();
        (record.after(&puzzle, theme), record.rating(), record.change(puzzle.deal.into()))
    });
    let answer = answer.as_deref().filter(|((asked, ..), _)| *asked == puzzle);
    let (next, rating, change) = answer.map(|&(_, answer)| answer).unwrap_or_default();
    let onpress = next.map(|next| sending(run, Command::Practise(next.deal.into(), theme)));
    html! {
        <Button {class} label={text("puzzle-next")} detail={rating.map(|rating| words::rating_change(rating, change))}
            disabled={onpress.is_none()} onpress={onpress.unwrap_or_default()} />
    }
}
