//! Links and seeds, read as people really pass them on.

use patience_catalogue::arranged;
use patience_core::{
    DealId, DealName, Game, History, IllegalMove, Move, NotationError, Position, SeedError, parse_moves, write_moves,
};

use crate::play::{NotAScore, Score};
use crate::study::Subject;

pub const MOST_MOVES: usize = 20_000;
const STUDIES: [(&str, Subject); 3] =
    [("replay", Subject::Replay), ("review", Subject::Review), ("puzzle", Subject::Puzzle)];

/// What a link asks for.
#[derive(Debug, PartialEq)]
pub struct Link {
    pub game: Option<Result<Game, LinkFault>>,
    pub seed: Option<Result<DealName, LinkFault>>,
    pub moves: Option<String>,
    /// What to show of the moves: their last position, unless the link asks for something else.
    pub subject: Subject,
    /// One of the player's own mistakes in the deal, by the number of moves before it.
    pub drill: Option<usize>,
    /// The puzzle is one of a theme that is being practised.
    pub is_practice: bool,
    /// The sender's result.
    pub to_beat: Option<Result<Score, NotAScore>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkFault {
    Empty,
    UnknownGame(String),
    BadSeed(String, SeedError),
    /// The name has the form of an arranged deal's, but the rule set has no such deal.
    NotArranged(DealId),
    MovesWithoutSeed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MovesFault {
    TooMany,
    Unreadable { number: usize, word: String, cause: NotationError },
    Illegal(IllegalMove),
}

impl Link {
    /// Reads an address, any part of one, or a message that contains one.
    pub fn read(text: &str) -> Link {
        let text = text.replace("&amp;", "&").replace("%23moves=", "#moves=").replace("=#", "=");
        let field = |name: &str| {
            let mut fields = text.split(['?', '&', '#']).map(|field| field.split_once('=').unwrap_or((field, "")));
            fields.find(|(key, _)| decoded(key).trim().eq_ignore_ascii_case(name)).map(|(_, value)| value)
        };
        let value = |name| field(name).filter(|value| !unwrapped(&decoded(value)).is_empty());
        Link {
            game: value("game").map(|name| longest_reading(&decoded(name), read_game)),
            // A space that is not escaped ends a link.
            seed: value("seed").map(|seed| longest_reading(&decoded(first_word(seed)), read_linked_seed)),
            moves: value("moves").map(|moves| without_message(&decoded(moves))),
            subject: STUDIES
                .into_iter()
                .find(|(name, _)| field(name).is_some())
                .map_or(Subject::Position, |(_, it)| it),
            drill: value("drill").and_then(|after| unwrapped(first_word(&decoded(after))).parse().ok()),
            is_practice: field("practice").is_some(),
            to_beat: value("beat").map(|score| unwrapped(first_word(&decoded(score))).parse()),
        }
    }

    /// Reads the seed box, which takes a seed of the current game or a whole link.
    pub fn typed(text: &str, current: Game) -> Link {
        let link = Link::read(text);
        if link.game.is_some() || link.seed.is_some() {
            return link;
        }
        Link {
            game: Some(Ok(current)),
            seed: Some(read_seed(text)),
            moves: None,
            subject: Subject::Position,
            drill: None,
            is_practice: false,
            to_beat: None,
        }
    }

    /// The deal, if the link names one. A seed with no game means Eternal Triangle.
    pub fn deal(&self) -> Result<Option<DealId>, LinkFault> {
        let game = self.game.clone().unwrap_or(Ok(Game::TRIANGLE))?;
        match self.seed.clone().transpose()?.map(|name| DealId { game, name }) {
            Some(deal) if deal.shuffled().is_none() && arranged::file(deal).is_none() => {
                Err(LinkFault::NotArranged(deal))
            }
            None if self.moves.is_some() => Err(LinkFault::MovesWithoutSeed),
            deal => Ok(deal),
        }
    }
}

pub fn to_deal(deal: DealId) -> String {
    format!("?game={}&seed={}", deal.game, deal.name)
}

pub fn to_result(deal: DealId, score: Score) -> String {
    format!("{}&beat={score}", to_deal(deal))
}

pub fn to_position(deal: DealId, moves: &[Move]) -> String {
    if moves.is_empty() { to_deal(deal) } else { format!("{}#moves={}", to_deal(deal), write_moves(moves, '.')) }
}

pub fn to_replay(deal: DealId, moves: &[Move]) -> String {
    format!("{}&replay=1#moves={}", to_deal(deal), write_moves(moves, '.'))
}

pub fn to_review(deal: DealId, moves: &[Move]) -> String {
    format!("{}&review=1#moves={}", to_deal(deal), write_moves(moves, '.'))
}

pub fn to_puzzle(deal: DealId) -> String {
    format!("{}&puzzle=1", to_deal(deal))
}

pub fn to_practice(deal: DealId) -> String {
    format!("{}&practice=1", to_puzzle(deal))
}

pub fn to_drill(deal: DealId, after: usize) -> String {
    format!("{}&drill={after}", to_deal(deal))
}

/// Plays a link's moves as far as they are legal, and says what stopped them.
pub fn play_moves(deal: DealId, start: Position, text: &str) -> (History<DealId>, Option<MovesFault>) {
    let mut history = History::starting_at(deal, start);
    if parse_moves(text).nth(MOST_MOVES).is_some() {
        return (history, Some(MovesFault::TooMany));
    }
    let mut legal = history.clone();
    let fault = parse_moves(text).zip(1..).find_map(|((word, read), number)| match read {
        Ok(next) => legal.play(&[next]).err().map(MovesFault::Illegal),
        Err(cause) => Some(MovesFault::Unreadable { number, word: word.into(), cause }),
    });
    history.play_line(legal.played()).expect("these moves have just been played");
    (history, fault)
}

fn decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Without the quotes, brackets and punctuation of the sentence around it.
fn unwrapped(text: &str) -> &str {
    let is_wrapping = |c: char| c.is_whitespace() || "()[]{}<>\"'“”‘’«»*\u{200b}\u{200e}\u{200f}".contains(c);
    text.trim_start_matches(is_wrapping).trim_end_matches(|c: char| is_wrapping(c) || ".,;:!?/…。".contains(c))
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

/// A link may be followed by a message, so this reads as many of the first few words as make sense together.
fn longest_reading<T>(text: &str, read: fn(&str) -> Result<T, LinkFault>) -> Result<T, LinkFault> {
    const MOST_WORDS: usize = 7;
    let words: Vec<_> = text.split_whitespace().take(MOST_WORDS).collect();
    (1..=words.len()).rev().find_map(|count| read(&words[..count].join(" ")).ok()).map_or_else(|| read(text), Ok)
}

/// Moves may be separated by spaces, so they end at the last word that starts with one.
fn without_message(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    let has_move = |word: &&str| parse_moves(unwrapped(word)).next().is_some_and(|(_, read)| read.is_ok());
    let end = words.iter().rposition(has_move).map_or(words.len(), |last| last + 1);
    unwrapped(&words[..end].join(" ")).into()
}

fn read_game(name: &str) -> Result<Game, LinkFault> {
    let name = unwrapped(name);
    let letters = |text: &str| text.to_ascii_lowercase().replace([' ', '-', '_', ','], "");
    let is_named = |game: &Game| [game.id(), game.name()].map(letters).contains(&letters(name));
    Game::all().find(is_named).ok_or_else(|| LinkFault::UnknownGame(name.into()))
}

/// In a link, a space joins digits only as it separates thousands.
fn read_linked_seed(text: &str) -> Result<DealName, LinkFault> {
    let seed = read_seed(text)?;
    read_seed(&unwrapped(text).replace(' ', ","))?;
    Ok(seed)
}

fn read_seed(text: &str) -> Result<DealName, LinkFault> {
    let typed = unwrapped(text);
    if typed.is_empty() {
        return Err(LinkFault::Empty);
    }
    let plain: String = typed.chars().filter(|c| !c.is_whitespace()).map(with_ascii_digit).collect();
    let groups: Vec<_> = plain.trim_start_matches('#').split([',', '.', '\'', '’', '_']).collect();
    // "1.5" is not 15. Groups of two are the Indian way: 12,34,567.
    let in_thousands = match &groups[..] {
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len()) && middle.iter().all(|group| matches!(group.len(), 2 | 3)) && last.len() == 3
        }
        _ => true,
    };
    let seed = if in_thousands { groups.concat().parse() } else { Err(SeedError::NotANumber) };
    seed.map_err(|cause| LinkFault::BadSeed(typed.into(), cause))
}

/// Phone keyboards type full-width, Arabic, Persian or Devanagari digits.
fn with_ascii_digit(c: char) -> char {
    let digit_from = |zero: char| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10);
    ['０', '\u{660}', '\u{6f0}', '\u{966}'].into_iter().find_map(digit_from).unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use patience_core::{Deal, Seed};
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;

