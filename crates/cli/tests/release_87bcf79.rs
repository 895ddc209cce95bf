//! A client of release 87bcf79. It names every public item of the core, the solver and the catalogue with the type
//! that it had there, so it stops compiling if one of them changes. Never edit it to make it pass.
#![expect(dead_code, reason = "most of it is only compiled")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use patience_catalogue::{
    Difficulty, Entry, LineError, Volume, VolumeError, daily, difficulty, entries, line_file, read_line,
};
use patience_core::{
    Build, Card, Column, Deal, Draw, Face, Game, History, IllegalMove, Intent, Lift, Move, NotationError, Pile,
    Position, Rank, Refusal, Rules, Seed, SeedError, SetupError, Space, Spot, Status, Suit, Tableau, Transfer,
    UnknownGame, parse_moves, write_moves,
};
use patience_solver::{Solver, Verdict, promising_moves, quick_game};

/// Each of the types has the traits.
macro_rules! implement {
    ([$($bounds:tt)*] $($type:ty),*) => {{
        fn check<T: $($bounds)* + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
        $(check::<$type>();)*
    }};
}

/// Each of the items has the type.
macro_rules! typed {
    ($($($item:path),* => $type:ty;)*) => { $($(let _: $type = $item;)*)* };
}

/// The patterns cover the type, so no variant or field has come or gone.
macro_rules! shaped {
    ($($type:ty: [$($pattern:pat),*];)*) => { $(let _ = |value: $type| match value { $($pattern => ()),* };)* };
}

/// A value of any type, for code that is only compiled.
fn any<T>() -> T {
    unreachable!()
}

fn yields<T>(_: impl Iterator<Item = T>) {}

fn traits() {
    implement!([Copy + Debug + Ord + Hash] Suit, Rank, Face, Seed, Column, Game, Difficulty);
    implement!([Copy + Debug + Eq + Hash] Card, Deal, Move, Pile, Spot);
    implement!([Copy + Debug + Eq] Intent, Status, Transfer, Tableau, Draw, Build, Lift, Space, Entry);
    implement!([Copy + Eq + Error] SeedError, NotationError, SetupError, Refusal, IllegalMove, UnknownGame, LineError);
    implement!([Clone + Eq + Error] VolumeError);
    implement!([Clone + Debug + Eq] History, Position, Verdict);
    implement!([Debug + Eq] Rules);
    implement!([Sized] Solver, Volume);
    implement!([Display] Face, Seed, Move, Column, Pile, Position, Game);
    implement!([FromStr<Err = NotationError>] Face, Move);
    implement!([FromStr<Err = SeedError>] Seed);
    implement!([FromStr<Err = UnknownGame>] Game);
    implement!([From<Column>] Pile);
}

