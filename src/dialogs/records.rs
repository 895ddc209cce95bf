//! A rule set's figures and its latest results.

use std::rc::Rc;

use futures_util::lock::Mutex;
use patience_app::records::{Outcome, Records, Standing, Wins};
use patience_app::time::Stamp;
use patience_app::{Batch, Command};
use patience_core::Game;
use patience_store::ledger::Ledger;
use patience_words as words;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::calendar::Calendar;
use super::games::{edition, families};
use super::{run, running};
use crate::browser::database::IndexedDb;
use crate::widgets::{Button, sending};

/// The ledger lasts from one opening of the records to the next.
#[derive(Clone, Default)]
pub struct SharedLedger(Rc<Mutex<Ledger>>);

impl PartialEq for SharedLedger {
    fn eq(&self, other: &SharedLedger) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl SharedLedger {
    pub async fn update(&self, database: &IndexedDb, unsaved: &Batch) {
        self.0.lock().await.update(database, unsaved).await;
    }

    async fn records(&self, game: Game, since: Stamp, database: &IndexedDb, unsaved: &Batch) -> Records {
        let mut ledger = self.0.lock().await;
        ledger.update(database, unsaved).await;
        ledger.records(game, since)
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct RecordsProps {
    /// The rule set to start with.
    pub game: Game,
    pub unsaved: Rc<Batch>,
    pub database: IndexedDb,
    pub ledger: SharedLedger,
}

#[component]
pub fn RecordsSheet(props: &RecordsProps) -> Html {
    let game = use_state(|| props.game);
    let counted = use_state(|| None::<(Game, Stamp, Records)>);
    // The rule set that was reset here, and from when its records counted before.
    let before_reset = use_state(|| None::<(Game, Stamp)>);
    let (RecordsProps { unsaved, database, ledger, .. }, set_counted) = (props.clone(), counted.setter());
    use_effect_with((*game, unsaved.profile.rule_set(*game).records_since.value), move |&(game, since)| {
        spawn_local(async move {
            set_counted.set(Some((game, since, ledger.records(game, since, &database, &unsaved).await)));
        });
    });
    let Some((shown, since, records)) = &*counted else {
        return html! { <p class="aside" aria-busy="true">{ "Counting…" }</p> };
    };
    let is_behind = *shown != *game || *since != props.unsaved.profile.rule_set(*game).records_since.value;

    let choose = Callback::from({
        let game = game.setter();
        move |chosen| game.set(chosen)
    });
    let (game, since, set_before) = (*shown, *since, before_reset.setter());
    let reset = move |()| {
        set_before.set(Some((game, since)));
        run(Command::CountFrom(game, None));
    };
    let earlier = before_reset.filter(|&(reset, earlier)| reset == game && earlier < since).map(|(_, earlier)| earlier);
    let figures = [
        (records.played, "played"),
        (records.won(), "won"),
        (records.streak, "streak"),
        (records.best_streak, "best streak"),
    ];
    html! {
        <>
            <div class="tabs" aria-busy={is_behind.then_some("true")}>
                for family in families() {
                    <div class="segments">
                        for other in family {
                            <Button label={edition(other).unwrap_or(other.name())} name={other.name()}
                                pressed={other == game} onpress={sending(&choose, other)} />
                        }
                    </div>
                }
            </div>
            <div class="halves">
                <div>
                    <div class="tiles" role="group" aria-label="Totals">
                        for (value, name) in figures {
                            <p><b>{ value }</b>{ " " }{ name }</p>
                        }
                    </div>
                    <table>
                        <tbody>
                            <tr><th>{ "Wins" }</th><th>{ "Games" }</th><th>{ "Best time" }</th><th>{ "Fewest moves" }</th></tr>
                            { wins_row("Without help", records.unaided) }
                            { wins_row("With help", records.helped) }
                        </tbody>
                    </table>
                    <h3>{ "Latest games" }</h3>
                    <Chart games={records.latest.clone()} />
                </div>
                <Calendar {game} dailies={records.dailies.clone()} />
            </div>
            // The two keep their places, so that a double tap on one cannot reach the other.
            <div class="choices">
                <Button label="Reset these records" disabled={records.played == 0} onpress={reset} />
                <Button label={if earlier.is_none() && since > 0 { "Count every game" } else { "Undo reset" }}
                    disabled={since == 0} onpress={running(Command::CountFrom(game, earlier.or(Some(0))))} />
            </div>
        </>
    }
}

fn wins_row(name: &'static str, wins: Wins) -> Html {
    let or_dash = |figure: Option<String>| figure.unwrap_or("–".into());
    html! {
        <tr>
            <th>{ name }</th>
            <td>{ wins.count }</td>
            <td>{ or_dash(wins.best_time.map(words::duration)) }</td>
            <td>{ or_dash(wins.fewest_moves.map(|moves| moves.to_string())) }</td>
        </tr>
    }
}

#[derive(PartialEq, Properties)]
struct ChartProps {
    games: Vec<Standing>,
}

#[component]
fn Chart(ChartProps { games }: &ChartProps) -> Html {
    let time = |game: &Standing| if let Outcome::Won(win) = game.outcome { win.time() } else { None };
    let longest = games.iter().filter_map(time).max().unwrap_or(0);
    let bar = |game: &Standing| {
        let won_height = 25 + time(game).unwrap_or(0) / (longest / 75 + 1);
        let (class, height) = match game.outcome {
            Outcome::Won(win) if win.help.any() => ("helped", won_height),
            Outcome::Won(_) => ("unaided", won_height),
            Outcome::GivenUp => ("unwon", 10),
            Outcome::Open => ("open", 10),
        };
        let label = format!("#{}: {}", game.deal.name, words::result(game.outcome));
        html! { <li {class} style={format!("height:{height}%")} title={label.clone()}><span class="unseen">{ label }</span></li> }
    };
    html! {
        if games.is_empty() {
            <p class="aside">{ "A game counts from its first move." }</p>
        } else {
            <div>
                <ol class="chart" aria-label="Latest games">{ for games.iter().map(bar) }</ol>
                <p class="aside">
                    { "Solid: won. Striped: won with help. Grey: given up. Hollow: unfinished. A taller bar took longer." }
                </p>
            </div>
        }
    }
}
