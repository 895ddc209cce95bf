//! The web worker. It works in short turns, and reads its mail between them.

mod browser;

use futures_channel::mpsc;
use patience_app::protocol::Reply;
use wasm_bindgen_futures::spawn_local;

use browser::{Mail, Office};

/// Smaller and faster than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let (mailbox, mail) = mpsc::unbounded();
    let requests = mailbox.clone();
    browser::listen(move |request| drop(requests.unbounded_send(Mail::Request(request))));
    spawn_local(Office::new(mailbox).serve(mail));
    browser::post(&Reply::Ready);
}
