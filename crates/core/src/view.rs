//! What a player can see of a position.

use crate::{Face, Game, Pile, Position};

/// The face-up cards, and which cards remain in the stock. It cannot hold their order, so whatever is decided from
/// a view is decided fairly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    game: Game,
    face_up: Vec<(Pile, Vec<Face>)>,
    unseen: Vec<Face>,
}

impl Position {
    pub fn view(&self) -> View {
        let faces = |pile| self.pile(pile).iter().map(|card| card.face()).collect::<Vec<_>>();
        let face_up = self.piles().filter(|&pile| pile != Pile::Stock).map(|pile| (pile, faces(pile))).collect();
        let mut unseen = faces(Pile::Stock);
        unseen.sort_unstable();
        View { game: self.game(), face_up, unseen }
    }
}

impl View {
    pub fn game(&self) -> Game {
        self.game
    }

    /// Every pile but the stock, each with its cards, bottom first.
    pub fn face_up_piles(&self) -> impl Iterator<Item = (Pile, &[Face])> {
        self.face_up.iter().map(|(pile, faces)| (*pile, faces.as_slice()))
    }

    /// The cards in the stock, sorted by rank and suit.
    pub fn unseen(&self) -> &[Face] {
        &self.unseen
    }

    /// A position that looks like this, with its stock sorted. Until a draw, the same moves are legal in both.
    pub fn stand_in(&self) -> Position {
        self.imagine(|_| {})
    }

    /// A position that looks like this, with its stock as `shuffle` leaves it.
    ///
    /// # Panics
    /// If `shuffle` changes which cards there are.
    pub fn imagine(&self, shuffle: impl FnOnce(&mut [Face])) -> Position {
        let mut stock = self.unseen.clone();
        shuffle(&mut stock);
        let in_piles = |wanted: fn(&Pile) -> bool| self.face_up.iter().filter(move |(pile, _)| wanted(pile));
        let columns: Vec<_> =
            in_piles(|pile| matches!(pile, Pile::Column(_))).map(|(_, faces)| faces.clone()).collect();
        let waste = in_piles(|pile| *pile == Pile::Waste).next().map_or(&[][..], |(_, faces)| faces);
        Position::from_piles(self.game, &columns, &stock, waste).expect("the cards are those of a position")
    }
}
