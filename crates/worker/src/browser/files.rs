//! The files that a deal needs: its rule set's model, and its stored line. Each is fetched again after a failure,
//! until it comes.

use gloo_net::http::Request;
use gloo_timers::future::TimeoutFuture;
use patience_catalogue::fair;
use patience_coach::{Model, Player};
use patience_core::{DealId, Game, Move, Position};
use web_sys::AbortSignal;

/// For the headers and the body together.
const PATIENCE_MS: u32 = 10_000;
const FIRST_RETRY_MS: u32 = 1000;
const SLOWEST_RETRY_MS: u32 = 30_000;

pub async fn player(game: Game) -> Player {
    fetch(&Model::file(game), |bytes| Some(Player::new(&Model::read(game, bytes).ok()?))).await
}

/// The fair player's line if the deal is on the fair list, and else the solver's. Empty if it has neither.
pub async fn line(deal: DealId, start: Position) -> Vec<Move> {
    let solved = deal.shuffled().and_then(|deal| Some((deal, patience_catalogue::line_file(deal)?)));
    match (fair::line_file(deal), solved) {
        (Some(file), _) => fetch(&file, |bytes| fair::read_line(deal, &start, bytes).ok()).await,
        (None, Some((shuffled, file))) => {
            fetch(&file, |bytes| patience_catalogue::read_line(shuffled, bytes).ok()).await
        }
        (None, None) => Vec::new(),
    }
}

async fn fetch<T>(file: &str, read: impl Fn(&[u8]) -> Option<T>) -> T {
    let mut retry_ms = FIRST_RETRY_MS;
    loop {
        if let Ok(response) =
            Request::get(file).abort_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS))).send().await
            && let Some(contents) = response.binary().await.ok().and_then(|bytes| read(&bytes))
        {
            return contents;
        }
        TimeoutFuture::new(retry_ms).await;
        retry_ms = (2 * retry_ms).min(SLOWEST_RETRY_MS);
    }
}
