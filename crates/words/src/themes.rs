//! The themes of puzzles, which are also the kinds of mistake.

use patience_coach::Theme;

use crate::text;

pub fn theme(theme: Theme) -> String {
    text(match theme {
        Theme::Drawing => "theme-drawing",
        Theme::HoldingBack => "theme-holding-back",
        Theme::EmptyColumns => "theme-empty-columns",
        Theme::Burying => "theme-burying",
        Theme::Rivals => "theme-rivals",
        Theme::Planning => "theme-planning",
    })
}

/// The mistake, in a sentence.
pub fn theme_meaning(theme: Theme) -> String {
    text(match theme {
        Theme::Drawing => "theme-drawing-about",
        Theme::HoldingBack => "theme-holding-back-about",
        Theme::EmptyColumns => "theme-empty-columns-about",
        Theme::Burying => "theme-burying-about",
        Theme::Rivals => "theme-rivals-about",
        Theme::Planning => "theme-planning-about",
    })
}
