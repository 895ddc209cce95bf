//! The site's data files, built into the program so that it runs from any folder.

use patience_catalogue::{arranged, built_in_file};
use patience_coach::Model;
use patience_core::{DealId, Game, Position};

use crate::Fallible;

fn file(path: &str) -> Fallible<&'static [u8]> {
    Ok(built_in_file(path).ok_or(format!("{path} was missing when this program was built"))?)
}

pub fn model(game: Game) -> Fallible<Model> {
    Ok(Model::built_in(game)?)
}

pub fn position(deal: DealId) -> Fallible<Position> {
    if let Some(shuffled) = deal.shuffled() {
        return Ok(shuffled.position());
    }
    let path = arranged::file(deal).ok_or_else(|| match arranged::count(deal.game) {
        0 => format!("{} has no arranged deals, so it has no {}", deal.game, deal.name),
        count => format!("there is no deal {}: the arranged deals of {} are a1 to a{count}", deal.name, deal.game),
    })?;
    Ok(arranged::read(deal, file(&path)?)?)
}
