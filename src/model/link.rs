//! Links and seeds, read as people really pass them on.

use patience_core::{Deal, Game, History, Move, Seed, SeedError, parse_moves, write_moves};

pub const MOST_MOVES: usize = 20_000;

/// What a link asks for. `Err` is a sentence that names what is wrong with that part.
#[derive(Debug, PartialEq)]
pub struct Link {
    pub game: Option<Result<Game, String>>,
    pub seed: Option<Result<Seed, String>>,
    pub moves: Option<String>,
    /// Play the moves back from the deal, instead of opening their last position.
    pub replay: bool,
    /// Open whichever game was played last.
    pub resume: bool,
}

impl Link {
    /// Reads an address, any part of one, or a message that contains one.
    pub fn read(text: &str) -> Link {
        let text = text.replace("&amp;", "&").replace("%23moves=", "#moves=").replace("=#", "=");
        let field = |name: &str| {
            let mut fields = text.split(['?', '&', '#']).map(|field| field.split_once('=').unwrap_or((field, "")));
            fields.find(|(key, _)| decoded(key).trim().eq_ignore_ascii_case(name)).map(|(_, value)| decoded(value))
        };
        let value = |name| field(name).map(|value| unwrapped(&value).to_owned()).filter(|value| !value.is_empty());
        Link {
            game: value("game").map(|name| read_game(&name)),
            seed: value("seed").map(|seed| read_seed(&seed)),
            moves: value("moves"),
            replay: field("replay").is_some(),
            resume: field("resume").is_some(),
        }
    }

    /// Reads the seed box, which takes a seed of the current game or a whole link.
    pub fn typed(text: &str, current: Game) -> Link {
        let link = Link::read(text);
        if link.game.is_some() || link.seed.is_some() {
            return link;
        }
        Link { game: Some(Ok(current)), seed: Some(read_seed(text)), moves: None, replay: false, resume: false }
    }
}

pub fn to_deal(deal: Deal) -> String {
    format!("?game={}&seed={}", deal.game, deal.seed)
}

pub fn to_position(deal: Deal, moves: &[Move], replay: bool) -> String {
    let moves = if moves.is_empty() { String::new() } else { ["#moves=", &write_moves(moves, '.')].concat() };
    [to_deal(deal).as_str(), if replay { "&replay=1" } else { "" }, &moves].concat()
}

/// Plays a link's moves as far as they are legal, and says what stopped them.
pub fn play_moves(deal: Deal, text: &str) -> (History, Option<String>) {
    let mut history = History::new(deal);
    if parse_moves(text).nth(MOST_MOVES).is_some() {
        return (history, Some("The link has more than 20,000 moves, so this is its deal from the start.".into()));
    }
    let fault = parse_moves(text).zip(1usize..).find_map(|((word, read), number)| match read {
        Ok(next) => history.play(&[next]).err().map(|illegal| illegal.to_string()),
        Err(fault) => Some(format!("Move {number} ({}) cannot be read: {fault}", shortened(word))),
    });
    (history, fault.map(|fault| format!("{fault}. The link is shown up to that move.")))
}

fn decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

/// Without the quotes, brackets and punctuation of the sentence around it.
fn unwrapped(text: &str) -> &str {
    let is_wrapping = |c: char| c.is_whitespace() || "()[]{}<>\"'“”‘’«»*\u{200b}\u{200e}\u{200f}".contains(c);
    text.trim_start_matches(is_wrapping).trim_end_matches(|c: char| is_wrapping(c) || ".,;:!?/…。".contains(c))
}

fn shortened(text: &str) -> String {
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(30).collect();
    ["“", &start, if rest.next().is_some() { "…”" } else { "”" }].concat()
}

fn read_game(name: &str) -> Result<Game, String> {
    let letters = |text: &str| text.to_ascii_lowercase().replace([' ', '-', '_', ','], "");
    let is_named = |game: &Game| [game.id(), game.name()].map(letters).contains(&letters(name));
    Game::all().find(is_named).ok_or_else(|| format!("There is no game called {}.", shortened(name)))
}

fn read_seed(text: &str) -> Result<Seed, String> {
    let typed = unwrapped(text);
    if typed.is_empty() {
        return Err("Type a seed, such as 123, or paste a link.".into());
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
    seed.map_err(|fault| match fault {
        SeedError::NotANumber => format!("{} is not a seed: {fault}.", shortened(typed)),
        SeedError::OutOfRange => format!("The seed {} is out of range: {fault}.", shortened(typed)),
    })
}

/// Phone keyboards type full-width, Arabic, Persian or Devanagari digits.
fn with_ascii_digit(c: char) -> char {
    let digit_from = |zero: char| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10);
    ['０', '\u{660}', '\u{6f0}', '\u{966}'].into_iter().find_map(digit_from).unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    use super::*;

    fn deal_of(text: &str) -> (&'static str, u128) {
        let link = Link::typed(text, Game::TRIANGLE_CLASSIC);
        (link.game.map_or("none", |game| game.unwrap().id()), link.seed.unwrap().unwrap().number())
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
    fn faults_are_named() {
        let fault = |text| Link::typed(text, Game::DARWIN).seed.unwrap().unwrap_err();
        assert_eq!(fault("1.5"), "“1.5” is not a seed: a seed is a whole number, such as 123.");
        assert!(fault(".500").contains("not a seed") && fault(" ").starts_with("Type a seed"));
        for text in ["0", "-4", "?seed=1000000000000000000000"] {
            assert!(fault(text).contains("out of range"), "{text}");
        }
        assert!(fault(&"9".repeat(5000)).len() < 150);
        assert_eq!(Link::read("?game=spider").game, Some(Err("There is no game called “spider”.".into())));
    }

    #[test]
    fn moves_are_played_up_to_the_first_bad_one() {
        let deal = Deal { game: Game::TRIANGLE, seed: Seed::MIN };
        let played = |text: &str| {
            let (history, fault) = play_moves(deal, text);
            (history.played().len(), fault.unwrap_or_default())
        };
        assert_eq!(played("D 2-F"), (2, String::new()));
        assert!(matches!(played("d.1-f.d"), (1, fault) if fault.starts_with("Move 2 (1-f) is illegal")));
        assert!(matches!(played("d.d.oops"), (2, fault) if fault.starts_with("Move 3 (“oops”) cannot be read")));
        assert!(matches!(played(&"d.".repeat(MOST_MOVES + 1)), (0, fault) if fault.contains("20,000")));
        assert!(matches!(played(&"d.".repeat(MOST_MOVES)), (49, fault) if fault.starts_with("Move 50")));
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
                assert_eq!(Link::read(&to_deal(Deal { game: Game::DARWIN, seed })).seed, Some(Ok(seed)));
                deals += 1;
            }
        }
        assert!(deals > 100);
    }
}
