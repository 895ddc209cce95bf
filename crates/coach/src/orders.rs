//! The orders of the stock that play-outs are made on.

use fastrand::Rng;
use patience_solver::board::cards::{Card, scramble};

/// A stock of up to this many cards can be played in every order.
pub const SMALL_STOCK: usize = 4;
/// For a larger one.
const MOST_ORDERS: usize = 240;

pub fn count(stock_left: usize) -> usize {
    if stock_left <= SMALL_STOCK { (1..=stock_left).product() } else { MOST_ORDERS }
}

/// An order of a sorted stock.
pub fn nth(sorted: &[Card], number: usize) -> Vec<Card> {
    let mut stock = sorted.to_vec();
    if stock.len() > SMALL_STOCK {
        Rng::with_seed(scramble((number << 8 | stock.len()) as u64)).shuffle(&mut stock);
        return stock;
    }
    // The digits of the number in the factorial system, so that the first card to come changes fastest.
    let mut digits = number;
    for last in (1..stock.len()).rev() {
        stock.swap(last, digits % (last + 1));
        digits /= last + 1;
    }
    stock
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_small_stock_comes_in_every_order_once() {
        for size in 2..=SMALL_STOCK {
            let sorted: Vec<_> = (0..size as Card).collect();
            let all: HashSet<_> = (0..count(size)).map(|number| nth(&sorted, number)).collect();
            assert_eq!(all.len(), (1..=size).product());
        }
    }
}