    fn deal_of(text: &str) -> (&'static str, u128) {
        let link = Link::typed(text, Game::TRIANGLE_CLASSIC);
        (link.game.map_or("none", |game| game.unwrap().id()), link.seed.unwrap().unwrap().to_string().parse().unwrap())
    }

    #[test]
    fn links_survive_being_passed_on() {
        for text in [
            "?game=darwin&seed=1234",
            "?GAME=Darwin&Seed=1234",
            "?seed=%201,234%20&game=+darwin",
            "?game=darwin&seed=#1234",
            "?game=darwin&seed=%231234",
            "?game=darwin&amp;seed=001234",
            "?fbclid=x&utm_content=a%26seed%3D5&game=darwin&seed=1234&utm_source=mail",
            "?game=darwin&seed=1234?si=abc",
            "?game=darwin&seed=1234).",
            "?game=darwin&seed=1234%5D",
            "I won Darwin #1234 in 9:05. Can you beat it? <https://example.org/play/?game=darwin&seed=1234>",
        ] {
            assert_eq!(deal_of(text), ("darwin", 1234), "{text}");
        }
        assert_eq!(deal_of("?game=Eternal+Triangle,+one+deck&seed=5"), ("triangle-one-deck", 5));
        assert_eq!(deal_of("https://example.org/?seed=5"), ("none", 5));
        for text in ["?seed=1#moves=d.2-f.", "?seed=1%23moves=d.2-f)", "?seed=1#MOVES=d.2-f?utm_source=x"] {
            assert_eq!(Link::read(text).moves.as_deref(), Some("d.2-f"), "{text}");
        }
    }

