//! One card, composed from the parts in `static/cards.svg`.

use patience_app::layout::cues::Cue;
use patience_app::layout::{Point, Print};
use patience_app::settings::{Back, Choice};
use patience_core::{Face, Rank, Spot, Suit};
use yew::prelude::*;

use super::marks::Marks;

const VIEW_BOX: &str = "0 0 100 140";
/// A small card gives some of its margin to the rank.
const SMALL_VIEW_BOX: &str = "2 0 96 134.4";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Art {
    /// Deep in the stock, where even placing it would only cost time.
    #[default]
    Absent,
    /// Deep in a squared pile, where drawing it would only cost time.
    Hidden,
    Back(Back),
    Front(Face, Print),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub art: Art,
    pub covered: bool,
    pub cue: Cue,
    pub width: i32,
    pub height: i32,
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    /// For the page's hooks; none while it is face down.
    pub known: Option<(Face, Spot)>,
    pub look: Look,
    pub at: Point,
    /// How far it scrolls before it sticks.
    pub overflow: i32,
    pub layer: usize,
    /// Its turn in the opening deal.
    pub turn: usize,
    pub marks: Marks,
}

#[component]
pub fn CardView(&CardProps { known, look, at, overflow, layer, turn, marks }: &CardProps) -> Html {
    let (Look { art, covered, cue, width, height }, Point { x, y }) = (look, at);
    let top = if overflow > 0 { format!(";top:-{overflow}px") } else { String::new() };
    let style = format!("translate:{x}px {y}px;width:{width}px;height:{height}px;z-index:{layer};--turn:{turn}{top}");
    let class = classes!(
        "card",
        (art == Art::Hidden).then_some("hidden"),
        cue.can_move.then_some("movable"),
        cue.can_go_home.then_some("homeward"),
        cue.continues_run.then_some("continues-run"),
        marks.classes(),
    );
    html! {
        <div {class} {style} hidden={art == Art::Absent}
            data-face-down={known.is_none().then_some("")}
            data-card={known.map(|(face, _)| face.to_string())}
            data-in={known.map(|(_, spot)| spot.pile.to_string())}
            data-index={known.map(|(_, spot)| spot.index.to_string())}>
            { drawing_in_column(art, covered, covered && cue.carries_run) }
        </div>
    }
}

pub fn drawing(art: Art, covered: bool) -> Html {
    drawing_in_column(art, covered, false)
}

fn drawing_in_column(art: Art, covered: bool, carries_run: bool) -> Html {
    let (face, print) = match art {
        Art::Absent | Art::Hidden => return Html::default(),
        Art::Back(back) => {
            let href = format!("#back-{}", back.id());
            return html! { <svg class="back" viewBox={VIEW_BOX} aria-hidden="true"><use {href} /></svg> };
        }
        Art::Front(face, print) => (face, print),
    };
    let (rank, suit) = (face.rank.letter(), face.suit.letter());
    let is_court = Rank::new(10).is_some_and(|ten| face.rank > ten);
    let body = match (print.detailed, is_court) {
        // Cut off, a card's middle would only crowd the ranks.
        _ if covered => None,
        (true, true) => Some(format!("#court-{face}")),
        (true, false) => Some(format!("#pips-{face}")),
        (false, true) => Some(format!("#portrait-{face}")),
        (false, false) if face.rank == Rank::ACE => Some(format!("#ace-{suit}")),
        (false, false) => Some(format!("#plain-{suit}")),
    };
    // Every transform costs time in every frame, and small cards can do without.
    let inset = if print.detailed { "translate(2 1) " } else { "" };
    let transform = (print.index_percent < 100).then(|| format!("{inset}scale({}e-2)", print.index_percent));
    html! {
        <svg class={face.suit.name()} viewBox={if print.detailed { VIEW_BOX } else { SMALL_VIEW_BOX }} aria-hidden="true">
            <g {transform}>
                <use href={format!("#rank-{rank}")} class="rank" />
                <use href={format!("#index-{suit}")} class="suit" />
                if carries_run {
                    <use href="#thread" />
                }
            </g>
            if let Some(href) = body {
                <use {href} class="body" />
            }
        </svg>
    }
}

/// One large suit, in a card's shape, in the colour of what is around it.
pub fn emblem(suit: Suit) -> Html {
    html! { <svg viewBox={VIEW_BOX} aria-hidden="true"><use href={format!("#plain-{}", suit.letter())} /></svg> }
}
