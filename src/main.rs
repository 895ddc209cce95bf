//! The page. Data flows one way: gesture, action, core, state, layout, DOM.

mod browser;
mod layout;
mod model;
mod session;
mod store;
mod view;

fn main() {
    // The trap that follows a panic reaches `boot.js`, which tells the player.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    view::start();
}
