//! The page. Data flows one way: gesture, action, core, state, layout, DOM.

mod browser;
mod layout;
mod model;
mod session;
mod store;
mod view;

/// Smaller and faster than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    // Yew logs a panic; the trap that follows reaches `boot.js`, which tells the player.
    view::start();
}
