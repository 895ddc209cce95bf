//! The review of a Darwin in which a win is far off.

use patience_catalogue::{arranged, built_in_file};
use patience_coach::{Label, Player, Review};
use patience_core::{DealId, DealName, Game, Move};

use crate::model;

#[test]
fn drawing_the_whole_stock_is_a_mistake_that_is_counted_in_cards() {
    let deal = DealId { game: Game::DARWIN, name: DealName::Arranged(1) };
    let start = arranged::read(deal, built_in_file(&arranged::file(deal).unwrap()).unwrap()).unwrap();
    let choices = start.steps(&[Move::Draw; 76]).unwrap().into_iter().map(Into::into).collect();
    let report = Review::new(&start, choices).unwrap().finish(&mut Player::new(&model(deal.game)));
    let decisive = &report.judgements[report.decisive.unwrap()];
    assert_eq!(decisive.label, Label::Mistake);
    assert!(decisive.cards_lost >= Some(4) && decisive.correction.is_some(), "{decisive:?}");
    assert!(report.judgements.iter().all(|it| it.cards_lost.is_none() || it.label.is_error()));
}
