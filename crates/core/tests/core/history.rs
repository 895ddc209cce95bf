use patience_core::History;

use crate::{deal, moves};

fn played(steps: &[&str]) -> History {
    let mut history = History::new(deal("triangle", "1"));
    steps.iter().for_each(|step| history.play(&moves(step)).unwrap());
    history
}

#[test]
fn a_step_is_undone_and_redone_whole() {
    let mut history = played(&["d", "d 2-f", "d"]);
    assert!(history.undo() && history.undo());
    assert_eq!((history.played(), history.undone()), (&moves("d")[..], &moves("d 2-f d")[..]));
    assert!(history.redo());
    assert_eq!(history.played(), moves("d d 2-f"));
    assert!(history.redo() && !history.redo());
    assert!(history.undo() && history.undo() && history.undo() && !history.undo());
}

#[test]
fn a_new_step_replaces_what_was_undone_even_inside_a_step() {
    let mut history = played(&["d d d", "d"]);
    history.seek(2);
    history.play(&moves("2-f")).unwrap();
    assert_eq!(history.steps().collect::<Vec<_>>(), [moves("d d"), moves("2-f")]);
}

#[test]
fn a_refused_step_changes_nothing_and_is_numbered_from_the_deal() {
    let mut history = played(&["d", "d"]);
    history.undo();
    let before = history.clone();
    let illegal = history.play(&moves("2-f 1-f")).unwrap_err();
    assert_eq!(illegal.to_string(), "Move 3 (1-f) is illegal. The 10 of hearts needs a foundation built up to the 9");
    assert_eq!(history, before);
}
