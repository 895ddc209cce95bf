//! The standing marks on the cards: what the rules allow, and never what is wise.

use patience_core::{Pile, Position, Spot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    /// It has somewhere to go, or is carried by a card that has.
    pub can_move: bool,
    pub can_go_home: bool,
    /// It is built on the card beneath it.
    pub continues_run: bool,
    /// The next card is built on it.
    pub carries_run: bool,
}

/// By card id.
pub fn of(position: &Position) -> Vec<Cue> {
    let rules = position.rules();
    let mut cues = vec![Cue::default(); rules.card_count()];
    for pile in position.piles() {
        let (cards, is_column) = (position.pile(pile), matches!(pile, Pile::Column(_)));
        let mut is_carried = false;
        for (index, card) in cards.iter().enumerate() {
            let places = position.destinations(Spot { pile, index }).unwrap_or_default();
            let is_home = |to: &Pile| matches!(to, Pile::Foundation(_));
            // A whole column that goes to an empty one has gone nowhere.
            let is_idle = |to: &Pile| is_column && index == 0 && !is_home(to) && position.top(*to).is_none();
            is_carried |= !places.iter().all(is_idle);
            let builds = |upper: usize| {
                is_column
                    && (1..cards.len()).contains(&upper)
                    && rules.builds(cards[upper].face(), cards[upper - 1].face())
            };
            cues[card.id()] = Cue {
                can_move: is_carried,
                can_go_home: places.iter().any(is_home),
                continues_run: builds(index),
                carries_run: builds(index + 1),
            };
        }
    }
    cues
}

#[cfg(test)]
mod tests {
    use patience_core::{Deal, Face, Game, Move, Seed};

    use super::*;

    #[test]
    fn every_legal_move_starts_at_a_marked_card_and_only_those_that_go_home_say_so() {
        for game in Game::all() {
            let mut position = Deal { game, seed: Seed::MIN }.position();
            for turn in 0..150 {
                let (cues, moves) = (of(&position), position.legal_moves());
                let mut homeward = 0;
                for (from, to) in moves.iter().filter(|&&it| it != Move::Draw).filter_map(|&it| position.ends(it)) {
                    let (cue, goes_home) = (cues[position.card(from).unwrap().id()], matches!(to, Pile::Foundation(_)));
                    let is_idle = from.index == 0 && !goes_home && position.top(to).is_none();
                    assert!((cue.can_move || is_idle) && (cue.can_go_home || !goes_home), "{game} {from:?}");
                    homeward += usize::from(goes_home);
                }
                assert_eq!(cues.iter().filter(|cue| cue.can_go_home).count(), homeward, "{game} {turn}");
                let Some(&next) = moves.get(turn * 7 % moves.len().max(1)) else { break };
                position.play(next).unwrap();
            }
        }
    }

    #[test]
    fn runs_are_marked_where_they_lie_and_can_move_only_if_they_have_a_place() {
        let faces = |text: &str| text.split(' ').map(|face| face.parse().unwrap()).collect::<Vec<Face>>();
        let columns = ["QS JH 3D 8H 7C", "9S", "KD QC", "AH"].map(faces);
        let stock: Vec<_> = Face::deck().filter(|face| !columns.concat().contains(face)).collect();
        let position = Position::from_piles(Game::TRIANGLE_ONE_DECK, &columns, &stock, &[]).unwrap();
        let (cues, spots) = (of(&position), position.spots());
        let marked = |has: fn(&Cue) -> bool| {
            let cards = spots.iter().zip(&cues).filter(|(_, cue)| has(cue));
            let mut faces: Vec<_> = cards.map(|(&spot, _)| position.card(spot).unwrap().face().to_string()).collect();
            faces.sort();
            faces.join(" ")
        };
        assert_eq!(marked(|cue| cue.can_move), "7C 8H AH");
        assert_eq!(marked(|cue| cue.can_go_home), "AH");
        assert_eq!([marked(|cue| cue.carries_run), marked(|cue| cue.continues_run)], ["8H KD QS", "7C JH QC"]);
    }
}
