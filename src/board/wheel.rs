//! A won game's cards, as a wheel with a ring for each deck. While the board celebrates, they whirl out of the foundations.

use patience_app::layout::Point;
use patience_core::{Face, Rank, Suit};
use yew::prelude::*;

use crate::widgets::icon;

/// Until the last card has landed and the wheel has turned, at the normal speed.
pub const CELEBRATION_MS: u32 = 3400;
/// Round the wheel, so that colours alternate.
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Hearts, Suit::Spades, Suit::Diamonds];

#[derive(PartialEq, Properties)]
pub struct WheelProps {
    /// From the centre of the wheel's room.
    pub foundations: Vec<Point>,
}

#[component]
pub fn Wheel(WheelProps { foundations }: &WheelProps) -> Html {
    let decks = foundations.len() / SUITS.len();
    let card = |deck: usize, (turn, face): (usize, Face)| {
        let Point { x, y } = foundations[face.suit as usize * decks + deck];
        let style = format!("--turn:{turn};--rank:{};--x:{x}px;--y:{y}px", face.rank.number());
        // Only its left edge shows, so the suit goes under the rank.
        html! {
            <span class="sample" {style}>
                <svg class={face.suit.name()} viewBox="0 0 100 140">
                    <use href={format!("#rank-{}", face.rank.letter())} />
                    <use href={format!("#index-{}", face.suit.letter())} x="-46" y="50" />
                </svg>
            </span>
        }
    };
    let faces = || SUITS.into_iter().flat_map(|suit| Rank::all().map(move |rank| Face { rank, suit })).enumerate();
    html! {
        <div class="wheel" style={format!("--decks:{decks}")} aria-hidden="true">
            { icon("star") }
            for deck in 0..decks {
                <div class="ring" style={format!("--deck:{deck}")}>{ for faces().map(|face| card(deck, face)) }</div>
            }
        </div>
    }
}
