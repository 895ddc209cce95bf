//! One card, composed from the parts in `static/cards.svg`.

use patience_app::layout::{Print, Rect};
use patience_core::{Face, Rank, Spot, Suit};
use yew::prelude::*;

use super::marks::{Mark, Marks};

/// The browser fetches it when a card first needs it. Until then, that card shows just its rank and suit.
const LARGE_ART: &str = "app/large-cards.svg";
const VIEW_BOX: &str = "0 0 100 140";

#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    /// Deep in a squared pile, where drawing it would only cost time.
    Hidden,
    Back,
    Front(Face, Print),
}

#[derive(PartialEq, Properties)]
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

#[component]
pub fn CardView(&CardProps { known, art, rect, layer, turn, marks }: &CardProps) -> Html {
    let style = format!("translate:{}px {}px;width:{}px;z-index:{layer};--turn:{turn}", rect.x, rect.y, rect.width);
    html! {
        <div class={classes!("card", (art == Art::Hidden).then_some("hidden"), marks.classes())} {style}
            data-card={known.map(|(face, _)| face.to_string())}
            data-in={known.map(|(_, spot)| spot.pile.to_string())}
            data-index={known.map(|(_, spot)| spot.index.to_string())}>
            { drawing(art, marks.has(Mark::Covered)) }
        </div>
    }
}

pub fn drawing(art: Art, covered: bool) -> Html {
    let (face, print) = match art {
        Art::Hidden => return Html::default(),
        Art::Back => {
            return html! { <svg class="back" viewBox={VIEW_BOX} aria-hidden="true"><use href="#back" /></svg> };
        }
        Art::Front(face, print) => (face, print),
    };
    let (rank, suit) = (face.rank.letter(), face.suit.letter());
    let is_court = Rank::new(10).is_some_and(|ten| face.rank > ten);
    let (body, class) = match (print.detailed, is_court) {
        (true, true) => (format!("{LARGE_ART}#court-{face}"), "body"),
        (true, false) => (format!("{LARGE_ART}#pips-{face}"), "body"),
        (false, true) if !covered => (format!("#bust-{rank}"), "body"),
        (false, _) => (format!("#plain-{suit}"), "body plain"),
    };
    let inset = if print.detailed { "translate(2 1) " } else { "" };
    html! {
        <svg class={face.suit.name()} viewBox={VIEW_BOX} aria-hidden="true">
            <g transform={format!("{inset}scale({}e-2)", print.index_percent)}>
                <use href={format!("#rank-{rank}")} class="rank" />
                <use href={format!("#index-{suit}")} class="suit" />
            </g>
            <use href={body} {class} />
        </svg>
    }
}

/// One large suit, in a card's shape. Without a class it takes the colour of what is around it.
pub fn emblem(suit: Suit, class: Option<&'static str>) -> Html {
    html! { <svg {class} viewBox={VIEW_BOX} aria-hidden="true"><use href={format!("#plain-{}", suit.letter())} /></svg> }
}
