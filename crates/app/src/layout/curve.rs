//! The way that an arrow takes: round the ranks where it can, and under them where it cannot.

use patience_core::{Pile, Spot};

use super::{Arrow, Layout, PileLayout, Point, Rect, Route};

/// The points of a curve that are tried against the ranks.
const SAMPLES: i32 = 32;
/// How far aside an arrow may bow at either end, in card widths.
const BOWS: [i32; 6] = [1, -1, 2, -2, 4, -4];
/// A detour may be this many times as long as the stretch of ranks that it avoids.
const DETOUR: i32 = 3;
const BADGE_RADIUS: i32 = 11;

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curve {
    pub from: Point,
    pub controls: [Point; 2],
    pub to: Point,
}

impl Curve {
    fn at(&self, sample: i32) -> Point {
        let (done, left) = (sample, SAMPLES - sample);
        let weights = [left.pow(3), 3 * left * left * done, 3 * left * done * done, done.pow(3)];
        let points = [self.from, self.controls[0], self.controls[1], self.to];
        let mix =
            |of: fn(Point) -> i32| points.iter().zip(weights).map(|(&point, weight)| of(point) * weight).sum::<i32>();
        Point { x: mix(|point| point.x) / SAMPLES.pow(3), y: mix(|point| point.y) / SAMPLES.pow(3) }
    }

    /// Its length, with the stretches that cross a rank or leave the table counted several times.
    fn cost(&self, indices: &[Rect], table: Rect) -> i32 {
        let stretch = |sample| {
            let (start, end) = (self.at(sample - 1), self.at(sample));
            let length = (100 * (i64::from(end.x - start.x).pow(2) + i64::from(end.y - start.y).pow(2))).isqrt() as i32;
            let crosses = indices.iter().any(|index| index.overlap(around(end, 4)) > 0);
            length * if table.contains(end) { 1 + DETOUR * i32::from(crosses) } else { 20 }
        };
        (1..=SAMPLES).map(stretch).sum()
    }

    /// The place for its number: clear of what is `taken`, then of the other `curves`, and about a third of the way along.
    pub fn badge(&self, taken: &[Rect], curves: &[Curve]) -> Rect {
        let place = |sample| around(self.at(sample), BADGE_RADIUS);
        let hidden = |sample| taken.iter().map(|rect| rect.overlap(place(sample))).sum::<i32>();
        let others: Vec<_> = curves
            .iter()
            .filter(|&other| other != self)
            .flat_map(|other| (0..=SAMPLES).map(|it| other.at(it)))
            .collect();
        let crossed = |sample| others.iter().filter(|&&point| place(sample).contains(point)).count();
        let best = (0..SAMPLES * 7 / 8).min_by_key(|&it| (hidden(it), crossed(it), (it - SAMPLES / 3).abs()));
        place(best.unwrap_or(0))
    }
}

fn around(centre: Point, radius: i32) -> Rect {
    Rect { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius }
}

impl Layout {
    /// Where a rank and suit show, with the columns scrolled by `scroll`.
    pub fn indices(&self, scroll: i32) -> Vec<Rect> {
        let of_pile = |pile: &PileLayout| {
            let index = |index| {
                let card = pile.on_screen(index, scroll);
                let print = pile.print(index);
                let rect = Rect { width: card.width * print.index_percent / 100, height: print.band, ..card };
                let is_in_view =
                    !pile.scrolls() || rect.bottom() > self.frame.field.y && card.y <= pile.top_on_screen().y;
                (pile.shows(index) && is_in_view).then_some(rect)
            };
            (0..pile.count).filter_map(index).collect::<Vec<_>>()
        };
        self.piles.iter().filter(|pile| pile.pile != Pile::Stock).flat_map(of_pile).collect()
    }

    /// On the screen, with the columns scrolled by `scroll`.
    pub fn curve(&self, arrow: Arrow, scroll: i32) -> Curve {
        let (field, stock) = (self.frame.field, self.frame.stock);
        let top = |pile| self.point_on(Spot { pile, index: usize::MAX }, scroll);
        let (from, to) = match arrow.route {
            // The cards that move are marked, so it can start at their foot, below the ranks.
            Route::Cards { from, to } => (top(from.pile), top(to)),
            Route::Between { from, to } => (self.point_on(from, scroll), self.point_on(to, scroll)),
            Route::Draw if self.pile(Pile::Waste).is_some() => (stock.centre(), top(Pile::Waste)),
            // A row is dealt onto the columns.
            Route::Draw => {
                let from = stock.centre();
                (from, Point { x: from.x + (field.centre().x - from.x) / 4, y: from.y - stock.height * 4 / 3 })
            }
        };
        // It bows up and down if it runs across, and else from side to side.
        let (across, down, card) = (to.x - from.x, to.y - from.y, self.frame.columns[0].width);
        let control = |quarters: i32, bow: i32| {
            let aside = if across.abs() * 2 >= down.abs() {
                Point { x: 0, y: bow * card }
            } else {
                Point { x: bow * card, y: 0 }
            };
            Point { x: from.x + across * quarters / 4 + aside.x, y: from.y + down * quarters / 4 + aside.y }
        };
        let curve = |first, second| Curve { from, controls: [control(1, first), control(3, second)], to };
        let (left, right) = (from.x.min(to.x).min(field.x), from.x.max(to.x).max(field.right()));
        let table = Rect { x: left, y: 0, width: right + 1 - left, height: from.y.max(to.y).max(field.bottom()) + 1 };
        let indices = self.indices(scroll);
        // An S would be hard to follow.
        let curves = BOWS.into_iter().flat_map(|first| {
            BOWS.into_iter().filter(move |second| first * second > 0).map(move |second| curve(first, second))
        });
        curves.min_by_key(|curve| curve.cost(&indices, table)).unwrap_or(curve(1, 1))
    }

    /// Below the card's rank, as far as any of it shows there. An index beyond the pile means its top.
    fn point_on(&self, spot: Spot, scroll: i32) -> Point {
        let Some(pile) = self.pile(spot.pile) else { return Point::default() };
        let top = pile.count.saturating_sub(1);
        let card = pile.on_screen(spot.index.min(top), scroll);
        let x = card.centre().x;
        match pile.scrolls() && spot.index < top {
            true => {
                let y = card.y + (pile.print(spot.index).band + pile.step.y.min(card.height)) / 2;
                Point { x, y: y.min(pile.top_on_screen().y).max(self.frame.field.y) }
            }
            false => Point { x, y: card.y + card.height * 3 / 4 },
        }
    }
}
