//! Addresses, and text pasted into the seed box.

use patience_app::link::{self, Link};
use patience_core::Game;
use patience_store::Memory;

pub fn check(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    crate::page::visit(&Memory::default(), &text);
    let typed = Link::typed(&text, Game::DARWIN);
    let Ok(Some(deal)) = typed.deal() else { return false };
    assert_eq!(Link::read(&link::to_deal(deal)).deal(), Ok(Some(deal)));
    if let Some(Ok(score)) = typed.to_beat {
        assert_eq!(Link::read(&link::to_result(deal, score)).to_beat, Some(Ok(score)));
    }

    if let (Some(shuffled), Some(moves)) = (deal.shuffled(), typed.moves) {
        let (history, _) = link::play_moves(deal, shuffled.position(), &moves);
        assert_eq!(shuffled.position().after(history.played()).as_ref(), Ok(history.position()));
        for address in [link::to_position(deal, history.played()), link::to_replay(deal, history.played())] {
            let shared = Link::read(&format!("Look: <https://example.org/{address}>!"));
            assert_eq!(shared.deal(), Ok(Some(deal)));
            let (again, fault) = link::play_moves(deal, shuffled.position(), &shared.moves.unwrap_or_default());
            assert_eq!((again.played(), fault), (history.played(), None));
        }
    }
    true
}

pub fn samples() -> Vec<Vec<u8>> {
    let pasted = [
        "?game=darwin&seed=a123",
        "?game=darwin&seed=7&beat=93-251-h",
        "?game=Eternal+Triangle,+one+deck&amp;seed=%201,234%20&resume",
        "I won Darwin #1234 in 9:05. Can you beat it? <https://example.org/play/?game=darwin&seed=1234>",
        "?fbclid=x&seed=999999999999999999999&replay=1%23moves=d.D.w-f) good luck",
        " #12,34,567.",
        "１２٣\u{202f}456",
    ];
    let lines = crate::read_text("crates/core/tests/data/winning-lines.txt");
    let positions = lines.lines().filter_map(|line| {
        let [game, seed, _, moves @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(format!("?game={game}&seed={seed}#moves={}", moves.join(".")))
    });
    pasted.map(String::from).into_iter().chain(positions).map(String::into_bytes).collect()
}
