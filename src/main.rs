//! The page. Only components and browser adapters live here; `patience-app` decides what happens.

mod board;
mod browser;
mod dialogs;
mod dock;
mod page;
mod widgets;

fn main() {
    browser::language::start();
    // This replaces the frame that `index.html` paints at once. Yew logs a panic; the trap that follows reaches
    // `static/boot.js`, which tells the player.
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has it");
    yew::Renderer::<page::Page>::with_root(root).render();
}
