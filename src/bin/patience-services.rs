//! The database, the line to the solver, sound and sharing.

fn main() {
    patience_page::services::start();
}
