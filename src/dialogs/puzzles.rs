//! The puzzles, by rule set and grade.

use std::collections::BTreeSet;

use patience_app::Command;
use patience_catalogue::Difficulty;
use patience_catalogue::puzzles::{self, Puzzle};
use patience_core::Game;
use patience_words::{self as words, text, text_with};
use yew::prelude::*;

use super::games::GameTabs;
use super::ledger::{Sources, counting, use_ledger};
use crate::widgets::{Button, sending};

#[derive(PartialEq, Properties)]
pub struct PuzzlesProps {
    /// The rule set to start with.
    pub game: Game,
    pub sources: Sources,
    pub run: Callback<Command>,
}

#[component]
pub fn Puzzles(props: &PuzzlesProps) -> Html {
    let (game, chosen_grade) = (use_state(|| props.game), use_state(|| None::<Difficulty>));
    let solved = use_ledger(&props.sources, (), |ledger, ()| ledger.solved_puzzles().collect::<BTreeSet<_>>());
    let Some(((), solved)) = solved.as_deref() else { return counting() };
    let is_solved = |puzzle: &Puzzle| solved.contains(&puzzle.deal.into());
    let of_grade = |grade| puzzles::entries(*game).filter(move |puzzle| puzzle.difficulty == grade);
    let unsolved = |grade| of_grade(grade).find(|puzzle| !is_solved(puzzle));
    let easiest_left = || Difficulty::ALL.into_iter().find(|&grade| unsolved(grade).is_some());
    let grade = chosen_grade.or_else(easiest_left).unwrap_or(Difficulty::Hard);

    let tab = |other: Difficulty| {
        let counts =
            [("solved", of_grade(other).filter(is_solved).count().into()), ("all", of_grade(other).count().into())];
        let set_grade = chosen_grade.setter();
        html! {
            <Button label={words::difficulty(other)} detail={text_with("puzzles-progress", &counts)}
                pressed={other == grade} onpress={move |()| set_grade.set(Some(other))} />
        }
    };
    let open = |puzzle: Puzzle| sending(&props.run, Command::Puzzle(puzzle.deal.into(), None));
    let cell = |puzzle: Puzzle| {
        let (class, icon, name) = match is_solved(&puzzle) {
            true => ("day won", Some("check"), "puzzles-number-solved"),
            false => ("day", None, "puzzles-number"),
        };
        let name = text_with(name, &[("number", puzzle.number.into())]);
        html! { <Button {class} {icon} {name} label={puzzle.number.to_string()} onpress={open(puzzle)} /> }
    };
    let set_game = game.setter();
    html! {
        <>
            <p class="aside">{ text("puzzles-about") }</p>
            <GameTabs chosen={*game} on_choose={move |game| set_game.set(game)} />
            <div class="segments">{ for Difficulty::ALL.map(tab) }</div>
            if let Some(next) = unsolved(grade) {
                <div class="choices">
                    <Button class="button primary" icon="play" label={text("puzzles-next")} onpress={open(next)} />
                </div>
            } else {
                <p class="lead">{ text("puzzles-all-solved") }</p>
            }
            <div class="puzzles">{ for of_grade(grade).map(cell) }</div>
        </>
    }
}
