//! What the catalogue says of a deal beyond its level. That takes the list of all winnable deals, which the first
//! move can do without, so the app asks for it.

use patience_catalogue::fair;
use patience_core::DealId;
use serde::{Deserialize, Serialize};

use crate::time::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    #[serde(with = "crate::protocol::deal_id")]
    pub deal: DealId,
    /// By the solver, which sees the stock.
    pub winnable: bool,
    /// Today, if it is today's deal.
    pub daily: Option<Day>,
}

impl Facts {
    pub fn of(deal: DealId, today: Day) -> Facts {
        let winnable = deal.shuffled().and_then(patience_catalogue::difficulty).is_some();
        Facts { deal, winnable, daily: (fair::daily(deal.game, today) == deal.name).then_some(today) }
    }
}
