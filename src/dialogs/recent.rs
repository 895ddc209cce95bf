//! The games that the player has left, a few at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use patience_app::play::{Line, LineId, Play};
use patience_app::time::Stamp;
use patience_app::{Batch, Command};
use patience_core::DealId;
use patience_store::List;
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
    // They stay on show for as long as the dialog does, so that they can be put back.
    let removed = use_state(BTreeMap::<DealId, Rc<Play>>::new);
    let (RecentProps { unsaved, database, .. }, set_read) = (props.clone(), read.setter());
    let mut unsaved = Batch::clone(&unsaved);
    for mut play in removed.values().map(|play| Play::clone(play)) {
        play.removed.set(false, Stamp::MAX);
        unsaved.add(play);
    }
    let on_remove = Callback::from({
        let (removed, run) = (removed.clone(), props.run.clone());
        move |play: Rc<Play>| {
            let (deal, mut now_removed) = (play.deal, BTreeMap::clone(&removed));
            let removes = now_removed.remove(&deal).is_none();
            now_removed.extend(removes.then_some((deal, play)));
            removed.set(now_removed);
            run.emit(Command::SetRemoved(deal, removes));
        }
    });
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
                        removed={removed.contains_key(&play.deal)} on_remove={&on_remove} run={&props.run} />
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
    removed: bool,
    /// Also puts it back.
    on_remove: Callback<Rc<Play>>,
    run: Callback<Command>,
}

#[component]
fn Row(RowProps { play, on_table, removed, on_remove, run }: &RowProps) -> Html {
    let (deal, name, win) = (play.deal, words::deal(play.deal), play.win());
    let shown = match win {
        Some(win) => play.line_of(win),
        None => on_table.flatten().and_then(|id| play.line(id)).or(play.line_on_table()),
    };
    let line = shown.map(|line| line.id);
    let mut others: Vec<_> = play.lines.iter().filter(|it| Some(it.id) != line && !it.steps.is_empty()).collect();
    others.sort_by_key(|line| Reverse(line.at));
    // Earlier formats kept no date, but their stamps are close to one.
    let day = shown.and_then(|line| line.day).or(play.played_at().map(|at| clock::day_at(at).min(clock::today())));
    let when = if on_table.is_some() { Some(text("recent-on-table")) } else { day.map(dates::day_name) };
    let given_up = play.given_up.value.filter(|_| win.is_none()).map(|_| text("recent-given-up"));
    let (moves, ms) = win.map_or((shown.map_or(0, length), play.ms()), |win| (win.moves as usize, win.ms));
    let about = [words::moves(moves), words::duration(ms)].into_iter().chain(when).chain(given_up);
    let about = about.collect::<Vec<_>>().join(" · ");
    let named = |id| text_with(id, &[("deal", name.clone().into())]);
    let review = {
        let run = run.clone();
        move |()| {
            run.emit(Command::Resume(deal, line));
            run.emit(Command::Review);
        }
    };
    // A removed game keeps its place and its size, so that a double tap cannot reach the next one's bin.
    html! {
        <li>
            <div class="saved">
                if *removed {
                    <Button icon="undo" label={text("recent-put-back")} detail={name.clone()} onpress={sending(on_remove, play.clone())} />
                } else {
                    <Button label={name.clone()} detail={about} onpress={sending(run, Command::Resume(deal, line))} />
                }
                <Button class="bare review" icon="chart" label={text("recent-review")} name={named("recent-review-named")}
                    disabled={*removed || shown.is_none_or(|line| line.steps.is_empty())} onpress={review} />
                <Button class="bare" icon="trash" name={named("recent-remove")} disabled={*removed || on_table.is_some()}
                    onpress={sending(on_remove, play.clone())} />
            </div>
            for line in others {
                <Button class="button other-try" icon="back" disabled={*removed}
                    label={text_with("recent-other-try", &[("count", length(line).into())])}
                    onpress={sending(run, Command::Resume(deal, Some(line.id)))} />
            }
        </li>
    }
}

/// A try that was undone to its deal opens at its end.
fn length(line: &Line) -> usize {
    if line.played > 0 { line.played } else { line.steps.move_count() }
}
