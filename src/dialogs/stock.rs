//! The cards that are left in the stock.

use patience_core::{Face, Rank, Suit};
use patience_words::{self as words, text, text_with};
use yew::prelude::*;

use super::sample;

#[derive(PartialEq, Properties)]
pub struct StockProps {
    /// The next card is the last. The order is shown only if the stock is open.
    pub faces: Vec<Face>,
    pub is_open: bool,
}

#[component]
pub fn Stock(StockProps { faces, is_open }: &StockProps) -> Html {
    let cell = |face: Face| {
        let count = faces.iter().filter(|&&other| other == face).count();
        html! {
            <li class={(count == 0).then_some("gone")} aria-hidden={(count == 0).then_some("true")}>
                { sample(Some(face)) }
                if count > 1 {
                    <b aria-hidden="true">{ count }</b>
                }
                <span class="unseen">{ text_with("stock-copies", &[("card", face.into()), ("count", count.into())]) }</span>
            </li>
        }
    };
    html! {
        if faces.is_empty() {
            <p>{ text("stock-empty") }</p>
        } else if *is_open {
            <p class="aside">{ text("stock-ordered") }</p>
            <ol class="waste">
                for &face in faces.iter().rev() {
                    <li>{ sample(Some(face)) }<span class="unseen">{ words::card(face) }</span></li>
                }
            </ol>
        } else {
            <p class="aside">{ text("stock-unordered") }</p>
            <ul class="unseen-cards">
                { for Suit::ALL.into_iter().flat_map(|suit| Rank::all().map(move |rank| Face { rank, suit })).map(cell) }
            </ul>
        }
    }
}
