//! Deals that no seed gives: their face-up cards were arranged so that skill can win.
//!
//! They are numbered from 1, and are as frozen as seeds. A record holds the pack, a byte for each card (its place in
//! [`Face::deck`]), and then the winning line.

use patience_core::{DealId, DealName, Face, Game, Position};

use crate::editions::Edition;
use crate::shard::List;
use crate::{Difficulty, LineError};

/// In the deals up to this number the stock was arranged too, so New deal does not offer them. Links, saves and past
/// daily deals name them.
pub const RETIRED: u16 = 400;

/// How many a game has.
pub fn count(game: Game) -> u16 {
    Edition::of(game).arranged
}

/// The level of the deal with this number.
pub fn difficulty(number: u16) -> Difficulty {
    match number.checked_sub(RETIRED + 1) {
        Some(place) => Difficulty::ALL[usize::from(place) % Difficulty::ALL.len()],
        None if number % 2 == 1 => Difficulty::Easy,
        None => Difficulty::Medium,
    }
}

pub(crate) fn place(deal: DealId) -> Option<usize> {
    let DealName::Arranged(number) = deal.name else { return None };
    (1..=count(deal.game)).contains(&number).then(|| usize::from(number) - 1)
}

/// The file with the deal's cards, relative to the site's root, if there is such an arranged deal.
pub fn file(deal: DealId) -> Option<String> {
    place(deal).map(|place| List::Arranged.path(deal.game, place))
}

/// The deal's cards, as [`Position::dealt`] takes them, given the contents of its [`file()`].
pub fn read_pack(deal: DealId, file: &[u8]) -> Result<Vec<Face>, LineError> {
    let record = List::Arranged.record(file, place(deal).ok_or(LineError::NotInCatalogue)?);
    Ok(split(deal.game, record.ok_or(LineError::Truncated)?)?.pack)
}

/// The deal's opening position, given the contents of its [`file()`].
pub fn read(deal: DealId, file: &[u8]) -> Result<Position, LineError> {
    Position::dealt(deal.game, &read_pack(deal, file)?).or(Err(LineError::BadPack))
}

pub(crate) struct Record<'a> {
    /// It is whole.
    pub pack: Vec<Face>,
    pub line: &'a [u8],
}

pub(crate) fn split(game: Game, record: &[u8]) -> Result<Record<'_>, LineError> {
    let (pack, line) = record.split_at_checked(game.rules().card_count()).ok_or(LineError::Truncated)?;
    let pack: Option<Vec<_>> = pack.iter().map(|&byte| Face::deck().nth(byte.into())).collect();
    Ok(Record { pack: pack.filter(|pack| Position::dealt(game, pack).is_ok()).ok_or(LineError::BadPack)?, line })
}

#[cfg(any(feature = "edit", test))]
pub(crate) fn encode_pack(pack: &[Face]) -> Vec<u8> {
    pack.iter().map(|&card| Face::deck().take_while(|&face| face != card).count() as u8).collect()
}
