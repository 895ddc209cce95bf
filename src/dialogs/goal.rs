//! What a game's cards home mean: beside the fair player's, and the player's other games.

use patience_app::play::CardsHome;
use patience_app::records::HomeBest;
use patience_app::table::Table;
use patience_core::DealId;
use patience_words as words;
use yew::prelude::*;

use super::ledger::{Sources, use_ledger};
use super::meaning::meaning_list;

#[derive(Clone, Copy, PartialEq)]
pub struct GoalScene {
    deal: DealId,
    /// On the table.
    home: usize,
    result: CardsHome,
    open_stock: bool,
}

impl GoalScene {
    pub fn of(table: &Table) -> Option<GoalScene> {
        let (result, home) = (table.cards_home()?, table.position().cards_home());
        // The panel of a win speaks of the stock itself.
        let open_stock = table.own().play().open_stock && table.own().play().win().is_none();
        Some(GoalScene { deal: table.deal(), home, result, open_stock })
    }
}

#[derive(PartialEq, Properties)]
pub struct GoalResultProps {
    pub scene: GoalScene,
    pub sources: Sources,
}

#[component]
pub fn GoalResult(&GoalResultProps { scene, ref sources }: &GoalResultProps) -> Html {
    // A reset, an import or a move is stored with a new stamp.
    let counted = use_ledger(sources, (scene, sources.unsaved.profile.latest), |ledger, (scene, _)| {
        HomeBest::of(scene.deal, &ledger.standings().collect::<Vec<_>>())
    });
    let best = counted.as_deref().filter(|((answered, _), _)| *answered == scene).and_then(|&(_, best)| best);
    meaning_list([
        ("flag", words::goal_result(scene.home, scene.result)),
        ("star", best.map(words::best_cards_home)),
        ("eye", best.filter(|_| scene.open_stock).map(|_| words::text("win-open-stock"))),
    ])
}
