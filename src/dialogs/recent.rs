//! The games that the player has left, a few at a time.

use std::cmp::Reverse;
use std::rc::Rc;

use patience_app::play::{LineId, Play};
use patience_app::{Batch, Command};
use patience_core::DealId;
use patience_store::database::List;
use patience_words::{self as words, text, text_with};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::database::IndexedDb;
use crate::browser::{clock, dates};
use crate::widgets::{Button, sending};

const AT_A_TIME: u32 = 10;

#[derive(Clone, PartialEq, Properties)]
pub struct RecentProps {
    /// What is on the table.
    pub deal: DealId,
    pub line: Option<LineId>,
    pub unsaved: Rc<Batch>,
    pub database: IndexedDb,
    pub run: Callback<Command>,
}

#[component]
pub fn Recent(props: &RecentProps) -> Html {
    let wanted = use_state(|| (List::Unfinished, AT_A_TIME));
    let read = use_state(|| None::<((List, u32), Vec<Rc<Play>>)>);
    let (RecentProps { unsaved, database, .. }, set_read) = (props.clone(), read.setter());
    use_effect_with(*wanted, move |&(list, count)| {
        spawn_local(async move {
            // One more shows whether there are more.
            let plays = patience_store::list(&database, list, count + 1, &unsaved).await;
            set_read.set(Some(((list, count), plays.into_iter().map(Rc::new).collect())));
        });
    });
    let want = |list, count| {
        let wanted = wanted.setter();
        move |()| wanted.set((list, count))
    };
    let Some(((list, count), plays)) = &*read else {
        return html! { <p class="aside" aria-busy="true">{ text("recent-looking") }</p> };
    };
    html! {
        <>
            <div class="segments" aria-busy={(*wanted != (*list, *count)).then_some("true")}>
                for (label, other) in [(text("recent-unfinished"), List::Unfinished), (text("recent-won"), List::Won)] {
                    <Button {label} pressed={other == *list} onpress={want(other, AT_A_TIME)} />
                }
            </div>
            if plays.is_empty() {
                <p class="aside">{ text("recent-none") }</p>
            } else if *list == List::Unfinished {
                <p class="aside">{ text("recent-review-counts") }</p>
            }
            <ul class="list">
                for play in plays.iter().take(*count as usize) {
                    <Row key={words::deal(play.deal)} {play} on_table={(play.deal == props.deal).then_some(props.line)}
                        run={&props.run} />
                }
            </ul>
            if plays.len() > *count as usize {
                <div class="choices"><Button label={text("recent-more")} onpress={want(*list, count * 2)} /></div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    play: Rc<Play>,
    /// If this is the game on the table, its line there.
    on_table: Option<Option<LineId>>,
    run: Callback<Command>,
}

#[component]
fn Row(RowProps { play, on_table, run }: &RowProps) -> Html {
    let removed = use_state(|| false);
    let (deal, name) = (play.deal, words::deal(play.deal));
    let set_removed = |value| {
        let (removed, run) = (removed.setter(), run.clone());
        move |()| {
            removed.set(value);
            run.emit(Command::SetRemoved(deal, value));
        }
    };
    let mut lines: Vec<_> = play.lines.iter().collect();
    lines.sort_by_key(|line| Reverse((Some(Some(line.id)) == *on_table, line.at)));
    let Some((first, others)) = lines.split_first() else { return Html::default() };
    let when = match on_table {
        Some(_) => text("recent-on-table"),
        None => dates::day_name(clock::day_at(first.at).min(clock::today())),
    };
    let given_up = (play.given_up.value && play.win().is_none()).then(|| text("recent-given-up"));
    let about = [words::moves(first.played), words::duration(play.ms()), when].into_iter().chain(given_up);
    let about = about.collect::<Vec<_>>().join(" · ");
    let named = |id| text_with(id, &[("deal", name.clone().into())]);
    let line = first.id;
    let review = {
        let run = run.clone();
        move |()| {
            run.emit(Command::Resume(deal, Some(line)));
            run.emit(Command::Review);
        }
    };
    // A removed game keeps its place and its size, so that a double tap cannot reach the next one's bin.
    html! {
        <li>
            <div class="saved">
                if *removed {
                    <Button icon="undo" label={text("recent-put-back")} detail={name.clone()} onpress={set_removed(false)} />
                } else {
                    <Button label={name.clone()} detail={about} onpress={sending(run, Command::Resume(deal, Some(first.id)))} />
                }
                <Button class="bare review" icon="chart" label={text("recent-review")} name={named("recent-review-named")}
                    disabled={*removed || first.played == 0} onpress={review} />
                <Button class="bare" icon="trash" name={named("recent-remove")} disabled={*removed || on_table.is_some()}
                    onpress={set_removed(true)} />
            </div>
            for line in others.iter().filter(|line| !line.steps.is_empty()) {
                <Button class="button other-try" icon="back" disabled={*removed}
                    label={text_with("recent-other-try", &[("count", line.played.into())])}
                    onpress={sending(run, Command::Resume(deal, Some(line.id)))} />
            }
        </li>
    }
}
