//! One card, composed from the parts in `static/cards.svg`.

use patience_core::{Face, Rank, Spot};
use yew::prelude::*;

use super::table::{Mark, Marks};
use super::widgets::element;
use crate::layout::{Print, Rect};

/// The browser fetches it when a card first needs it. Until then, that card shows just its rank and suit.
const LARGE_ART: &str = "app/large-cards.svg";

#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    /// Deep in a squared pile, where drawing it would only cost time.
    Hidden,
    Back,
    Front(Face, Print),
}

#[derive(PartialEq)]
pub struct CardProps {
    /// For the page's hooks; none while it is face down.
    pub known: Option<(Face, Spot)>,
    pub art: Art,
    pub rect: Rect,
    pub layer: usize,
    /// Its turn in the opening deal.
    pub turn: usize,
    pub marks: Marks,
}

impl CardProps {
    pub fn view(&self) -> Html {
        let &CardProps { known, art, rect, layer, turn, marks } = self;
        let style = format!("translate:{}px {}px;width:{}px;z-index:{layer};--turn:{turn}", rect.x, rect.y, rect.width);
        html! {
            <div class={marks.classes(if art == Art::Hidden { "card hidden" } else { "card" })} {style}
                data-card={known.map(|(face, _)| face.to_string())}
                data-in={known.map(|(_, spot)| spot.pile.to_string())}
                data-index={known.map(|(_, spot)| spot.index.to_string())}>
                { drawing(art, marks.has(Mark::Covered)) }
            </div>
        }
    }
}

pub fn part(id: String, class: &'static str) -> Html {
    html! { <use href={id} {class} /> }
}

fn drawing(art: Art, covered: bool) -> Html {
    let (class, parts) = match art {
        Art::Hidden => return Html::default(),
        Art::Back => ("back", vec![part("#back".into(), "")]),
        Art::Front(face, print) => {
            let (rank, suit) = (face.rank.letter(), face.suit.letter());
            let is_court = Rank::new(10).is_some_and(|ten| face.rank > ten);
            let body = match (print.detailed, is_court) {
                (true, true) => part(format!("{LARGE_ART}#court-{face}"), "body"),
                (true, false) => part(format!("{LARGE_ART}#pips-{face}"), "body"),
                (false, true) if !covered => part(format!("#bust-{rank}"), "body"),
                (false, _) => part(format!("#plain-{suit}"), "body plain"),
            };
            let inset = if print.detailed { "translate(2 1) " } else { "" };
            let index = html! {
                <g transform={format!("{inset}scale({}e-2)", print.index_percent)}>
                    { part(format!("#rank-{rank}"), "rank") }
                    { part(format!("#index-{suit}"), "suit") }
                </g>
            };
            (face.suit.name(), vec![index, body])
        }
    };
    picture(class, parts)
}

/// A drawing in a card's coordinates.
pub fn picture(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <svg {class} viewBox="0 0 100 140" aria-hidden="true">{ for parts }</svg> }
}

/// A card in a dialog, or the back of one.
pub fn sample(face: Option<Face>) -> Html {
    let art = face.map_or(Art::Back, |face| Art::Front(face, Print::of(36, false)));
    element("span", "sample", vec![drawing(art, false)])
}
