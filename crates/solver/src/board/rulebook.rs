//! A rule set as tables and sets of cards. Nothing here depends on a deal.

use patience_core::{Build, Column, Draw, Lift, Rules};

use super::cards::{self, Card, Cards, DECK, KINGS};

pub struct Rulebook {
    pub rules: &'static Rules,
    /// With an empty stock, and before that.
    stages: [Stage; 2],
    children: [Cards; 64],
    parents: [Cards; 64],
}

/// The rules that depend on whether the stock is empty.
pub struct Stage {
    pub fills_space: Cards,
    /// A row is still to be dealt, so it matters which column is which.
    pub rows_to_come: bool,
    /// Runs move whole, only Kings fill spaces, and nothing will be dealt on them, so they can hop between
    /// parents at will; see [`key::of_column`](super::key::of_column).
    pub runs_are_fluid: bool,
}

impl Stage {
    fn new(rules: &Rules, stock_is_empty: bool, rows_to_come: bool) -> Stage {
        let fills = |&card: &Card| cards::to_face(card).is_some_and(|face| rules.fills_space(face, stock_is_empty));
        let fills_space = cards::each(DECK).filter(fills).map(cards::only).sum();
        let runs_are_fluid = rules.lift == Lift::OrderedRun && fills_space == KINGS && !rows_to_come;
        Stage { fills_space, rows_to_come, runs_are_fluid }
    }
}

impl Rulebook {
    pub fn new(rules: &'static Rules) -> Rulebook {
        let children = std::array::from_fn(|card| cards::children(rules.build, cards::only(card as Card)));
        let parents = std::array::from_fn(|card| cards::parents(rules.build, cards::only(card as Card)));
        Rulebook {
            rules,
            stages: [Stage::new(rules, true, false), Stage::new(rules, false, rules.draw == Draw::Row)],
            children,
            parents,
        }
    }

    /// As if no row were to come, so that columns are alike and runs are fluid. Within one turn that is so.
    pub fn within_a_turn(rules: &'static Rules) -> Rulebook {
        let stages = [true, false].map(|is_empty| Stage::new(rules, is_empty, false));
        Rulebook { stages, ..Rulebook::new(rules) }
    }

    pub fn stage(&self, stock_left: u8) -> &Stage {
        &self.stages[usize::from(stock_left > 0)]
    }

    pub fn cards_per_draw(&self) -> usize {
        if self.rules.draw == Draw::Row { Column::COUNT } else { 1 }
    }

    /// The draws that it takes to empty the stock.
    pub fn draws(&self, stock_left: u8) -> usize {
        usize::from(stock_left).div_ceil(self.cards_per_draw())
    }

    pub fn children(&self, card: Card) -> Cards {
        self.children[usize::from(card % 64)]
    }

    pub fn parents(&self, card: Card) -> Cards {
        self.parents[usize::from(card % 64)]
    }

    pub fn builds(&self, card: Card, parent: Card) -> bool {
        cards::has(self.children(parent), card)
    }

    /// How many cards at the top of a pile are in order.
    pub fn run(&self, pile: &[Card]) -> usize {
        let links = pile.windows(2).rev().take_while(|pair| self.builds(pair[1], pair[0])).count();
        pile.len().min(links + 1)
    }

    /// The cards that are safe to send home, given those of which every copy is there.
    ///
    /// Take a winning line, and strike out such a card and everything that could ever lie on it, all of which is
    /// home. What remains is still legal and wins: each twin has its own foundation waiting, no card that is left
    /// needs a struck one for a parent, and a card dealt onto a struck one lands a place lower.
    pub fn safe(&self, all_home: Cards) -> Cards {
        let next = cards::above(all_home) & !all_home & DECK;
        if self.rules.build == Build::InSuit {
            return next;
        }
        let child_in_play = cards::parents(self.rules.build, !all_home);
        // A child could come back from its foundation to carry a grandchild.
        let grandchild_in_play = if self.rules.take_back { cards::parents(self.rules.build, child_in_play) } else { 0 };
        next & !child_in_play & !grandchild_in_play
    }
}
