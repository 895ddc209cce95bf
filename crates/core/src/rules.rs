//! The rule sets, as data.

use std::{error::Error, fmt, str::FromStr};

use strum::{EnumIter, IntoEnumIterator};

use crate::{Column, Face, Rank, Suit};

/// The shape in which the columns are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tableau {
    /// Columns of 1, 2, … `filled` cards; any further column starts empty.
    Triangle { filled: usize },
    /// Every column gets `rows` cards.
    Block { rows: usize },
}

/// Where cards go from the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    ToWaste,
    /// One card onto each column, from the left.
    Row,
}

/// Which card, one rank lower, goes on another in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    AlternatingColour,
    InSuit,
}

/// What may leave a column in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lift {
    OneCard,
    OrderedRun,
    AnyGroup,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    King,
    AnyCard,
    KingUntilStockIsEmpty,
}

#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    pub decks: usize,
    pub tableau: Tableau,
    pub draw: Draw,
    pub build: Build,
    pub lift: Lift,
    pub space: Space,
    /// Whether the top card of a foundation may return to a column.
    pub take_back: bool,
}

impl Rules {
    pub fn card_count(&self) -> usize {
        52 * self.decks
    }

    /// The cards in the stock at the deal.
    pub fn stock_size(&self) -> usize {
        let in_columns = match self.tableau {
            Tableau::Triangle { filled } => (1..=filled).sum(),
            Tableau::Block { rows } => rows * Column::COUNT,
        };
        self.card_count() - in_columns
    }

    pub fn foundation_count(&self) -> usize {
        4 * self.decks
    }

    /// Each suit has its own foundations, side by side.
    pub fn foundation_suit(&self, foundation: u8) -> Option<Suit> {
        Suit::ALL.get(usize::from(foundation) / self.decks).copied()
    }

    /// Whether `card` may lie on `parent` in a column.
    pub fn builds(&self, card: Face, parent: Face) -> bool {
        card.rank.above() == Some(parent.rank)
            && match self.build {
                Build::AlternatingColour => card.suit.is_red() != parent.suit.is_red(),
                Build::InSuit => card.suit == parent.suit,
            }
    }

    pub fn fills_space(&self, card: Face, stock_is_empty: bool) -> bool {
        match self.space {
            Space::AnyCard => true,
            Space::KingUntilStockIsEmpty if stock_is_empty => true,
            Space::King | Space::KingUntilStockIsEmpty => card.rank == Rank::KING,
        }
    }
}

struct Edition {
    id: &'static str,
    name: &'static str,
    family: Family,
    rules: Rules,
}

const TRIANGLE: Rules = Rules {
    decks: 2,
    tableau: Tableau::Triangle { filled: 10 },
    draw: Draw::ToWaste,
    build: Build::AlternatingColour,
    lift: Lift::OrderedRun,
    space: Space::King,
    take_back: false,
};

const DARWIN: Rules = Rules {
    decks: 3,
    tableau: Tableau::Block { rows: 8 },
    draw: Draw::ToWaste,
    build: Build::InSuit,
    lift: Lift::OneCard,
    space: Space::AnyCard,
    take_back: false,
};

/// One of the rule sets. A `match` on its constants is checked for all of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game(Id);

/// The two games that players see. Each rule set is an edition of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Triangle,
    Darwin,
}

impl Family {
    pub const ALL: [Family; 2] = [Family::Triangle, Family::Darwin];

    /// The one that bears its name comes first.
    pub fn editions(self) -> impl Iterator<Item = Game> {
        Game::all().filter(move |game| game.family() == self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, EnumIter)]
enum Id {
    Triangle,
    TriangleOneDeck,
    Darwin,
    TriangleClassic,
    DarwinClassic,
}

impl Game {
    pub const TRIANGLE: Game = Game(Id::Triangle);
    pub const TRIANGLE_ONE_DECK: Game = Game(Id::TriangleOneDeck);
    pub const DARWIN: Game = Game(Id::Darwin);
    pub const TRIANGLE_CLASSIC: Game = Game(Id::TriangleClassic);
    pub const DARWIN_CLASSIC: Game = Game(Id::DarwinClassic);

    pub fn all() -> impl Iterator<Item = Game> + Clone {
        Id::iter().map(Game)
    }

    fn edition(self) -> &'static Edition {
        match self {
            Game::TRIANGLE => {
                &Edition { id: "triangle", name: "Eternal Triangle", family: Family::Triangle, rules: TRIANGLE }
            }
            Game::TRIANGLE_ONE_DECK => &Edition {
                id: "triangle-one-deck",
                name: "Eternal Triangle, one deck",
                family: Family::Triangle,
                rules: Rules { decks: 1, tableau: Tableau::Triangle { filled: 9 }, ..TRIANGLE },
            },
            Game::DARWIN => &Edition { id: "darwin", name: "Darwin", family: Family::Darwin, rules: DARWIN },
            Game::TRIANGLE_CLASSIC => &Edition {
                id: "triangle-classic",
                name: "Eternal Triangle, classic",
                family: Family::Triangle,
                rules: Rules { draw: Draw::Row, take_back: true, ..TRIANGLE },
            },
            Game::DARWIN_CLASSIC => &Edition {
                id: "darwin-classic",
                name: "Darwin, classic",
                family: Family::Darwin,
                rules: Rules { lift: Lift::AnyGroup, space: Space::KingUntilStockIsEmpty, take_back: true, ..DARWIN },
            },
        }
    }

    /// The name in links and on the command line.
    pub fn id(self) -> &'static str {
        self.edition().id
    }

    /// In English.
    pub fn name(self) -> &'static str {
        self.edition().name
    }

    pub fn family(self) -> Family {
        self.edition().family
    }

    pub fn rules(self) -> &'static Rules {
        &self.edition().rules
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownGame;

impl fmt::Display for UnknownGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the games are {}", Game::all().map(Game::id).collect::<Vec<_>>().join(", "))
    }
}

impl Error for UnknownGame {}

impl FromStr for Game {
    type Err = UnknownGame;

    fn from_str(id: &str) -> Result<Game, UnknownGame> {
        Game::all().find(|game| game.id().eq_ignore_ascii_case(id)).ok_or(UnknownGame)
    }
}
