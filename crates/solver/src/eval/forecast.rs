//! What the stock holds, for each number of cards left in it.

use patience_core::{Column, Draw, Rules};

use crate::board::cards::{self, Card, Cards};

/// How many of the stock's next cards count as coming soon, if they are drawn singly.
const SOON: usize = 6;
/// The waits, in cards, that start a new class of feed.
const WAITS: [u8; 5] = [1, 3, 7, 15, 30];
const LONGEST_FEED: u8 = 4;
pub const PHASES: usize = 4;

pub struct Forecast {
    /// The stock's next few cards, and the rest.
    pub soon: Cards,
    pub later: Cards,
    /// What the stock holds for each card as the top of a column, and as the top of a foundation.
    pub column_feeds: Feeds,
    pub home_feeds: Feeds,
    /// Which set of weights applies: 0 with an empty stock, else the third of the stock being drawn, last first.
    pub phase: usize,
}

/// The forecasts for each number of cards left, from none to all. The next card is the last of `stock`.
pub fn all(rules: &Rules, stock: &[Card]) -> Vec<Forecast> {
    let (mut column_feeds, mut home_feeds) = (Feeds::NONE, Feeds::NONE);
    let forecast = |left: usize| {
        let stock = &stock[..left];
        if let Some(&next) = stock.last() {
            column_feeds.prepend(next, cards::parents(rules.build, cards::only(next)));
            home_feeds.prepend(next, cards::below(cards::only(next)));
        }
        let (later, soon) =
            stock.split_at(left.saturating_sub(if rules.draw == Draw::Row { Column::COUNT } else { SOON }));
        Forecast {
            soon: cards::set_of(soon),
            later: cards::set_of(later),
            column_feeds,
            home_feeds,
            phase: (left * (PHASES - 1)).div_ceil(rules.stock_size()).min(PHASES - 1),
        }
    };
    (0..=stock.len()).map(forecast).collect()
}

/// For each card, how many of the stock's cards could go on it one after another, and the wait for the first.
#[derive(Clone, Copy)]
pub struct Feeds {
    length: [u8; 64],
    wait: [u8; 64],
    class: [u8; 64],
}

impl Feeds {
    pub const CLASSES: usize = 1 + LONGEST_FEED as usize * (WAITS.len() + 1);
    const NONE: Feeds = Feeds { length: [0; _], wait: [0; _], class: [0; _] };

    pub fn class(&self, card: Card) -> usize {
        self.class[usize::from(card % 64)].into()
    }

    /// Puts `next`, which goes on any of `takers`, in front of the stock.
    fn prepend(&mut self, next: Card, takers: Cards) {
        self.wait = self.wait.map(|wait| wait + 1);
        for taker in cards::each(takers).map(usize::from) {
            (self.length[taker], self.wait[taker]) = (LONGEST_FEED.min(self.length[usize::from(next)] + 1), 0);
        }
        self.class = std::array::from_fn(|card| {
            let wait: u8 = WAITS.iter().map(|&start| u8::from(self.wait[card] >= start)).sum();
            self.length[card].checked_sub(1).map_or(0, |length| 1 + length * (WAITS.len() as u8 + 1) + wait)
        });
    }
}