    #[test]
    fn seeds_are_read_as_people_type_them() {
        for text in [" #1234567 ", "1,234,567", "1.234.567", "1 234\u{202f}567", "1'234'567", "12,34,567", "001234567."]
        {
            assert_eq!(deal_of(text), ("triangle-classic", 1_234_567), "{text}");
        }
        assert_eq!(deal_of("１２٣").1, 123);
    }

    #[test]
    fn a_message_after_a_link_is_no_part_of_it() {
        for text in [
            "Try https://example.org/?game=darwin&seed=12 good luck",
            "https://example.org/?game=darwin&seed=12 5",
            "https://example.org/?game=darwin&seed=12, 500 points to beat!",
            "https://example.org/?seed=12&game=darwin good luck",
            "?game=darwin&seed=12%205",
            "?game=darwin&seed=12%20good%20luck",
        ] {
            assert_eq!(deal_of(text), ("darwin", 12), "{text}");
        }
        assert_eq!(deal_of("?seed=1%20234%20567").1, 1_234_567);
        assert_eq!(Link::read("?seed=1#moves=d.2-f good luck").moves.as_deref(), Some("d.2-f"));
        assert_eq!(Link::read("?seed=1#moves=d oops 2-f").moves.as_deref(), Some("d oops 2-f"));
    }