#[expect(clippy::type_complexity, reason = "the types are the point")]
fn functions() {
    typed! {
        Suit::ALL => [Suit; 4];
        Suit::is_red => fn(Suit) -> bool;
        Suit::letter => fn(Suit) -> char;
        Suit::name => fn(Suit) -> &'static str;
        Rank::ACE, Rank::KING => Rank;
        Rank::new => fn(u8) -> Option<Rank>;
        Rank::number => fn(Rank) -> u8;
        Rank::above, Rank::below => fn(Rank) -> Option<Rank>;
        Rank::letter => fn(Rank) -> char;
        Rank::name => fn(Rank) -> &'static str;
        Face::name => fn(Face) -> String;
        Card::id => fn(Card) -> usize;
        Card::face => fn(Card) -> Face;
        Column::COUNT => usize;
        Column::new => fn(usize) -> Option<Column>;
        Column::index => fn(Column) -> usize;
        Seed::MIN, Seed::MAX => Seed;
        Seed::new => fn(u128) -> Result<Seed, SeedError>;
        Seed::number => fn(Seed) -> u128;
        Deal::position => fn(Deal) -> Position;
        Game::TRIANGLE, Game::TRIANGLE_ONE_DECK, Game::DARWIN, Game::TRIANGLE_CLASSIC, Game::DARWIN_CLASSIC => Game;
        Game::id, Game::name, Game::summary => fn(Game) -> &'static str;
        Game::rules => fn(Game) -> &'static Rules;
        Rules::card_count, Rules::foundation_count => fn(&Rules) -> usize;
        Rules::foundation_suit => fn(&Rules, u8) -> Option<Suit>;
        Rules::builds => fn(&Rules, Face, Face) -> bool;
        Rules::fills_space => fn(&Rules, Face, bool) -> bool;
        write_moves => fn(&[Move], char) -> String;

        History::new => fn(Deal) -> History;
        History::deal => fn(&History) -> Deal;
        History::position => fn(&History) -> &Position;
        History::played, History::undone => fn(&History) -> &[Move];
        History::play => fn(&mut History, &[Move]) -> Result<(), IllegalMove>;
        History::undo, History::redo => fn(&mut History) -> bool;
        History::seek => fn(&mut History, usize);

        Position::from_piles => fn(Game, &[Vec<Face>], &[Face], &[Face]) -> Result<Position, SetupError>;
        Position::game => fn(&Position) -> Game;
        Position::rules => fn(&Position) -> &'static Rules;
        Position::pile => fn(&Position, Pile) -> &[Card];
        Position::top => fn(&Position, Pile) -> Option<Face>;
        Position::card => fn(&Position, Spot) -> Option<Card>;
        Position::cards_home => fn(&Position) -> usize;
        Position::is_won => fn(&Position) -> bool;
        Position::play => fn(&mut Position, Move) -> Result<Transfer, Refusal>;
        Position::after => fn(&Position, &[Move]) -> Result<Position, IllegalMove>;
        Position::key => fn(&Position) -> u64;
        Position::check => fn(&Position, Move) -> Result<Transfer, Refusal>;
        Position::legal_moves, promising_moves => fn(&Position) -> Vec<Move>;
        Position::status => fn(&Position) -> Status;
        Position::perft => fn(&Position, u32) -> u64;
        Position::resolve => fn(&Position, Intent) -> Result<Vec<Move>, Refusal>;
        Position::lift => fn(&Position, Spot) -> Result<&[Card], Refusal>;
        Position::destinations => fn(&Position, Spot) -> Result<Vec<Pile>, Refusal>;
        Position::safe_move => fn(&Position) -> Option<Move>;
        Position::is_safe_move => fn(&Position, Move) -> bool;
        Position::finishing_moves => fn(&Position) -> Option<Vec<Move>>;
        Position::is_dead_end => fn(&Position, usize) -> bool;

        Solver::new => fn(&Position) -> Solver;
        Solver::with_memory => fn(&Position, usize) -> Solver;
        Solver::guide => fn(&mut Solver, &Position, &[Move]);
        Solver::run => fn(&mut Solver, u64) -> Verdict;
        Solver::nodes => fn(&Solver) -> u64;
        Solver::is_spent => fn(&Solver) -> bool;
        quick_game => fn(&Position, u16, u32) -> usize;

        difficulty => fn(Deal) -> Option<Difficulty>;
        daily => fn(Game, u32) -> Seed;
        line_file => fn(Deal) -> Option<String>;
        read_line => fn(Deal, &[u8]) -> Result<Vec<Move>, LineError>;
        Difficulty::ALL => [Difficulty; 3];
        Difficulty::name => fn(Difficulty) -> &'static str;
        Volume::new => fn(Game) -> Volume;
        Volume::index_name => fn(Game) -> String;
        Volume::push => fn(&mut Volume, Entry, &[Move]) -> Result<(), VolumeError>;
    }
    let _: Result<Volume, VolumeError> = Volume::read(any::<Game>(), |_: &str| any::<Option<Vec<u8>>>());
}

fn iterators(history: &History, volume: &Volume) {
    yields::<Rank>(Rank::all());
    yields::<Face>(Face::deck());
    yields::<Column>(Column::all().clone().rev());
    yields::<Game>(Game::all().clone());
    // It outlives its position.
    let piles = any::<Position>().piles();
    yields::<Pile>(piles);
    yields::<&[Move]>(history.steps());
    yields::<(&str, Result<Move, NotationError>)>(parse_moves(any::<&str>()));
    yields::<Entry>(entries(any::<Game>()));
    yields::<Entry>(volume.entries());
    yields::<Result<(Entry, Vec<Move>), VolumeError>>(volume.lines());
    yields::<(String, Vec<u8>)>(volume.files());
}

