//! What is left in the stock, and the whole waste, for a screen that has room. Screen readers have both in dialogs.

use patience_core::{Face, Rank, Suit};
use patience_words::text;
use yew::prelude::*;

use super::marks::{Mark, Marks};

#[derive(PartialEq, Properties)]
pub struct TallyProps {
    /// The stock's cards, in no order.
    pub unseen: Vec<Face>,
    /// The top card is the last.
    pub waste: Vec<(Face, Marks)>,
}

#[component]
pub fn Tally(TallyProps { unseen, waste }: &TallyProps) -> Html {
    let copies = |face| unseen.iter().filter(|&&other| other == face).count();
    html! {
        <div class="tally" aria-hidden="true">
            if !unseen.is_empty() {
                <div>
                    <h2>{ text("stock-title") }</h2>
                    <div class="copies">
                        for suit in Suit::ALL {
                            <svg viewBox="-60 -60 120 120"><use href={format!("#suit-{}", suit.letter())} /></svg>
                            for rank in Rank::all() {
                                <Copies {rank} count={copies(Face { rank, suit })} />
                            }
                        }
                    </div>
                </div>
            }
            if !waste.is_empty() {
                <div class="drawn">
                    <h2>{ text("tally-waste") }</h2>
                    <div class="chips" tabindex="-1">
                        for (index, &(face, marks)) in waste.iter().enumerate().rev() {
                            <Chip key={index} {face} is_named={marks.has(Mark::Named) || marks.has(Mark::Twin)} />
                        }
                    </div>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CopiesProps {
    rank: Rank,
    count: usize,
}

/// A rank, with a dot for each copy.
#[component]
fn Copies(&CopiesProps { rank, count }: &CopiesProps) -> Html {
    html! {
        <svg viewBox="-2 0 58 76" data-copies={count.to_string()}>
            <use href={format!("#rank-{}", rank.letter())} />
            for dot in 0..count {
                <circle cx={(36 + 18 * dot - 9 * count).to_string()} cy="62" r="7" />
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
struct ChipProps {
    face: Face,
    is_named: bool,
}

#[component]
fn Chip(&ChipProps { face, is_named }: &ChipProps) -> Html {
    html! {
        <svg class={classes!(face.suit.name(), is_named.then_some("noted"))} viewBox="-5 -6 106 63">
            <use href={format!("#rank-{}", face.rank.letter())} /><use href={format!("#index-{}", face.suit.letter())} />
        </svg>
    }
}
