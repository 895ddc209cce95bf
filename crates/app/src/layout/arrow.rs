//! Moves, shown as arrows.

use patience_core::{Move, Pile, Position, Spot};

use super::{Layout, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    /// A hint, or the better move.
    Hint,
    Mistake,
    /// The move that the first tip describes.
    Example,
    /// A step of a plan, with its number.
    Plan(u8),
    /// The move that a mistake stands in the way of.
    Prevented,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Draw,
    /// This card, with all that lies on it.
    Cards {
        from: Spot,
        to: Pile,
    },
    /// For a later move, whose cards may still be covered.
    Between {
        from: Spot,
        to: Spot,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub kind: ArrowKind,
    pub route: Route,
}

impl Arrow {
    /// For the moves of one gesture: a single move, or a run that goes card by card. None if they are not legal.
    pub fn of(kind: ArrowKind, position: &Position, gesture: &[Move]) -> Option<Arrow> {
        let (&last, earlier) = gesture.split_last()?;
        let after = position.after(gesture).ok()?;
        let route = match (position.ends(gesture[0]), position.after(earlier).ok()?.ends(last)) {
            (Some((first, _)), Some((_, to))) => {
                Route::Cards { from: Spot { index: after.pile(first.pile).len().min(first.index), ..first }, to }
            }
            _ => Route::Draw,
        };
        Some(Arrow { kind, route })
    }
}

/// A quadratic Bézier curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curve {
    pub from: Point,
    pub control: Point,
    pub to: Point,
}

impl Layout {
    /// On the screen, with the columns scrolled by `scroll`.
    pub fn curve(&self, arrow: Arrow, scroll: i32) -> Curve {
        let field = self.frame.field;
        let in_view = |pile: Pile, point: Point| match pile {
            Pile::Column(_) => Point { y: (point.y - scroll).clamp(field.y, field.bottom()), ..point },
            _ => point,
        };
        // Below the rank and suit, which have to stay readable.
        let body = |card: Rect| Point { x: card.x + card.width / 2, y: card.y + card.height * 2 / 3 };
        let top = |pile| self.pile(pile).map(|pile| pile.top());
        // Of a covered card, only a strip shows.
        let on = |spot: Spot| {
            let card = self.card(spot);
            let next = self.pile(spot.pile).filter(|pile| spot.index + 1 < pile.count).map(|pile| pile.step.y);
            let y = next.filter(|&step| step > 0).map_or(body(card).y, |step| card.y + step.min(card.width) * 3 / 4);
            in_view(spot.pile, Point { y, ..body(card) })
        };
        let (from, to) = match arrow.route {
            Route::Cards { from, to } => (on(from), in_view(to, body(top(to).unwrap_or(self.card(from))))),
            Route::Between { from, to } => (on(from), on(to)),
            // A row is dealt onto the columns.
            Route::Draw => {
                let stock = body(self.frame.stock);
                let towards_columns = Point {
                    x: stock.x + (field.centre().x - stock.x) / 4,
                    y: stock.y - self.frame.stock.height * 3 / 2,
                };
                (
                    Point { y: self.frame.stock.centre().y, ..stock },
                    top(Pile::Waste).map_or(towards_columns, Rect::centre),
                )
            }
        };
        // It bows towards the felt under the columns; a mistake's the other way, so that both show if they share an end.
        let (across, down) = (to.x - from.x, to.y - from.y);
        let side = if (across > 0) == (arrow.kind == ArrowKind::Mistake) { 1 } else { -1 };
        let middle = Point { x: from.x + across / 2 + side * down / 6, y: from.y + down / 2 - side * across / 6 };
        let (leftmost, rightmost) = (from.x.min(to.x).min(field.x), from.x.max(to.x).max(field.right()));
        Curve {
            from,
            control: Point {
                x: middle.x.clamp(leftmost, rightmost),
                y: middle.y.min(from.y.max(to.y).max(field.bottom())).max(0),
            },
            to,
        }
    }
}
