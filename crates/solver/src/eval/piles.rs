//! All that the evaluation needs to know of one pile. Piles recur far more often than boards, so this is cached.

use patience_core::Build;

use crate::board::COLUMNS;
use crate::board::cards::{self, Card, Cards, KING};
use crate::board::rulebook::Rulebook;
use crate::eval::features::{self as f, FeatureSink, Group};

/// The waste's top cards that count as near at hand.
const WASTE_NEAR: usize = 3;

/// Of a column.
#[derive(Clone, Copy, Default)]
pub struct ColumnSummary {
    /// The cards under no other run, under one, and under two or three.
    pub reach: [Cards; 3],
    /// The first cards of runs: of the top run, of the next two, and of the rest.
    pub heads: [Cards; 3],
}

impl ColumnSummary {
    #[inline(never)]
    pub fn new(pile: &[Card], rulebook: &Rulebook, sink: &mut impl FeatureSink) -> ColumnSummary {
        let mut summary = ColumnSummary::default();
        let (Some(&floor), Some(&top)) = (pile.first(), pile.last()) else { return summary };
        let runs = || pile.chunk_by(|&under, &card| rulebook.builds(card, under));
        let run_count = runs().count();
        sink.note(if cards::rank(floor) == KING { f::RUNS_ON_KING } else { f::RUNS }.at(run_count - 1));
        sink.note(by_rank(f::TOP, top));

        let (mut beneath, mut under) = (Beneath::default(), None);
        for (run, cover) in runs().zip((0..run_count).rev()) {
            let head = run[0];
            sink.note(if cover == 0 { f::TOP_RUN } else { f::BURIED_RUN }.at(run.len() - 1));
            sink.note(by_rank(if under.is_some() { f::LOOSE } else { f::FLOOR }, head));
            if let Some(under) = under {
                sink.note(f::LINK.at(link(head, under, rulebook)));
                beneath.describe(head, rulebook, [f::LOOSE_OVER, f::KNOT], sink);
            }
            for &card in &run[1..] {
                sink.note(by_rank(f::BUILT, card));
                sink.note(f::BUILT_OVER.at(beneath.burial(card, rulebook)));
            }
            for &card in run {
                sink.add(by_rank(f::COVER, card), cover as i32);
                beneath.add(card);
            }
            if let Some(reach) = summary.reach.get_mut(if cover == 3 { 2 } else { cover }) {
                *reach |= cards::set_of(run);
            }
            summary.heads[cover.div_ceil(2).min(2)] |= cards::only(head);
            under = run.last().copied();
        }
        summary
    }
}

/// Of the waste. It is long and changes only at the top, so it is built a card at a time.
#[derive(Clone, Copy, Default)]
pub struct WasteSummary {
    pub near: Cards,
    pub far: Cards,
    beneath: Beneath,
}

impl WasteSummary {
    /// Goes from the summary of `rest` to that of `rest` with `top` on it, and reports what is new.
    pub fn push(&mut self, rest: &[Card], top: Card, rulebook: &Rulebook, sink: &mut impl FeatureSink) {
        sink.note(by_rank(f::WASTED, top));
        for (group, &under) in [f::WASTE_LINK, f::WASTE_SKIP].iter().zip(rest.iter().rev()) {
            sink.note(group.at(link(top, under, rulebook)));
        }
        self.beneath.describe(top, rulebook, [f::WASTE_OVER, f::WASTE_KNOT], sink);
        self.beneath.add(top);
        let (far, near) = rest.split_at(rest.len().saturating_sub(WASTE_NEAR - 1));
        self.near = cards::set_of(near) | cards::only(top);
        self.far |= far.last().map_or(0, |&card| cards::only(card));
    }
}

/// The summaries of all the piles, merged.
#[derive(Default)]
pub struct Piles {
    pub reach: [Cards; 3],
    pub heads: [Cards; 3],
    pub heads_by_column: [Cards; COLUMNS],
    pub waste: WasteSummary,
}

impl Piles {
    pub fn add(&mut self, column: usize, summary: &ColumnSummary) {
        for level in 0..self.reach.len() {
            self.reach[level] |= summary.reach[level];
            self.heads[level] |= summary.heads[level];
            self.heads_by_column[column] |= summary.heads[level];
        }
    }
}

fn by_rank(group: Group, card: Card) -> usize {
    group.at(cards::rank(card) - 1)
}

/// One of three relations of suit (same, same colour, other colour) and nine of rank (four or more down or up).
fn link(card: Card, under: Card, rulebook: &Rulebook) -> usize {
    let suits = usize::from((card ^ under) % 4).min(2);
    if suits > 0 && rulebook.rules.build == Build::InSuit {
        // Suits have nothing to do with each other here, so finer classes would only fit noise.
        return 9 + usize::from(card > under);
    }
    suits * 9 + (cards::rank(card) + 4).saturating_sub(cards::rank(under)).min(8)
}

/// The cards lower in a pile: `copies[n]` has those that lie there more than `n` times.
#[derive(Clone, Copy, Default)]
struct Beneath {
    copies: [Cards; 3],
}

impl Beneath {
    fn add(&mut self, card: Card) {
        let [once, twice, thrice] = self.copies;
        let card = cards::only(card);
        self.copies = [once | card, twice | once & card, thrice | twice & card];
    }

    /// Whether the card buries 0 to 3 lower cards of its suit, 0 to 2 parents, and anything lower at all.
    fn burial(&self, card: Card, rulebook: &Rulebook) -> usize {
        let [once, twice, _] = self.copies;
        let lower = once & cards::ranks_below(card);
        let parents = rulebook.parents(card);
        let buried_parents = (cards::count_to_three(once & parents) + usize::from(twice & parents != 0)).min(2);
        (cards::count_to_three(lower & cards::suit_of(card)) * 3 + buried_parents) * 2 + usize::from(lower != 0)
    }

    fn describe(&self, card: Card, rulebook: &Rulebook, [over, knot]: [Group; 2], sink: &mut impl FeatureSink) {
        sink.note(over.at(self.burial(card, rulebook)));
        let every_copy = self.copies[rulebook.rules.decks - 1];
        let cannot_go_home = every_copy & cards::ranks_below(card) & cards::suit_of(card) != 0;
        let parents = rulebook.parents(card);
        let cannot_build = parents & !every_copy == 0 && (parents != 0 || rulebook.rules.build == Build::InSuit);
        sink.add(knot.at(0), cards::has(self.copies[0], card).into());
        sink.add(knot.at(1), cannot_go_home.into());
        sink.add(knot.at(2), cannot_build.into());
        sink.add(knot.at(3), (cannot_go_home && cannot_build).into());
    }
}
