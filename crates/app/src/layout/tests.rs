use patience_core::{Column, Deal, Face, Game, Move, Seed};

use super::*;
use crate::layout::Target;

const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect { x, y, width, height }
}

const fn table(width: i32, height: i32, main: Rect, side: Option<Rect>, hand: Rect) -> Viewport {
    Viewport { width, height, main, side, hand, large_print: false, left_handed: false }
}

/// The strip and the hand lie under the columns.
const fn upright(width: i32, height: i32, strip: i32, hand: (i32, i32)) -> Viewport {
    table(width, height, rect(0, 0, width, height - strip - hand.1), None, rect(0, height - hand.1, hand.0, hand.1))
}

/// The hand lies at the foot of a margin, which on a phone also has the foundations.
const fn wide(width: i32, height: i32, hand: (i32, i32)) -> Viewport {
    let side = if height < 456 { Some(rect(0, 0, hand.0, height - hand.1)) } else { None };
    table(width, height, rect(hand.0, 0, width - hand.0, height), side, rect(0, height - hand.1, hand.0, hand.1))
}

/// On a screen of 390×844.
pub const PHONE: Viewport = upright(390, 756, 66, (171, 79));

/// As `frame.css` lays them out, on screens from 320×568 and 568×260 to 4K.
const TABLES: [Viewport; 11] = [
    upright(320, 480, 76, (144, 70)),
    upright(390, 576, 66, (171, 70)),
    PHONE,
    upright(820, 1124, 64, (410, 124)),
    wide(472, 216, (144, 70)),
    wide(700, 249, (152, 70)),
    wide(742, 346, (160, 70)),
    wide(700, 464, (180, 80)),
    wide(1280, 521, (243, 109)),
    wide(1440, 844, (273, 165)),
    wide(3840, 2062, (617, 410)),
];

fn viewports() -> impl Iterator<Item = Viewport> {
    let mirrored = |table: Viewport| {
        let flip = |room: Rect| Rect { x: table.width - room.right(), ..room };
        let (main, side, hand) = (flip(table.main), table.side.map(flip), flip(table.hand));
        Viewport { main, side, hand, large_print: true, left_handed: true, ..table }
    };
    TABLES.into_iter().flat_map(move |table| [table, mirrored(table)])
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
    Layout::of(&Deal { game, seed: Seed::MIN }.position(), PHONE)
}

