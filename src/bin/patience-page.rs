//! All that the first move needs.

fn main() {
    // Yew logs a panic; the trap that follows reaches `boot.js`, which tells the player.
    patience_page::page::start();
}
