//! All that the search needs to know of one pile. Piles recur far more often than boards, so this is cached.

use patience_core::Build;

use crate::board::{COLUMNS, pile_hash};
use crate::cards::{self, Card, Cards, KING};
use crate::features::{self as f, Group, Tally};
use crate::stage::Stage;
use crate::table::Table;

/// The waste's top cards that count as near at hand.
const WASTE_NEAR: usize = 3;

/// Of a column.
#[derive(Clone, Copy, Default)]
pub struct Profile {
    /// Equal for columns that are as good as each other.
    ///
    /// Where runs are fluid it leaves out the cards built on the top run's first card. The rest of the board
    /// implies which cards those are, and it does not matter which parent carries which: a parent is covered for
    /// good only while all of its rank and colour are, and as soon as one is free, runs can hop to bare any other.
    pub key: u64,
    /// The cards under no other run, under one, and under two or three.
    pub reach: [Cards; 3],
    /// The first cards of runs: of the top run, of the next two, and of the rest.
    pub heads: [Cards; 3],
}

impl Profile {
    #[inline(never)]
    pub fn new(pile: &[Card], table: &Table, stage: &Stage, tally: &mut impl Tally) -> Profile {
        let fixed = if stage.runs_are_fluid { pile.len() - table.run(pile).saturating_sub(1) } else { pile.len() };
        let mut profile = Profile { key: cards::scramble(pile_hash(&pile[..fixed], 0)), ..Profile::default() };
        let (Some(&floor), Some(&top)) = (pile.first(), pile.last()) else { return profile };
        let runs = || pile.chunk_by(|&under, &card| table.builds(card, under));
        let run_count = runs().count();
        tally.note(if cards::rank(floor) == KING { f::RUNS_ON_KING } else { f::RUNS }.at(run_count - 1));
        tally.note(by_rank(f::TOP, top));

        let (mut beneath, mut under) = (Beneath::default(), None);
        for (run, cover) in runs().zip((0..run_count).rev()) {
            let head = run[0];
            tally.note(if cover == 0 { f::TOP_RUN } else { f::BURIED_RUN }.at(run.len() - 1));
            tally.note(by_rank(if under.is_some() { f::LOOSE } else { f::FLOOR }, head));
            if let Some(under) = under {
                tally.note(f::LINK.at(link(head, under, table)));
                beneath.judge(head, table, [f::LOOSE_OVER, f::KNOT], tally);
            }
            for &card in &run[1..] {
                tally.note(by_rank(f::BUILT, card));
                tally.note(f::BUILT_OVER.at(beneath.burial(card, table)));
            }
            for &card in run {
                tally.add(by_rank(f::COVER, card), cover as i32);
                beneath.add(card);
            }
            if let Some(reach) = profile.reach.get_mut(if cover == 3 { 2 } else { cover }) {
                *reach |= cards::set_of(run);
            }
            profile.heads[cover.div_ceil(2).min(2)] |= cards::only(head);
            under = run.last().copied();
        }
        profile
    }
}

/// Of the waste. It is long and changes only at the top, so it is built a card at a time.
#[derive(Clone, Copy, Default)]
pub struct WasteProfile {
    pub near: Cards,
    pub far: Cards,
    beneath: Beneath,
}

impl WasteProfile {
    /// Goes from the profile of `rest` to that of `rest` with `top` on it, and tallies what is new.
    pub fn push(&mut self, rest: &[Card], top: Card, table: &Table, tally: &mut impl Tally) {
        tally.note(by_rank(f::WASTED, top));
        for (group, &under) in [f::WASTE_LINK, f::WASTE_SKIP].iter().zip(rest.iter().rev()) {
            tally.note(group.at(link(top, under, table)));
        }
        self.beneath.judge(top, table, [f::WASTE_OVER, f::WASTE_KNOT], tally);
        self.beneath.add(top);
        let (far, near) = rest.split_at(rest.len().saturating_sub(WASTE_NEAR - 1));
        self.near = cards::set_of(near) | cards::only(top);
        self.far |= far.last().map_or(0, |&card| cards::only(card));
    }
}

/// The profiles of all the piles, merged.
#[derive(Default)]
pub struct Profiles {
    pub reach: [Cards; 3],
    pub heads: [Cards; 3],
    pub heads_by_column: [Cards; COLUMNS],
    pub waste: WasteProfile,
}

impl Profiles {
    pub fn add(&mut self, column: usize, profile: &Profile) {
        for level in 0..self.reach.len() {
            self.reach[level] |= profile.reach[level];
            self.heads[level] |= profile.heads[level];
            self.heads_by_column[column] |= profile.heads[level];
        }
    }
}

fn by_rank(group: Group, card: Card) -> usize {
    group.at(cards::rank(card) - 1)
}

/// One of three relations of suit (same, same colour, other colour) and nine of rank (four or more down or up).
fn link(card: Card, under: Card, table: &Table) -> usize {
    let suits = usize::from((card ^ under) % 4).min(2);
    if suits > 0 && table.rules.build == Build::InSuit {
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
    fn burial(&self, card: Card, table: &Table) -> usize {
        let [once, twice, _] = self.copies;
        let lower = once & cards::ranks_below(card);
        let parents = table.parents(card);
        let buried_parents = (up_to_three(once & parents) + usize::from(twice & parents != 0)).min(2);
        (up_to_three(lower & cards::suit_of(card)) * 3 + buried_parents) * 2 + usize::from(lower != 0)
    }

    fn judge(&self, card: Card, table: &Table, [over, knot]: [Group; 2], tally: &mut impl Tally) {
        tally.note(over.at(self.burial(card, table)));
        let every_copy = self.copies[table.rules.decks - 1];
        let cannot_go_home = every_copy & cards::ranks_below(card) & cards::suit_of(card) != 0;
        let parents = table.parents(card);
        let cannot_build = parents & !every_copy == 0 && (parents != 0 || table.rules.build == Build::InSuit);
        tally.add(knot.at(0), cards::has(self.copies[0], card).into());
        tally.add(knot.at(1), cannot_go_home.into());
        tally.add(knot.at(2), cannot_build.into());
        tally.add(knot.at(3), (cannot_go_home && cannot_build).into());
    }
}

/// Counts cards by clearing the lowest bit twice, which beats a full count on processors without one built in.
fn up_to_three(cards: Cards) -> usize {
    let second = cards & cards.wrapping_sub(1);
    let third = second & second.wrapping_sub(1);
    usize::from(cards != 0) + usize::from(second != 0) + usize::from(third != 0)
}
