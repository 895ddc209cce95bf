//! What stays the same through a search: the rules and the order of the stock.

use patience_core::{Build, Column, Draw, Lift, Pile, Position, Rules};

use crate::cards::{self, Card, Cards, DECK, KINGS};

/// How many of the stock's next cards the score counts as coming soon, if they are drawn singly.
const SOON: usize = 6;

pub struct Table {
    pub rules: &'static Rules,
    /// The next card is the last.
    stock: Vec<Card>,
    /// By the number of cards left in the stock.
    stages: Vec<Stage>,
    children: [Cards; 64],
}

/// What follows from the number of cards left in the stock.
pub struct Stage {
    pub fills_space: Cards,
    /// The stock's next few cards, and the rest.
    pub soon: Cards,
    pub later: Cards,
    /// Which set of weights applies: 0 with an empty stock, else the third of the stock being drawn, last first.
    pub phase: usize,
    /// A row is still to be dealt, so it matters which column is which.
    pub rows_to_come: bool,
    /// Runs can be swapped between parents at will; see [`Profile::key`](crate::profile::Profile::key).
    pub runs_are_fluid: bool,
}

impl Stage {
    pub const PHASES: usize = 4;
}

impl Table {
    pub fn new(position: &Position) -> Table {
        let rules = position.rules();
        let stock: Vec<_> = position.pile(Pile::Stock).iter().map(|card| cards::from_face(card.face())).collect();
        let stages = (0..=stock.len()).map(|left| stage(rules, &stock[..left])).collect();
        let children = std::array::from_fn(|card| cards::children(rules.build, cards::only(card as Card)));
        Table { rules, stock, stages, children }
    }

    pub fn stage(&self, left: u8) -> &Stage {
        &self.stages[usize::from(left)]
    }

    /// The cards of the next draw, in order.
    pub fn next_draw(&self, left: u8) -> impl Iterator<Item = Card> {
        self.stock[..left.into()].iter().rev().take(self.cards_per_draw()).copied()
    }

    pub fn draws(&self) -> usize {
        self.stock.len().div_ceil(self.cards_per_draw())
    }

    fn cards_per_draw(&self) -> usize {
        if self.rules.draw == Draw::Row { Column::COUNT } else { 1 }
    }

    pub fn children(&self, parent: Card) -> Cards {
        self.children[usize::from(parent % 64)]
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

fn stage(rules: &Rules, stock: &[Card]) -> Stage {
    let rows_to_come = rules.draw == Draw::Row && !stock.is_empty();
    let (later, soon) = stock.split_at(stock.len().saturating_sub(if rows_to_come { Column::COUNT } else { SOON }));
    let fills = |&card: &Card| cards::to_face(card).is_some_and(|face| rules.fills_space(face, stock.is_empty()));
    let fills_space = cards::each(DECK).filter(fills).map(cards::only).sum();
    Stage {
        fills_space,
        soon: cards::set_of(soon),
        later: cards::set_of(later),
        phase: (stock.len() * (Stage::PHASES - 1)).div_ceil(full_stock(rules)).min(Stage::PHASES - 1),
        rows_to_come,
        runs_are_fluid: rules.lift == Lift::OrderedRun && fills_space == KINGS && !rows_to_come,
    }
}

fn full_stock(rules: &Rules) -> usize {
    rules.card_count()
        - match rules.tableau {
            patience_core::Tableau::Triangle { filled } => (1..=filled).sum(),
            patience_core::Tableau::Block { rows } => rows * Column::COUNT,
        }
}
