//! Names for the places on the table.

use std::fmt;

/// One of the ten columns. Its index counts from 0; it is written counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    pub const COUNT: usize = 10;

    pub fn new(index: usize) -> Option<Column> {
        (index < Column::COUNT).then_some(Column(index as u8))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..Column::COUNT as u8).map(Column)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// Written `1` to `10`, `stock`, `waste`, `f1` to `f12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    Column(Column),
    Stock,
    Waste,
    /// Counted from 0; see [`Rules::foundation_suit`](crate::Rules::foundation_suit).
    Foundation(u8),
}

impl From<Column> for Pile {
    fn from(column: Column) -> Pile {
        Pile::Column(column)
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pile::Column(column) => column.fmt(f),
            Pile::Stock => f.write_str("stock"),
            Pile::Waste => f.write_str("waste"),
            Pile::Foundation(index) => write!(f, "f{}", usize::from(*index) + 1),
        }
    }
}

/// Where a card lies; index 0 is the most buried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub pile: Pile,
    pub index: usize,
}