#[test]
fn piles_fit_the_table_and_keep_apart() {
    for (viewport, position) in viewports().flat_map(|viewport| positions().into_iter().map(move |p| (viewport, p))) {
        let layout = Layout::of(&position, viewport);
        let on_screen = |pile: &PileLayout| {
            let area = layout.area(pile);
            Rect { height: area.height - pile.overflow, ..area }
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
            assert!(pile.step.y >= 14 && (pile.count < 2 || pile.step.y >= pile.print(0).band));
            for index in 0..pile.count {
                let scroll = layout.scroll_to(Spot { pile: pile.pile, index }, 0);
                let card = pile.on_screen(index, scroll);
                assert!(scroll <= layout.overflow && card.y >= layout.frame.field.y);
                let tapped = layout.hit(Point { x: card.x + card.width / 2, y: card.y + 13 }, scroll);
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
        assert!(stock.x < 10 && stock.bottom() > PHONE.height - 10 && stock.width >= frame::FINGER);
        assert_eq!(layout.overflow, 0);
    }
}

#[test]
fn foundations_lie_above_the_columns_and_the_stock_in_the_bottom_corner() {
    for (viewport, game) in viewports().flat_map(|viewport| Game::all().map(move |game| (viewport, game))) {
        let Frame { columns, foundations, stock, field, .. } = Frame::of(game.rules(), viewport);
        let case = format!("{game} in {viewport:?}");
        assert!(viewport.side.is_some() || foundations.iter().all(|home| home.bottom() < columns[0].y), "{case}");
        let from_the_side = if viewport.left_handed { viewport.width - stock.right() } else { stock.x };
        assert!(from_the_side.max(viewport.height - stock.bottom()) < stock.width / 4, "{case}");
        assert!(columns.windows(2).all(|pair| pair[1].x - pair[0].right() >= 2), "{case}");
        assert!(columns[0].x - field.x >= 4 && field.right() - columns[9].right() >= 4, "{case}");
    }
}

#[test]
fn the_view_follows_a_card_no_further_than_it_must() {
    let layout = Layout::of(&positions().pop().unwrap(), PHONE);
    let spot = |index| Spot { pile: column(0), index };
    assert_eq!([layout.scroll_to(spot(155), 0), layout.scroll_to(spot(0), 500)], [layout.overflow, 0]);
    assert_eq!(layout.scroll_to(spot(40), 500), 500);
    assert_eq!(layout.scroll_to(Spot { pile: Pile::Stock, index: 0 }, 500), 500);
}

/// One column far too long, one a little too long, and short ones.
fn ragged() -> Position {
    let mut cards = (0..3).flat_map(|_| Face::deck());
    let columns = [1, 60, 3, 34, 2, 0, 5, 8, 4, 9].map(|count| cards.by_ref().take(count).collect::<Vec<_>>());
    Position::from_piles(Game::DARWIN, &columns, &cards.collect::<Vec<_>>(), &[]).unwrap()
}

#[test]
fn every_top_card_stays_in_view_however_far_the_columns_are_scrolled() {
    for viewport in viewports() {
        let layout = Layout::of(&ragged(), viewport);
        for pile in layout.piles.iter().filter(|pile| pile.scrolls() && pile.count > 0) {
            let (spot, field) = (Spot { pile: pile.pile, index: pile.count - 1 }, layout.frame.field);
            for scroll in [0, layout.overflow / 2, layout.overflow] {
                let card = pile.on_screen(spot.index, scroll);
                assert!(card.y >= field.y && card.bottom() <= field.bottom(), "{spot:?} in {viewport:?}");
                assert_eq!(layout.hit(card.centre(), scroll), Target::Card(spot));
                assert!(!overlap(card, layout.scroll_button()), "{spot:?} in {viewport:?}");
            }
        }
    }
}

#[test]
fn an_arrow_between_neighbours_or_along_an_even_row_goes_round_the_ranks() {
    for viewport in [PHONE, TABLES[6], TABLES[9]] {
        let layout = Layout::of(&Deal { game: Game::DARWIN, seed: Seed::MIN }.position(), viewport);
        let lowest_rank = layout.indices(0).iter().map(|index| index.bottom()).max().unwrap();
        for (from, to) in [(0, 1), (0, 9), (7, 2)] {
            let route = Route::Cards { from: Spot { pile: column(from), index: 7 }, to: column(to) };
            let curve = layout.curve(Arrow { kind: ArrowKind::Hint, route }, 0);
            // A curve lies within the hull of its points.
            assert!([curve.from, curve.controls[0], curve.controls[1], curve.to].iter().all(|it| it.y > lowest_rank));
            assert!(curve.badge(&layout.indices(0), &[curve]).y >= lowest_rank);
        }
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
    assert_eq!(layout.hit(Point { x: 20, y: 640 }, 0), Target::Felt);
    assert_eq!(layout.hit(Point { x: 20, y: 720 }, 0), Target::Card(Spot { pile: Pile::Stock, index: 48 }));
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

/// The style sheet may leave a room with no size at all.
#[test]
fn no_size_of_window_panics() {
    let sizes = || (0..24).chain((24..480).step_by(19));
    let starts: Vec<_> = Game::all().map(|game| Deal { game, seed: Seed::MIN }.position()).collect();
    for (width, height) in sizes().flat_map(|width| sizes().map(move |height| (width, height))) {
        let shapes = [upright(width, height, 66, (144, 70)), wide(width, height, (144, 70))];
        let position = &starts[(width + height) as usize % starts.len()];
        for shape in shapes {
            let layout = Layout::of(position, Viewport { large_print: width % 2 == 1, ..shape });
            let card = Spot { pile: column(8), index: 5 };
            for route in [Route::Draw, Route::Cards { from: card, to: column(0) }] {
                let curve = layout.curve(Arrow { kind: ArrowKind::Hint, route }, layout.scroll_to(card, 0));
                layout.scroll_button();
                layout.hit(curve.from, layout.overflow);
            }
            assert!(layout.frame.columns[0].width > 0 && layout.frame.field.height >= 0, "{width}x{height}");
        }
    }
}
