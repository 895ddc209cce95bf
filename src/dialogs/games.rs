//! The picker: which game, and which deal of it.

use patience_app::Command;
use patience_app::link::{Link, LinkFault};
use patience_app::settings::{Choice, Level};
use patience_core::{DealId, Family, Game};
use patience_words::{self as words, text};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::picture::picture;
use super::today::daily;
use crate::browser::clock;
use crate::widgets::{Button, changing, sending};

#[derive(PartialEq, Properties)]
pub struct GameTabsProps {
    pub chosen: Game,
    pub on_choose: Callback<Game>,
}

#[component]
pub fn GameTabs(GameTabsProps { chosen, on_choose }: &GameTabsProps) -> Html {
    html! {
        <div class="tabs">
            for family in Family::ALL {
                <div class="segments">
                    for game in family.editions() {
                        <Button label={words::family(game)} detail={words::edition(game)} name={words::game(game)} pressed={game == *chosen}
                            onpress={sending(on_choose, game)} />
                    }
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct GamesProps {
    /// The one on the table.
    pub deal: DealId,
    pub level: Level,
    /// No game is under way, so the table follows the level.
    pub is_free: bool,
    pub run: Callback<Command>,
}

#[component]
pub fn Games(&GamesProps { deal, level: chosen, is_free, ref run }: &GamesProps) -> Html {
    let current = deal.game;
    html! {
        <div class="halves">
            <div>
                for family in Family::ALL {
                    <div class="list">
                        for game in family.editions() {
                            <Button class="button game" picture={picture(game)} label={words::game(game)} detail={words::game_summary(game)}
                                pressed={game == current} onpress={sending(run, Command::Switch(game))} />
                        }
                    </div>
                }
            </div>
            <div>
                <div class="segments">
                    for &level in Level::ALL {
                        <Button label={words::level(level)} pressed={level == chosen} onpress={sending(run, Command::Choose(level))} />
                    }
                </div>
                <p>{ changing(words::level_meaning(current, chosen).into()) }</p>
                if chosen != Level::Any {
                    <p class="aside">{ changing(words::offered_deals(current).into()) }</p>
                }
                if !is_free {
                    <p class="aside">{ text("level-is-for-next") }</p>
                }
                <div class="choices">
                    <Button class="button primary" icon="new" label={text("games-new-deal")} onpress={sending(run, Command::NewDeal)} />
                    // The date is read at the press, since the dialog may have been open over midnight.
                    <Button icon="calendar" label={text("games-daily")} onpress={run.reform(move |()| daily(current, clock::today()))} />
                </div>
                <SeedBox game={current} {run} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SeedBoxProps {
    game: Game,
    run: Callback<Command>,
}

#[component]
fn SeedBox(&SeedBoxProps { game, ref run }: &SeedBoxProps) -> Html {
    let (field, message) = (use_node_ref(), use_node_ref());
    let fault = use_state(|| None::<LinkFault>);
    // It is at the foot of a sheet that may scroll.
    let (shown, has_fault) = (message.clone(), fault.is_some());
    use_effect(move || {
        shown.cast::<Element>().filter(|_| has_fault).inspect(|message| message.scroll_into_view_with_bool(false));
    });
    let (typed_in, set_fault, run) = (field.clone(), fault.setter(), run.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = typed_in.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
        match Link::typed(&typed, game).deal() {
            Ok(_) => run.emit(Command::Open(typed)),
            Err(fault) => set_fault.set(Some(fault)),
        }
    };
    html! {
        <>
            <form {onsubmit}>
                <label for="seed">{ text("games-seed") }</label>
                <input id="seed" ref={field} placeholder={text("games-seed-example")} autocomplete="off" autocapitalize="off"
                    spellcheck="false" enterkeyhint="go" />
                <button class="button">{ text("games-open") }</button>
            </form>
            <p class="outcome" role="alert" ref={message}>{ fault.as_ref().map(words::link_fault) }</p>
        </>
    }
}