    #[test]
    fn a_score_survives_a_message_and_a_damaged_one_spares_the_deal() {
        let score = Score { moves: 93, seconds: Some(251), helped: true, rematch: true };
        let deal = Deal { game: Game::DARWIN, seed: Seed::MIN }.into();
        for end in ["", ".", " good luck", ")&utm_source=x"] {
            assert_eq!(Link::read(&(to_result(deal, score) + end)).to_beat, Some(Ok(score)), "{end}");
        }
        let damaged = Link::read("?beat=%3Cb%3E9-&game=darwin&seed=1");
        assert_eq!((damaged.deal(), damaged.to_beat), (Ok(Some(deal)), Some(Err(NotAScore))));
    }

    #[test]
    fn an_arranged_name_goes_wherever_a_seed_does() {
        let deal = |text| Link::typed(text, Game::DARWIN).deal();
        let named = |game, number| DealId { game, name: DealName::Arranged(number) };
        for text in ["a1", " #A1.", "?game=darwin&seed=a1 good luck"] {
            assert_eq!(deal(text), Ok(Some(named(Game::DARWIN, 1))), "{text}");
        }
        assert_eq!(deal("a60000"), Err(LinkFault::NotArranged(named(Game::DARWIN, 60_000))));
        assert_eq!(deal("?seed=a1"), Err(LinkFault::NotArranged(named(Game::TRIANGLE, 1))));
    }

    #[test]
    fn faults_are_named() {
        let fault = |text| Link::typed(text, Game::DARWIN).deal().unwrap_err();
        assert_eq!(fault("1.5"), LinkFault::BadSeed("1.5".into(), SeedError::NotANumber));
        assert_eq!(fault(".500"), LinkFault::BadSeed(".500".into(), SeedError::NotANumber));
        assert_eq!(fault(" "), LinkFault::Empty);
        for text in ["0", "-4", "?seed=1000000000000000000000"] {
            assert!(matches!(fault(text), LinkFault::BadSeed(_, SeedError::OutOfRange)), "{text}");
        }
        assert_eq!(fault("?game=spider"), LinkFault::UnknownGame("spider".into()));
        assert_eq!(fault("?game=darwin#moves=d"), LinkFault::MovesWithoutSeed);
    }

    #[test]
    fn moves_are_played_up_to_the_first_bad_one() {
        let deal = Deal { game: Game::TRIANGLE, seed: Seed::MIN };
        let played = |text: &str| {
            let (history, fault) = play_moves(deal.into(), deal.position(), text);
            (history.played().len(), fault)
        };
        assert_eq!(played("D 2-F"), (2, None));
        assert!(matches!(played("d.1-f.d"), (1, Some(MovesFault::Illegal(IllegalMove { number: 2, .. })))));
        assert!(matches!(played("d.d.oops"), (2, Some(MovesFault::Unreadable { number: 3, .. }))));
        assert_eq!(played(&"d.".repeat(MOST_MOVES + 1)), (0, Some(MovesFault::TooMany)));
        assert!(matches!(played(&"d.".repeat(MOST_MOVES)), (49, Some(MovesFault::Illegal(_)))));
    }

    #[test]
    fn any_text_gives_a_deal_that_links_back_or_a_message() {
        let pieces =
            ["?", "&", "#", "seed=", "seed=", "game=", "moves=", "%", "%ff", "1", "23", ",", ".", "é", "９", " "];
        let mut rng = SmallRng::seed_from_u64(1);
        let mut deals = 0;
        for _ in 0..20_000 {
            let text: String = (0..rng.random_range(0..8)).map(|_| pieces[rng.random_range(0..pieces.len())]).collect();
            if let Some(Ok(seed)) = Link::typed(&text, Game::DARWIN).seed {
                assert_eq!(Link::read(&to_deal(DealId { game: Game::DARWIN, name: seed })).seed, Some(Ok(seed)));
                deals += 1;
            }
        }
        assert!(deals > 100);
    }
}
