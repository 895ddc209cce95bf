//! The deals that New deal offers. A player that cannot see the stock wins each one, and its level says how often
//! short-sighted play does.

use patience_core::{DealId, DealName, Game, Move, Position};

use crate::editions::Edition;
use crate::shard::List;
use crate::{DAILY_STRIDE, Difficulty, LineError, arranged, index, line};

/// 2026-12-26, counted from 1970-01-01. Daily deals before it come from [`crate::daily`].
pub const FIRST_DAILY: u32 = 20_813;
/// 2026-12-25.
pub(crate) const FIRST_RELEASE: u32 = 20_812;
/// The levels of the daily deals, from Monday.
const WEEK: [Difficulty; 7] = {
    use Difficulty::{Easy, Hard, Medium};
    [Easy, Easy, Medium, Medium, Medium, Hard, Hard]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub name: DealName,
    pub difficulty: Difficulty,
}

fn shuffled(game: Game) -> impl Iterator<Item = Offer> {
    let entries = index::read(Edition::of(game).fair_index);
    entries.map(|entry| Offer { name: DealName::Seed(entry.seed), difficulty: entry.difficulty })
}

/// The arranged deals, and then those with seeds, retired or not.
fn listed(game: Game) -> impl Iterator<Item = Offer> {
    let entry = |number| Offer { name: DealName::Arranged(number), difficulty: arranged::difficulty(number) };
    (1..=arranged::count(game)).map(entry).chain(shuffled(game))
}

/// Whether a listed deal is one that New deal does not offer. It keeps its cards, its level and its line.
pub fn is_retired(deal: DealId) -> bool {
    let is_successor = matches!(deal.name, DealName::Arranged(number) if number > arranged::RETIRED);
    Edition::of(deal.game).changeover.is_some() && !is_successor
}

/// The deals that a day's daily deal is taken from.
fn of_day(game: Game, day: u32) -> impl Iterator<Item = Offer> {
    let is_before = Edition::of(game).changeover.is_some_and(|first| day < first);
    listed(game).filter(move |offer| is_retired(DealId { game, name: offer.name }) == is_before)
}

/// The deals on offer. Later releases only add to the end of a level.
pub fn entries(game: Game) -> impl Iterator<Item = Offer> {
    of_day(game, u32::MAX)
}

/// The level of a deal, if it is on offer or once was.
pub fn difficulty(deal: DealId) -> Option<Difficulty> {
    listed(deal.game).find(|entry| entry.name == deal.name).map(|entry| entry.difficulty)
}

/// The number of moves in the shortest win that is known of a deal that is on offer, or once was.
pub fn par(deal: DealId) -> Option<u16> {
    let place = listed(deal.game).position(|entry| entry.name == deal.name)?;
    Edition::of(deal.game).par_index.as_chunks().0.get(place).copied().map(u16::from_le_bytes)
}

/// The name and the contents of the file that has the par of each listed deal: the arranged ones, and then the others.
#[cfg(feature = "edit")]
pub fn par_file(game: Game, pars: &[u16]) -> (String, Vec<u8>) {
    (format!("{game}-par.index"), pars.iter().flat_map(|par| par.to_le_bytes()).collect())
}

/// A day's level, and the place of its deal among those of that level.
fn daily_place(game: Game, day: u32) -> (Difficulty, usize) {
    // 1 January 1970 was a Thursday.
    let (week, weekday) = (((u64::from(day) + 3) / 7) as usize, ((u64::from(day) + 3) % 7) as usize);
    let level = WEEK[weekday];
    let days_at_level = |days: &[Difficulty]| days.iter().filter(|&&other| other == level).count();
    let turn = week * days_at_level(&WEEK) + days_at_level(&WEEK[..weekday]);
    (level, turn % Edition::of(game).fair_dailies * DAILY_STRIDE % Edition::of(game).fair_dailies)
}

/// The deal of a day, counted from 1970-01-01: easy on Monday and Tuesday, hard at the weekend, and medium between.
pub fn daily(game: Game, day: u32) -> DealName {
    let (level, place) = daily_place(game, day);
    let entry = of_day(game, day).filter(|entry| entry.difficulty == level).nth(place).filter(|_| day >= FIRST_DAILY);
    entry.map_or_else(|| DealName::Seed(crate::daily(game, day)), |entry| entry.name)
}

/// The latest day up to `until` on which this was the daily deal, from the first day that any release had one.
pub fn last_daily(deal: DealId, until: u32) -> Option<u32> {
    let (game, level) = (deal.game, difficulty(deal));
    let last_within = |first: u32, last: u32| {
        let level = level?;
        let place = of_day(game, first).filter(|it| it.difficulty == level).position(|it| it.name == deal.name);
        let place = place.filter(|&place| place < Edition::of(game).fair_dailies)?;
        (first..=last).rfind(|&day| daily_place(game, day) == (level, place))
    };
    let changeover = Edition::of(game).changeover.unwrap_or(FIRST_DAILY);
    let since = last_within(changeover, until).or_else(|| last_within(FIRST_DAILY, until.min(changeover - 1)));
    since.or_else(|| (FIRST_RELEASE..FIRST_DAILY).rfind(|&day| day <= until && daily(deal.game, day) == deal.name))
}

fn find(deal: DealId) -> Option<(List, usize)> {
    let with_seed = || Some((List::Fair, shuffled(deal.game).position(|entry| entry.name == deal.name)?));
    arranged::place(deal).map(|place| (List::Arranged, place)).or_else(with_seed)
}

/// The file with the fair player's line, relative to the site's root, if the deal is on the list.
pub fn line_file(deal: DealId) -> Option<String> {
    find(deal).map(|(list, place)| list.path(deal.game, place))
}

/// The fair player's line, given the deal's opening position and the contents of its [`line_file`].
/// The line is replayed, and wins.
pub fn read_line(deal: DealId, start: &Position, file: &[u8]) -> Result<Vec<Move>, LineError> {
    let (list, place) = find(deal).ok_or(LineError::NotInCatalogue)?;
    let record = list.record(file, place).ok_or(LineError::Truncated)?;
    line::decode(start, if list == List::Arranged { arranged::split(deal.game, record)?.line } else { record })
}
