//! Proves a board lost by failing to win an easier game.

use crate::board::cards::{self, Card, Cards, DECK, KINGS, NO_CARD};
use crate::board::rulebook::Rulebook;
use crate::board::{Board, COLUMNS, WASTE};

/// In the easier game nothing is ever used up or covered anew: the whole stock is at hand, a card that was once
/// bare stays so, a parent takes any number of children, and one empty column takes every King. Whatever a real
/// line can bare, build or send home, that game can too; so a card that it cannot send home is stuck for good.
///
/// It applies to one deck only. Twins leave so many ways out that it would hardly ever succeed.
pub fn is_deadlocked(board: &Board, rulebook: &Rulebook, in_stock: Cards) -> bool {
    let (rules, stage) = (rulebook.rules, rulebook.stage(board.stock_left()));
    if rules.decks > 1 || rules.take_back || !stage.runs_are_fluid {
        return false;
    }
    // What each card lies on, the cards that lie on a parent, and those at the bottom of a column.
    let mut under: [Card; 64] = [NO_CARD; _];
    let (mut in_order, mut floors) = (0, 0);
    for index in 0..=WASTE {
        let pile = board.pile(index);
        for pair in pile.windows(2) {
            under[usize::from(pair[1] % 64)] = pair[0];
            in_order |= Cards::from(index < COLUMNS && rulebook.builds(pair[1], pair[0])) << (pair[1] % 64);
        }
        floors |= if index < COLUMNS { cards::set_of(&pile[..pile.len().min(1)]) } else { 0 };
    }
    let beneath = |set: Cards| cards::each(set).fold(0, |all, card| all | cards::only(under[usize::from(card % 64)]));
    let outside = cards::set_of(board.pile(WASTE)) | in_stock;
    let mut bare = board.column_tops() | cards::only(board.top(WASTE)) | in_stock;
    let (mut home, mut liftable, mut lifted, mut gone) = (board.all_home(rulebook), 0, 0, 0);
    let mut has_a_place = if board.spaces() == 0 { 0 } else { KINGS };
    loop {
        let before = (home, liftable, has_a_place, bare);
        liftable |= bare | beneath(liftable & in_order & !lifted);
        lifted = before.1;
        home |= cards::above(home) & bare;
        has_a_place |= cards::children(rules.build, bare & (has_a_place | !outside));
        let leaving = (home | liftable & has_a_place) & DECK & !gone;
        gone |= leaving;
        bare |= beneath(leaving);
        has_a_place |= if leaving & floors == 0 { 0 } else { KINGS };
        if before == (home, liftable, has_a_place, bare) || gone == DECK {
            return gone != DECK;
        }
    }
}
