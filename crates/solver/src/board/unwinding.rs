//! Proves a board lost because its waste can never be unwound. It counts twins, and applies where columns are built in
//! suit and cards are drawn singly.
//!
//! In every position, each card outside the stock and the waste has a place of its own:
//! - a parent. A card below the top of a foundation takes the card that lies on it there, which is a parent too;
//! - the top of a foundation, if a copy of each lower card of its suit is outside the stock and the waste as well;
//! - the card that it lies on now, since no move puts a card on any other that is not its parent;
//! - the bottom of a column, if it may fill a space or is there now.
//!
//! A win takes the waste's cards one by one. Right after each, the waste is what lay under that card, and the stock is
//! no larger than it was for the card before. So if no such sizes of the stock leave a place for every card, there is
//! no win. How the cards would get to their places is left out, which can only make the game easier.

use patience_core::{Build, Draw};

use super::cards::{self, Card, Cards, DECK, NO_CARD};
use super::rulebook::Rulebook;
use super::{Board, COLUMNS, MAX_DECKS, WASTE};

/// `stock` is as for [`Board::draw`].
pub fn is_impossible(board: &Board, rulebook: &Rulebook, stock: &[Card]) -> bool {
    if (rulebook.rules.build, rulebook.rules.draw) != (Build::InSuit, Draw::ToWaste) {
        return false;
    }
    let (habits, waste) = (Habits::of(board, rulebook), board.pile(WASTE));
    // From the bottom up, each card takes the smallest stock that will do, to leave the most choice to those above.
    let least_stock = (0..waste.len()).try_fold(0, |least, height| {
        (least..=board.stock_left()).find(|&left| {
            Seating::new(&habits, rulebook, &waste[..height], &stock[..left.into()]).has_a_place_for_every_card()
        })
    });
    least_stock.is_none()
}

/// Where the cards of a board may lie from now on.
struct Habits {
    /// By card: its parents, and what its copies lie on now.
    under: [Cards; 64],
    /// The cards at the bottom of a column.
    floors: Cards,
}

impl Habits {
    fn of(board: &Board, rulebook: &Rulebook) -> Habits {
        let mut habits = Habits { under: std::array::from_fn(|card| rulebook.parents(card as Card)), floors: 0 };
        for pile in (0..COLUMNS).map(|column| board.pile(column)) {
            habits.floors |= pile.first().map_or(0, |&card| cards::only(card));
            pile.windows(2).for_each(|pair| habits.under[usize::from(pair[1])] |= cards::only(pair[0]));
        }
        habits
    }
}

/// The places are numbered: the foundations as the cards of rank 0, each copy of each card, and then the columns.
const FIRST_COLUMN: usize = 64 * MAX_DECKS;

/// A matching of cards to places, by augmenting paths.
struct Seating<'a> {
    habits: &'a Habits,
    fills_space: Cards,
    /// By card: those outside the stock and the waste.
    copies: [usize; 64],
    occupants: [Card; FIRST_COLUMN + COLUMNS],
}

impl<'a> Seating<'a> {
    fn new(habits: &'a Habits, rulebook: &Rulebook, waste: &[Card], stock: &[Card]) -> Seating<'a> {
        let mut copies = [rulebook.rules.decks; 64];
        waste.iter().chain(stock).for_each(|&card| copies[usize::from(card)] -= 1);
        Seating { habits, fills_space: rulebook.stage(stock.len() as u8).fills_space, copies, occupants: [NO_CARD; _] }
    }

    fn has_a_place_for_every_card(&mut self) -> bool {
        cards::each(DECK).all(|card| (0..self.copies[usize::from(card)]).all(|_| self.seat(card, &mut 0)))
    }

    /// Finds a place for one more copy, moving others if need be. Cards in `asked` have been asked to move already.
    fn seat(&mut self, card: Card, asked: &mut Cards) -> bool {
        if cards::has(*asked, card) {
            return false;
        }
        *asked |= cards::only(card);
        let mut places = self.places(card);
        let free = places.clone().find(|&place| self.occupants[place] == NO_CARD);
        let place = free.or_else(|| places.find(|&place| self.seat(self.occupants[place], asked)));
        place.map(|place| self.occupants[place] = card).is_some()
    }

    fn places(&self, card: Card) -> impl Iterator<Item = usize> + Clone + use<> {
        let (copies, suit) = (self.copies, card % 4);
        let of = |card: Card, count: usize| (0..count).map(move |copy| usize::from(card) * MAX_DECKS + copy);
        let on_cards = cards::each(self.habits.under[usize::from(card)]);
        let foundations = (suit..=card).step_by(4).map(|lower| copies[usize::from(lower)]).min().unwrap_or(0);
        let columns = if cards::has(self.fills_space | self.habits.floors, card) { COLUMNS } else { 0 };
        on_cards
            .flat_map(move |under| of(under, copies[usize::from(under)]))
            .chain(of(suit, foundations))
            .chain(FIRST_COLUMN..FIRST_COLUMN + columns)
    }
}
