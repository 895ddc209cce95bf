//! A rule set's figures and its latest results.

use std::rc::Rc;

use patience_app::Command;
use patience_app::play::is_played_for_cards;
use patience_app::records::{AtLevel, HomeRecords, Outcome, Records, Standing, Wins};
use patience_app::settings::{Choice, Level};
use patience_core::Game;
use patience_words::{self as words, text, text_with};
use yew::prelude::*;

use super::games::GameTabs;
use super::ledger::{Sources, counting, use_ledger};
use crate::widgets::{Button, changing, icon};

#[derive(Clone, PartialEq, Properties)]
pub struct RecordsProps {
    /// The rule set to start with.
    pub game: Game,
    pub sources: Sources,
    pub run: Callback<Command>,
}

#[component]
pub fn RecordsSheet(props: &RecordsProps) -> Html {
    let (chosen, wants_open_stock) = (use_state(|| props.game), use_state(|| false));
    // The rule set that was reset here.
    let reset_here = use_state(|| None::<Game>);
    // Each reset, and its undoing, is stored with a new stamp.
    let wanted = (*chosen, props.sources.unsaved.profile.latest);
    let counted = use_ledger(&props.sources, wanted, |ledger, &(game, _)| {
        let games: Vec<_> = ledger.standings().filter(|it| it.deal.game == game).cloned().collect();
        ([false, true].map(|open| Records::of(games.iter().filter(|it| it.open_stock == open))), Rc::new(games))
    });
    let Some((answered, ([usual, apart], games))) = counted.as_deref() else { return counting() };
    let (game, open_stock) = (answered.0, *wants_open_stock && apart.played > 0);
    let records = if open_stock { apart } else { usual };

    let (set_reset_here, all) = (reset_here.setter(), games.clone());
    let reset = props.run.reform(move |()| {
        set_reset_here.set(Some(game));
        Command::Reset(all.iter().filter(|it| it.reset.is_none()).map(|it| (it.deal, Some(it.at))).collect())
    });
    let last_reset = games.iter().filter_map(|it| it.reset).max();
    let counts_all = last_reset.is_some() && *reset_here != Some(game);
    let (set_reset_here, all) = (reset_here.setter(), games.clone());
    let undo = props.run.reform(move |()| {
        set_reset_here.set(None);
        let is_undone = |it: &&Standing| it.reset.is_some() && (counts_all || it.reset == last_reset);
        Command::Reset(all.iter().filter(is_undone).map(|it| (it.deal, None)).collect())
    });
    let figures = [
        (records.played, "records-played"),
        (records.won(), "records-won"),
        (records.streak, "records-streak"),
        (records.best_streak, "records-best-streak"),
    ];
    let stock_tab = |label: String, open: bool| {
        let wants_open_stock = wants_open_stock.setter();
        html! { <Button {label} pressed={open == open_stock} onpress={move |()| wants_open_stock.set(open)} /> }
    };
    let choose = chosen.setter();
    html! {
        <>
            <div aria-busy={(wanted != *answered).then_some("true")}>
                <GameTabs chosen={game} on_choose={move |game| choose.set(game)} />
            </div>
            if apart.played > 0 {
                <div class="segments">
                    { stock_tab(text("records-stock-hidden"), false) }
                    { stock_tab(text("records-stock-open"), true) }
                </div>
            }
            <div class="halves">
                <div>
                    <div class="tiles" role="group" aria-label={text("records-totals")}>
                        for (count, name) in figures {
                            <p><b>{ figure(Some(words::Value::from(count).text())) }</b>{ " " }{ text_with(name, &[("count", count.into())]) }</p>
                        }
                    </div>
                    <table class="levels">
                        <tbody>
                            { headings([text("records-level"), text("records-win-rate"), text("records-typical-time")]) }
                            { for Level::ALL.iter().copied().zip(records.levels).map(level_row) }
                        </tbody>
                    </table>
                </div>
                <div>
                    <table>
                        <tbody>
                            { headings([text("records-wins"), text("records-games"), text("records-best-time"), text("records-fewest-moves")]) }
                            { wins_row(text("records-unaided"), records.unaided) }
                            { wins_row(text("records-helped"), records.helped) }
                        </tbody>
                    </table>
                    if is_played_for_cards(game) {
                        { cards_home(records.cards_home) }
                    }
                    <h3 id="latest">{ text("records-latest") }</h3>
                    if records.latest.is_empty() {
                        <p class="aside">{ text("records-none") }</p>
                    } else {
                        <ol class="latest" aria-labelledby="latest">{ for records.latest.iter().map(result) }</ol>
                    }
                </div>
            </div>
            // The two keep their places, so that a double tap on one cannot reach the other.
            <div class="choices">
                <Button label={text("records-reset")} disabled={usual.played + apart.played == 0} onpress={reset} />
                <Button label={text(if counts_all { "records-count-all" } else { "records-undo-reset" })}
                    disabled={last_reset.is_none()} onpress={undo} />
            </div>
        </>
    }
}

fn headings(names: impl IntoIterator<Item = String>) -> Html {
    html! { <tr class="headings">{ for names.into_iter().map(|name| html! { <th scope="col">{ name }</th> }) }</tr> }
}

fn figure(known: Option<String>) -> Html {
    changing(known.unwrap_or("–".into()).into())
}

fn level_row((level, at): (Level, AtLevel)) -> Html {
    html! {
        <tr>
            <th scope="row">{ words::level(level) }</th>
            <td>
                if let Some(percent) = at.percent_won() {
                    <b>{ changing(text_with("records-percent", &[("percent", percent.into())]).into()) }</b>{ " " }
                    <small>{ changing(text_with("records-won-of", &[("won", at.won.into()), ("ended", at.ended.into())]).into()) }</small>
                    <span class="rate" style={format!("--won:{percent}%")} />
                } else {
                    { figure(None) }
                }
            </td>
            <td>{ figure(at.typical_time.map(words::duration)) }</td>
        </tr>
    }
}

fn wins_row(name: String, wins: Wins) -> Html {
    html! {
        <tr>
            <th scope="row">{ name }</th>
            <td>{ figure(Some(words::Value::from(wins.count).text())) }</td>
            <td>{ figure(wins.best_time.map(words::duration)) }</td>
            <td>{ figure(wins.fewest_moves.map(|moves| words::Value::from(moves).text())) }</td>
        </tr>
    }
}

fn cards_home(records: HomeRecords) -> Html {
    let cards = |most: Option<u8>| most.map(|most| words::Value::from(most).text());
    let matched = text_with("records-won-of", &[("won", records.matched.into()), ("ended", records.settled.into())]);
    let rows = [
        ("records-home-unaided", cards(records.unaided)),
        ("records-home-helped", cards(records.helped)),
        ("records-home-matched", (records.settled > 0).then_some(matched)),
    ];
    html! {
        <>
            <h3 id="cards-home">{ text("records-home") }</h3>
            <table aria-labelledby="cards-home">
                <tbody>
                    for (name, known) in rows {
                        <tr><th scope="row">{ text(name) }</th><td>{ figure(known) }</td></tr>
                    }
                </tbody>
            </table>
        </>
    }
}

fn result(game: &Standing) -> Html {
    let (class, picture) = match game.outcome {
        Outcome::Won(win) if win.help.any() => ("won", "hint"),
        Outcome::Won(_) => ("won", "check"),
        Outcome::GivenUp => ("unwon", "cross"),
        Outcome::Open => ("open", "dots"),
    };
    let label = words::result(game.deal, game.outcome);
    html! { <li {class} title={label.clone()}>{ icon(picture) }<span class="unseen">{ changing(label.into()) }</span></li> }
}
