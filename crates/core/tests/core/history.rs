use patience_core::{History, Step};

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
    assert_eq!(history.steps().collect::<Vec<_>>(), [moves("d d"), moves("2-f")].map(Step::by_hand));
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

#[test]
fn a_gesture_stands_apart_from_the_moves_home_that_follow_it() {
    let mut history = History::new(deal("triangle-one-deck", "112385"));
    let steps = history.position().steps(&moves("3-8 8-1x2 8-4 8-f 5-8 7-2 7-10 7-f d")).unwrap();
    assert_eq!(steps[5], Step { gesture: moves("7-10"), automatic: moves("7-f") });
    assert_eq!(steps.iter().map(Step::len).collect::<Vec<_>>(), [1, 1, 2, 1, 1, 2, 1]);
    assert!(steps.iter().all(|step| Step::from_moves(&step.moves()) == *step));
    steps.iter().for_each(|step| history.play_step(step).unwrap());
    assert_eq!(history.steps().collect::<Vec<_>>(), steps);
    history.seek(7);
    assert_eq!(history.as_far_as_played().steps().last(), Some(Step::by_hand(moves("7-10"))));
}
