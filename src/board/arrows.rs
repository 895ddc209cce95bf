//! The arrows over the cards.

use patience_app::layout::{ArrowKind, Curve};
use yew::prelude::*;

use super::Board;

impl Board {
    pub(super) fn arrows(&self) -> Html {
        let highlights = &self.props.highlights;
        let is_choosing = self.gesture.drag().is_some() || highlights.selection.is_some();
        if highlights.arrows.is_empty() || is_choosing || self.size.is_none() {
            return Html::default();
        }
        let (scroll, weight) = (self.scroll(), self.layout.frame.columns[0].width / 16 + 3);
        let arrows = highlights.arrows.iter().map(|&arrow| {
            let Curve { from, control, to } = self.layout.curve(arrow, scroll);
            let path = format!("M{} {}Q{} {} {} {}", from.x, from.y, control.x, control.y, to.x, to.y);
            let kind = match arrow.kind {
                ArrowKind::Hint => "hint",
                ArrowKind::Mistake => "mistake",
            };
            html! { <g data-arrow={kind}><path class="edge" d={path.clone()} /><path d={path} /></g> }
        });
        html! { <svg class="arrows" style={format!("--weight:{weight}px")} aria-hidden="true">{ for arrows }</svg> }
    }
}
