//! All that the search needs to know of one pile. Piles recur far more often than boards, so this is cached.

use patience_core::Build;

use crate::board::{Board, WASTE, pile_hash};
use crate::cards::{self, Card, Cards, KING};
use crate::features::{self as f, Group, Tally};
use crate::table::{Stage, Table};

/// The waste's top cards that count as near at hand.
const WASTE_NEAR: usize = 3;
/// So many cards in the waste count as one run of cover.
const WASTE_RUN: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Profile {
    /// Equal for piles that are as good as each other.
    ///
    /// Where runs are fluid it leaves out the cards built on the top run's first card. The rest of the board
    /// implies which cards those are, and it does not matter which parent carries which: a parent is covered for
    /// good only while all of its rank and colour are, and as soon as one is free, runs can hop to bare any other.
    pub key: u64,
    /// A column's cards under no other run, under one, and under two or three. The waste's near and far cards.
    pub reach: [Cards; 3],
    /// The first cards of a column's runs: of the top run, of the next two, of the rest.
    pub heads: [Cards; 3],
}

impl Profile {
    #[inline(never)]
    pub fn of(board: &Board, pile: usize, table: &Table, tally: &mut impl Tally) -> Profile {
        match pile {
            WASTE => Profile::of_waste(board.pile(pile), table, tally),
            _ => Profile::of_column(board.pile(pile), table, table.stage(board.stock_left()), tally),
        }
    }

    /// Adds another column's cards to this one's.
    pub fn absorb(&mut self, other: &Profile) {
        for level in 0..self.reach.len() {
            self.reach[level] |= other.reach[level];
            self.heads[level] |= other.heads[level];
        }
    }

    fn of_column(pile: &[Card], table: &Table, stage: &Stage, tally: &mut impl Tally) -> Profile {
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
                tally.note(f::LINK.at(link(head, under)));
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

    fn of_waste(pile: &[Card], table: &Table, tally: &mut impl Tally) -> Profile {
        let mut beneath = Beneath::default();
        for (height, &card) in pile.iter().enumerate() {
            tally.note(by_rank(f::WASTED, card));
            tally.add(by_rank(f::WASTE_COVER, card), ((pile.len() - height) / WASTE_RUN) as i32);
            for (group, &under) in [f::WASTE_LINK, f::WASTE_SKIP].iter().zip(pile[..height].iter().rev()) {
                tally.note(group.at(link(card, under)));
            }
            beneath.judge(card, table, [f::WASTE_OVER, f::WASTE_KNOT], tally);
            beneath.add(card);
        }
        let (far, near) = pile.split_at(pile.len().saturating_sub(WASTE_NEAR));
        // Not scrambled, which sets it apart from a column of the same cards.
        Profile { key: pile_hash(pile, 0), reach: [cards::set_of(near), cards::set_of(far), 0], heads: [0; 3] }
    }
}

fn by_rank(group: Group, card: Card) -> usize {
    group.at(cards::rank(card) - 1)
}

/// One of three relations of suit (same, same colour, other colour) and nine of rank (four or more down or up).
fn link(card: Card, under: Card) -> usize {
    let suits = usize::from((card ^ under) % 4).min(2);
    suits * 9 + (cards::rank(card) + 4).saturating_sub(cards::rank(under)).min(8)
}

/// The cards lower in a pile: `copies[n]` has those that lie there more than `n` times.
#[derive(Default)]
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
        let parents = cards::parents(table.rules.build, cards::only(card));
        let buried_parents = (up_to_three(once & parents) + usize::from(twice & parents != 0)).min(2);
        (up_to_three(lower & cards::suit_of(card)) * 3 + buried_parents) * 2 + usize::from(lower != 0)
    }

    fn judge(&self, card: Card, table: &Table, [over, knot]: [Group; 2], tally: &mut impl Tally) {
        tally.note(over.at(self.burial(card, table)));
        let every_copy = self.copies[table.rules.decks - 1];
        let cannot_go_home = every_copy & cards::ranks_below(card) & cards::suit_of(card) != 0;
        let parents = cards::parents(table.rules.build, cards::only(card));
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
