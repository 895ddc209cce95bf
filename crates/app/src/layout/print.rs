//! How a card of some width is drawn.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Print {
    /// Pips and court figures, instead of one large suit.
    pub detailed: bool,
    /// The size of the rank and suit in the top band; at 100 they span the card.
    pub index_percent: i32,
    /// How much of a covered card must show for them to be read.
    pub band: i32,
}

impl Print {
    const EASY_BAND: i32 = 22;
    const READABLE_BAND: i32 = 16;
    const SMALLEST_DETAILED: i32 = 54;

    pub fn of(width: i32, large_print: bool) -> Print {
        let has_pips = Print::is_detailed(width, large_print);
        Print::with_band(if has_pips { Print::READABLE_BAND } else { Print::EASY_BAND }, width, large_print)
    }

    /// For a column that has no room for more.
    pub(super) fn tight(width: i32, large_print: bool) -> Print {
        Print::with_band(Print::READABLE_BAND, width, large_print)
    }

    fn is_detailed(width: i32, large_print: bool) -> bool {
        width >= Print::SMALLEST_DETAILED && !large_print
    }

    fn with_band(least: i32, width: i32, large_print: bool) -> Print {
        // The art's band is half of the card's width.
        let full_band = (width + 1) / 2;
        let band = (width * if large_print { 38 } else { 30 } / 100).max(least).min(full_band);
        Print {
            detailed: Print::is_detailed(width, large_print),
            index_percent: band * 100 / full_band.max(1),
            // Large print draws the rank a quarter taller.
            band: if large_print { band * 5 / 4 + 1 } else { band },
        }
    }
}
