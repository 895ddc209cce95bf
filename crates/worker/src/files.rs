//! The files that a deal needs: its rule set's model, and its stored line. They are fetched on the side, one request
//! at a time for each, and again after a failure for as long as they are wanted.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use patience_catalogue::fair;
use patience_coach::{Model, Player};
use patience_core::{DealId, Game, Move, Position};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortSignal, RequestInit, Response};

use crate::{pause, scope};

/// For the headers and the body together. A file has at most 40 kB.
const PATIENCE_MS: u32 = 10_000;
const FIRST_RETRY_MS: i32 = 1000;
const SLOWEST_RETRY_MS: i32 = 30_000;

thread_local! {
    static MODEL: Slot<Game, Player> = const { Slot(RefCell::new(None)) };
    static LINE: Slot<DealId, Vec<Move>> = const { Slot(RefCell::new(None)) };
}

/// What is wanted, and its contents once they have come.
struct Slot<K, T>(RefCell<Option<Rc<Wanted<K, T>>>>);

struct Wanted<K, T> {
    key: K,
    contents: RefCell<Option<T>>,
}

impl<K: PartialEq + 'static, T: 'static> Slot<K, T> {
    /// `arrived` is called when the file has come and been read.
    fn want(&self, key: K, file: String, read: impl Fn(&[u8]) -> Option<T> + 'static, arrived: fn()) {
        if self.0.borrow().as_ref().is_some_and(|wanted| wanted.key == key) {
            return;
        }
        let wanted = Rc::new(Wanted { key, contents: RefCell::new(None) });
        let while_wanted = Rc::downgrade(&wanted);
        self.0.replace(Some(wanted));
        spawn_local(async move {
            let mut retry_ms = FIRST_RETRY_MS;
            while while_wanted.strong_count() > 0 {
                let contents = fetch(&file).await.and_then(|bytes| read(&bytes));
                if let Some((wanted, contents)) = while_wanted.upgrade().zip(contents) {
                    wanted.contents.replace(Some(contents));
                    return arrived();
                }
                pause(retry_ms).await;
                retry_ms = (2 * retry_ms).min(SLOWEST_RETRY_MS);
            }
        });
    }

    fn with<R>(&self, key: K, work: impl FnOnce(Option<&mut T>) -> R) -> R {
        match self.0.borrow().as_ref().filter(|wanted| wanted.key == key) {
            Some(wanted) => work(wanted.contents.borrow_mut().as_mut()),
            None => work(None),
        }
    }

    fn is_awaited(&self) -> bool {
        self.0.borrow().as_ref().is_some_and(|wanted| wanted.contents.borrow().is_none())
    }
}

pub fn want_model(game: Game, arrived: fn()) {
    let read = move |bytes: &[u8]| Some(Player::new(&Model::read(game, bytes).ok()?));
    MODEL.with(|slot| slot.want(game, Model::file(game), read, arrived));
}

/// The fair player's line if the deal is on the fair list, and else the solver's, if it has either.
pub fn want_line(deal: DealId, start: Position, arrived: fn()) {
    let solved = deal.shuffled().and_then(|deal| Some((deal, patience_catalogue::line_file(deal)?)));
    LINE.with(|slot| match (fair::line_file(deal), solved) {
        (Some(file), _) => slot.want(deal, file, move |bytes| fair::read_line(deal, &start, bytes).ok(), arrived),
        (None, Some((shuffled, file))) => {
            slot.want(deal, file, move |bytes| patience_catalogue::read_line(shuffled, bytes).ok(), arrived);
        }
        (None, None) => drop(slot.0.take()),
    });
}

pub fn are_awaited() -> bool {
    MODEL.with(|slot| slot.is_awaited()) || LINE.with(|slot| slot.is_awaited())
}

pub fn with_player<R>(game: Game, work: impl FnOnce(Option<&mut Player>) -> R) -> R {
    MODEL.with(|slot| slot.with(game, work))
}

/// Empty if there is none at hand.
pub fn line(deal: DealId) -> Vec<Move> {
    LINE.with(|slot| slot.with(deal, |line| line.cloned().unwrap_or_default()))
}

async fn fetch(file: &str) -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let response: Response =
        JsFuture::from(scope().fetch_with_str_and_init(file, &options)).await.ok()?.dyn_into().ok()?;
    Some(Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?).to_vec())
}
