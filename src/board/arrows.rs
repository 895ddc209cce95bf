//! The arrows over the cards.

use patience_app::guide::{self, Tip};
use patience_app::layout::{Arrow, ArrowKind, Curve, Route};
use yew::prelude::*;

use super::Board;

impl Board {
    /// They give way to a card in hand.
    pub(super) fn arrows_shown(&self) -> Vec<Arrow> {
        let highlights = &self.props.highlights;
        match highlights.tip {
            _ if self.tracker.drag().is_some() || highlights.selection.is_some() => Vec::new(),
            Some(Tip::Columns) if highlights.arrows.is_empty() => {
                let route = guide::example(&self.props.position).map(|(from, to)| Route::Cards { from, to });
                route.map(|route| Arrow { kind: ArrowKind::Example, route }).into_iter().collect()
            }
            _ => highlights.arrows.clone(),
        }
    }

    pub(super) fn arrows(&self) -> Html {
        let arrows = self.arrows_shown();
        if arrows.is_empty() || self.viewport.is_none() {
            return Html::default();
        }
        let (scroll, weight) = (self.scroll(), self.layout.frame.columns[0].width / 16 + 3);
        let arrows = arrows.into_iter().enumerate().map(|(place, arrow)| {
            let Curve { from, control, to } = self.layout.curve(arrow, scroll);
            let path = format!("M{} {}Q{} {} {} {}", from.x, from.y, control.x, control.y, to.x, to.y);
            let (kind, badge) = match arrow.kind {
                ArrowKind::Hint => ("hint", None),
                ArrowKind::Mistake => ("mistake", None),
                ArrowKind::Example => ("example", None),
                ArrowKind::Plan(number) => ("plan", Some(number.to_string())),
                ArrowKind::Prevented => ("prevented", Some("×".into())),
            };
            // A third of the way along, where arrows that cross are still apart.
            let (x, y) = ((4 * from.x + 4 * control.x + to.x) / 9, (4 * from.y + 4 * control.y + to.y) / 9);
            html! {
                // WebKit keeps the old head on a path that is reused for another kind.
                <g key={format!("{place} {kind}")} data-arrow={kind}>
                    <path class="edge" d={path.clone()} /><path d={path} />
                    if let Some(badge) = badge {
                        <g class="badge" transform={format!("translate({x} {y})")}><circle r="10" /><text>{ badge }</text></g>
                    }
                </g>
            }
        });
        html! { <svg class="arrows" style={format!("--weight:{weight}px")} aria-hidden="true">{ for arrows }</svg> }
    }
}
