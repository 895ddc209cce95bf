//! The arrows over the cards.

use patience_app::guide::{self, Tip};
use patience_app::layout::{Arrow, ArrowKind, Curve, Point, Route};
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
        let mut taken = self.layout.indices(scroll);
        let indices: String =
            taken.iter().map(|it| format!("M{0} {1}H{2}V{3}H{0}z", it.x, it.y, it.right(), it.bottom())).collect();
        let curves: Vec<_> = arrows.iter().map(|&arrow| self.layout.curve(arrow, scroll)).collect();
        let arrows = arrows.iter().zip(&curves).enumerate().map(|(place, (arrow, curve))| {
            let Curve { from, controls: [first, second], to } = curve;
            let path =
                format!("M{} {}C{} {} {} {} {} {}", from.x, from.y, first.x, first.y, second.x, second.y, to.x, to.y);
            let (kind, label) = match arrow.kind {
                ArrowKind::Hint => ("hint", None),
                ArrowKind::Mistake => ("mistake", None),
                ArrowKind::Example => ("example", None),
                ArrowKind::Plan(number) => ("plan", Some(number.to_string())),
                ArrowKind::Prevented => ("prevented", Some("×".into())),
            };
            let badge = label.map(|label| {
                let badge = curve.badge(&taken, &curves);
                taken.push(badge);
                let Point { x, y } = badge.centre();
                html! { <g class="badge" transform={format!("translate({x} {y})")}><circle r="10" /><text>{ label }</text></g> }
            });
            html! {
                // WebKit keeps the old head on a path that is reused for another kind.
                <g key={format!("{place} {kind}")} data-arrow={kind}>
                    <path class="edge" d={path.clone()} /><path d={path} />
                    { badge }
                </g>
            }
        });
        html! {
            <svg class="arrows" style={format!("--weight:{weight}px")} aria-hidden="true">
                // Over a rank, only a trace of an arrow shows.
                <mask id="ranks" maskUnits="userSpaceOnUse"><rect width="100%" height="100%" /><path d={indices} /></mask>
                <g mask="url(#ranks)">{ for arrows }</g>
            </svg>
        }
    }
}