fn shapes() {
    shaped! {
        Suit: [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds];
        SeedError: [SeedError::NotANumber, SeedError::OutOfRange];
        Intent: [Intent::Draw, Intent::Play(_), Intent::Place(..)];
        Status: [Status::Playing, Status::Won, Status::Lost];
        Move: [Move::Draw, Move::Shift { .. }, Move::WasteToColumn(_), Move::ColumnHome(_), Move::WasteHome, Move::TakeBack { .. }];
        NotationError: [NotationError::NotAMove, NotationError::NotACard, NotationError::NoSuchColumn, NotationError::BadCount];
        Pile: [Pile::Column(_), Pile::Stock, Pile::Waste, Pile::Foundation(_)];
        Transfer: [Transfer::Cards { .. }, Transfer::Row { .. }];
        Tableau: [Tableau::Triangle { .. }, Tableau::Block { .. }];
        Draw: [Draw::ToWaste, Draw::Row];
        Build: [Build::AlternatingColour, Build::InSuit];
        Lift: [Lift::OneCard, Lift::OrderedRun, Lift::AnyGroup];
        Space: [Space::King, Space::AnyCard, Space::KingUntilStockIsEmpty];
        Verdict: [Verdict::Won(_), Verdict::Lost, Verdict::Unknown];
        Difficulty: [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    }
}

fn fields(face: Face, column: Column, spot: Spot, seed: Seed, build: Build, count: usize, rules: &Rules) {
    let (pile, from, to) = (Pile::Column(column), column, column);
    let _ = (Face { rank: any::<Rank>(), suit: any::<Suit>() }, Deal { game: any::<Game>(), seed }, UnknownGame);
    let _ = (Spot { pile, index: count }, Pile::Foundation(0u8), Intent::Play(spot), Intent::Place(spot, pile));
    let _ = [Move::Shift { from, to, count: 0u8 }, Move::WasteToColumn(to), Move::ColumnHome(from)];
    let _ = IllegalMove { number: count, refused: Move::TakeBack { face, to }, refusal: Refusal::SeveralDestinations };
    let _ = [Transfer::Cards { from: pile, to: pile, count }, Transfer::Row { count }];
    let _ = [Tableau::Triangle { filled: count }, Tableau::Block { rows: count }];
    let _: (usize, Tableau, Draw, Build) = (rules.decks, rules.tableau, rules.draw, rules.build);
    let _: (Lift, Space, bool) = (rules.lift, rules.space, rules.take_back);
    let _ = (Verdict::Won(any::<Vec<Move>>()), Entry { seed, difficulty: any::<Difficulty>() });
    let _ = [LineError::NotInCatalogue, LineError::Truncated, LineError::NoSuchMove];
    let _ = [VolumeError::Damaged(String::new()), VolumeError::OutOfOrder(seed)];
    let _ = VolumeError::BadLine(seed, any::<LineError>());
    use {Refusal::*, SetupError::*};
    let _ = [TooManyColumns, TooManyCopies(face), GapInFoundation(face), NoWasteInThisGame];
    let _ = [StockIsEmpty, NoCardThere, FaceDown, Buried, OneCardAtATime, NotARun, SameColumn, SpaceNeedsKing];
    let _ = [SpaceNeedsKingWhileStockLasts, GroupToFoundation, NoTakeBack, AlreadyHome, NotADestination];
    let _ = [NoFoundationReady(face), NotOnAFoundation(face), TooFewSpaces { cards: count, needed: count }];
    let _ = [DoesNotBuild { parent: face, build }, NowhereToGo { card: face, build }];
}

#[test]
fn the_variants_keep_their_numbers() {
    assert_eq!([Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds].map(|it| it as u8), [0, 1, 2, 3]);
    assert_eq!([Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|it| it as u8), [0, 1, 2]);
    assert_eq!([Status::Playing, Status::Won, Status::Lost].map(|it| it as u8), [0, 1, 2]);
}

#[test]
fn it_deals_solves_and_plays() -> Result<(), Box<dyn Error>> {
    let deal = Deal { game: "triangle-one-deck".parse()?, seed: daily(Game::TRIANGLE_ONE_DECK, 20_812) };
    assert_eq!((deal.seed.number(), line_file(deal).as_deref()), (2618, Some("catalogue/triangle-one-deck-09.bin")));
    let Verdict::Won(line) = Solver::new(&deal.position()).run(10_000_000) else { panic!("no win") };
    let mut history = History::new(deal);
    for (_, read) in parse_moves(&write_moves(&line, ' ')) {
        history.play(&[read?])?;
    }
    assert_eq!(history.position().status(), Status::Won);
    Ok(())
}
