//! A win's figures as they travel in a link, for a friend to beat.

use std::{fmt, str::FromStr};

use super::Win;
use crate::time::Millis;

/// Written `93-251-h-r`: moves, seconds, `h` if there was help, and `r` for a rematch. The seconds are left out if
/// they set no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub moves: u32,
    pub seconds: Option<u32>,
    pub helped: bool,
    pub rematch: bool,
}

serde_plain::derive_serialize_from_display!(Score);
serde_plain::derive_deserialize_from_fromstr!(Score, "a score");

impl Score {
    /// An open stock counts as help, since the friend will not see it.
    pub fn of(win: Win) -> Score {
        let seconds = win.time().and_then(|ms| (ms / 1000).try_into().ok());
        Score { moves: win.moves, seconds, helped: win.help.any() || win.open_stock, rematch: win.rematch }
    }

    pub fn ms(self) -> Option<Millis> {
        self.seconds.map(|seconds| Millis::from(seconds) * 1000)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.moves)?;
        self.seconds.map_or(Ok(()), |seconds| write!(f, "-{seconds}"))?;
        f.write_str(if self.helped { "-h" } else { "" })?;
        f.write_str(if self.rematch { "-r" } else { "" })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotAScore;

impl fmt::Display for NotAScore {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not a score")
    }
}

impl FromStr for Score {
    type Err = NotAScore;

    fn from_str(text: &str) -> Result<Score, NotAScore> {
        let (text, rematch) = text.strip_suffix("-r").map_or((text, false), |rest| (rest, true));
        let (figures, helped) = text.strip_suffix("-h").map_or((text, false), |figures| (figures, true));
        let (moves, seconds) =
            figures.split_once('-').map_or((figures, None), |(moves, seconds)| (moves, Some(seconds)));
        let moves = moves.parse().ok().filter(|&moves| moves > 0).ok_or(NotAScore)?;
        Ok(Score { moves, seconds: seconds.map(str::parse).transpose().or(Err(NotAScore))?, helped, rematch })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_reads_back_and_nothing_else_is_one() {
        for text in ["93", "93-251", "93-h", "93-0-h", "93-251-r", "93-h-r"] {
            assert_eq!(text.parse::<Score>().unwrap().to_string(), text);
        }
        for text in ["", "0", "-h", "93-", "93--4", "93-4-5", "1e3", "99999999999", "<b>9</b>", "93-h-h"] {
            assert_eq!(text.parse::<Score>(), Err(NotAScore), "{text}");
        }
    }
}
