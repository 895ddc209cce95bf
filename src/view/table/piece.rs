//! A card or a pile as a component, so that a move redraws only those whose properties it changes.
//! One component serves both, since each kind costs the download another copy of Yew's machinery.

use yew::prelude::*;

use super::pile::PileProps;
use crate::view::card::CardProps;

#[derive(PartialEq)]
pub enum Piece {
    Card(CardProps),
    Pile(Box<PileProps>),
}

impl Properties for Piece {
    type Builder = ();

    fn builder() {}
}

impl Piece {
    pub fn view(self) -> Html {
        yew::virtual_dom::VComp::new::<PieceView>(self.into(), None).into()
    }
}

struct PieceView;

impl Component for PieceView {
    type Message = ();
    type Properties = Piece;

    fn create(_: &Context<Self>) -> Self {
        PieceView
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        match ctx.props() {
            Piece::Card(card) => card.view(),
            Piece::Pile(pile) => pile.view(),
        }
    }
}
