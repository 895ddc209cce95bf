use patience_catalogue::{Difficulty, built_in_file, fair};
use patience_core::Game;
use patience_lab::grading::par::shortest_win;

use crate::offered;

#[test]
fn par_is_the_length_of_a_win_and_tighter_than_the_stored_line() {
    for game in Game::all() {
        let mut saved = 0;
        for level in Difficulty::ALL {
            let deals: Vec<_> = offered(game, level).collect();
            for (deal, start) in [&deals[0], &deals[deals.len() - 1]] {
                let file = built_in_file(&fair::line_file(*deal).unwrap()).unwrap();
                let stored = fair::read_line(*deal, start, file).unwrap();
                let win = shortest_win(start, &stored);
                assert!(start.after(&win).unwrap().is_won());
                assert_eq!(fair::par(*deal), Some(win.len() as u16), "{deal}: run make-par");
                saved += stored.len() - win.len();
            }
        }
        assert!(saved > 0, "{game}");
    }
}
