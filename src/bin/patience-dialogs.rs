//! The dialogs, with the records, export and import.

fn main() {
    patience_page::dialogs::start();
}
