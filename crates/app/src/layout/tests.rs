use patience_core::{Column, Deal, Face, Game, Move, Seed};

use super::*;
use crate::table::Target;

/// The table inside the bars, on screens from 320×568 and 568×320 to 4K.
const TABLES: [(i32, i32); 10] = [
    (320, 412),
    (360, 584),
    (390, 688),
    (520, 276),
    (796, 346),
    (768, 868),
    (940, 712),
    (1356, 844),
    (2000, 1000),
    (3700, 2080),
];

fn viewports() -> impl Iterator<Item = Viewport> {
    let variants = |(width, height)| {
        [(false, false), (true, true)].map(|(large_print, left_handed)| Viewport {
            width,
            height,
            large_print,
            left_handed,
        })
    };
    TABLES.into_iter().flat_map(variants)
}

/// Every deal with a few draws, and a column that holds all 156 cards.
fn positions() -> Vec<Position> {
    let drawn = |game| Deal { game, seed: Seed::MIN }.position().after(&[Move::Draw; 4]).unwrap();
    let everything: Vec<_> = (0..3).flat_map(|_| Face::deck()).collect();
    let longest = Position::from_piles(Game::DARWIN_CLASSIC, &[everything], &[], &[]).unwrap();
    Game::all().map(drawn).chain([longest]).collect()
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

fn column(index: usize) -> Pile {
    Column::new(index).unwrap().into()
}

fn phone(game: Game) -> Layout {
    Layout::of(&Deal { game, seed: Seed::MIN }.position(), Viewport { width: 390, height: 688, ..Viewport::default() })
}

#[test]
fn piles_fit_the_table_and_keep_apart() {
    for (viewport, position) in viewports().flat_map(|viewport| positions().into_iter().map(move |p| (viewport, p))) {
        let layout = Layout::of(&position, viewport);
        let on_screen = |pile: &PileLayout| {
            let area = layout.area(pile);
            Rect { height: area.height - if pile.scrolls() { layout.overflow } else { 0 }, ..area }
        };
        let areas: Vec<_> = layout.piles.iter().map(on_screen).chain([layout.frame.waste_button]).collect();
        for (index, &area) in areas.iter().enumerate() {
            let case = format!("{area:?} of {} in {viewport:?}", position.game());
            assert!(
                area.x >= 0 && area.y >= 0 && area.right() <= viewport.width && area.bottom() <= viewport.height,
                "{case}"
            );
            assert!(areas[..index].iter().all(|&other| !overlap(area, other)), "{case}");
        }
    }
}

#[test]
fn every_column_card_can_be_read_and_tapped() {
    for (viewport, position) in viewports().flat_map(|viewport| positions().into_iter().map(move |p| (viewport, p))) {
        let layout = Layout::of(&position, viewport);
        for pile in layout.piles.iter().filter(|pile| pile.scrolls()) {
            assert!(pile.step.y >= 14 && pile.step.y >= Print::of(pile.base.width, viewport.large_print).band);
            for index in 0..pile.count {
                let card = pile.card(index);
                let scroll = (card.bottom() - layout.frame.field.bottom()).max(0);
                assert!(scroll <= layout.overflow);
                let tapped = layout.hit(Point { x: card.x + card.width / 2, y: card.y + 7 - scroll }, scroll);
                assert_eq!(tapped, Target::Card(Spot { pile: pile.pile, index }), "{viewport:?}");
            }
        }
    }
}

#[test]
fn a_phone_has_wide_cards_and_the_stock_at_the_bottom_left() {
    for layout in Game::all().map(phone) {
        assert!(layout.piles.iter().all(|pile| pile.base.width >= 36));
        let stock = layout.frame.stock;
        assert!(stock.x < 10 && stock.bottom() > 678 && stock.width >= frame::FINGER);
        assert_eq!(layout.overflow, 0);
    }
}

#[test]
fn columns_tighten_as_they_grow() {
    let layout = phone(Game::DARWIN);
    let steps = [8, 20, 30].map(|count| column_step(layout.frame.columns[0], count, layout.frame.field, false));
    assert!(steps[0] >= 36 && steps[0] > steps[1] && steps[1] > steps[2], "{steps:?}");
}

#[test]
fn a_tap_below_a_column_means_the_column() {
    let layout = phone(Game::TRIANGLE);
    assert_eq!(layout.hit(Point { x: 20, y: 300 }, 0), Target::Pile(column(0)));
    assert_eq!(layout.hit(Point { x: 20, y: 590 }, 0), Target::Felt);
    assert_eq!(layout.hit(Point { x: 20, y: 660 }, 0), Target::Card(Spot { pile: Pile::Stock, index: 48 }));
}

#[test]
fn drops_are_forgiving() {
    let layout = phone(Game::TRIANGLE);
    let drop_over = |index: usize, taker: usize| {
        let card = layout.frame.columns[index].shifted(Point { x: 0, y: 200 });
        layout.drop_target(card, Point { x: card.x + 18, y: card.y + 10 }, column(0), |pile| pile == column(taker))
    };
    assert_eq!(drop_over(5, 5), Some(column(5)));
    assert_eq!(drop_over(4, 5), Some(column(5)), "one column off");
    assert_eq!(drop_over(3, 5), Some(column(3)), "too far off: refused there");
    assert_eq!(drop_over(0, 1), None, "put back");
}

#[test]
fn a_run_that_goes_card_by_card_is_one_arrow() {
    let faces = |text: &str| text.split(' ').map(|face| face.parse().unwrap()).collect::<Vec<Face>>();
    let mut rest: Vec<_> = (0..3).flat_map(|_| Face::deck()).collect();
    let columns = [faces("KS 8H 7H 6H"), faces("9H")];
    for face in columns.concat() {
        rest.swap_remove(rest.iter().position(|&other| other == face).unwrap());
    }
    let position = Position::from_piles(Game::DARWIN, &columns, &rest, &[]).unwrap();
    let (from, to) = (Spot { pile: column(0), index: 1 }, column(1));
    let route = |gesture: &[Move]| Arrow::of(ArrowKind::Hint, &position, gesture).map(|arrow| arrow.route);
    let relay = position.resolve(patience_core::Intent::Place(from, to)).unwrap();
    assert_eq!((relay.len(), route(&relay)), (5, Some(Route::Cards { from, to })));
    assert_eq!((route(&[Move::Draw]), route(&[Move::WasteHome])), (Some(Route::Draw), None));
}
