//! The catalogue's files and the models. The first byte says which kind of file follows, and the second its rule set.

use patience_catalogue::puzzles::Collection;
use patience_catalogue::{Volume, arranged, built_in_file, entries, fair, line_file, puzzles, read_line};
use patience_coach::{Effort, Model, Player};
use patience_core::{Deal, DealId, DealName, Game, Move, Position, Seed};

const LINES: u8 = b'l';
const ARRANGED: u8 = b'a';
/// A byte for the length of the index, the index, and the first file of lines.
const VOLUME: u8 = b'v';
const PUZZLES: u8 = b'p';
const MODEL: u8 = b'm';

const FIRST_ARRANGED: DealId = DealId { game: Game::DARWIN, name: DealName::Arranged(1) };

pub fn check(input: &[u8]) -> bool {
    let [kind, game, file @ ..] = input else { return false };
    let game = crate::game(*game);
    match *kind {
        LINES => read_line(first_deal(game), file).map(|line| assert_wins(&first_deal(game).position(), &line)).is_ok(),
        ARRANGED => check_arranged(file),
        VOLUME => check_volume(game, file).is_some(),
        PUZZLES => check_puzzles(game, file).is_some(),
        MODEL => check_model(game, file),
        _ => false,
    }
}

fn first_deal(game: Game) -> Deal {
    Deal { game, seed: entries(game).next().unwrap().seed }
}

fn assert_wins(start: &Position, line: &[Move]) {
    assert!(start.after(line).unwrap().is_won());
}

fn check_arranged(file: &[u8]) -> bool {
    let Ok(start) = arranged::read(FIRST_ARRANGED, file) else { return false };
    assert_eq!(start.cards_home(), 0);
    fair::read_line(FIRST_ARRANGED, &start, file).map(|line| assert_wins(&start, &line)).is_ok()
}

fn check_volume(game: Game, input: &[u8]) -> Option<()> {
    let (&length, files) = input.split_first()?;
    let (index, lines) = files.split_at_checked(length.into())?;
    let volume = Volume::read(game, |name| Some(if name.ends_with(".index") { index } else { lines }.to_vec())).ok()?;
    let mut copy = Volume::new(game);
    for (entry, line) in volume.lines().flatten() {
        assert_wins(&Deal { game, seed: entry.seed }.position(), &line);
        copy.push(entry, &line).ok()?;
    }
    let file = |wanted: &str| copy.files().find(|(name, _)| name == wanted).map(|(_, contents)| contents);
    assert!(Volume::read(game, file).unwrap().lines().map(Result::unwrap).eq(volume.lines().flatten()));
    Some(())
}

fn check_puzzles(game: Game, input: &[u8]) -> Option<()> {
    let (&length, files) = input.split_first()?;
    let (list, problems) = files.split_at_checked(length.into())?;
    let read = Collection::read(game, |name| Some(if name.ends_with(".index") { list } else { problems }.to_vec()))?;
    let puzzle = read.puzzles().next()?;
    let (problem, mut copy) = (read.problem(&puzzle)?, Collection::new(game));
    assert!(puzzle.deal.position().after(&problem.setup).is_ok());
    copy.push(puzzle.deal, puzzle.kind, (puzzle.difficulty, puzzle.theme, puzzle.rating), &problem)?;
    assert_eq!((copy.puzzles().next(), copy.problem(&puzzle)), (Some(puzzle), Some(problem)));
    Some(())
}

fn check_model(game: Game, file: &[u8]) -> bool {
    let Ok(model) = Model::read(game, file) else { return false };
    assert!(Model::read(game, &model.to_bytes()).unwrap() == model);
    let position = Deal { game, seed: Seed::MIN }.position();
    let plan = Player::new(&model).plan(&position.view(), Effort::for_game_ms(1));
    assert!(position.after(&plan.moves).is_ok());
    assert!((0.0..=1.0).contains(&plan.chance), "a chance of {}", plan.chance);
    true
}

pub fn samples() -> Vec<Vec<u8>> {
    let shipped = |path: String| built_in_file(&path).unwrap().to_vec();
    // Only a file's first records are read.
    let start_of = |path: Option<String>| shipped(path.unwrap())[..400].to_vec();
    let mut samples = vec![[vec![ARRANGED, 0], start_of(arranged::file(FIRST_ARRANGED))].concat()];
    for (game, byte) in Game::all().zip(0..) {
        let mut volume = Volume::new(game);
        for entry in entries(game).take(2) {
            let deal = Deal { game, seed: entry.seed };
            volume.push(entry, &read_line(deal, &shipped(line_file(deal).unwrap())).unwrap()).unwrap();
        }
        let [(_, lines), (_, index)] = volume.files().collect::<Vec<_>>().try_into().unwrap();
        samples.push([vec![VOLUME, byte, index.len() as u8], index, lines].concat());
        samples.push([vec![LINES, byte], start_of(line_file(first_deal(game)))].concat());
        let (mut one, puzzle) = (Collection::new(game), puzzles::entries(game).last().unwrap());
        one.push(
            puzzle.deal,
            puzzle.kind,
            (puzzle.difficulty, puzzle.theme, puzzle.rating),
            &puzzle.built_in().unwrap(),
        );
        let [(_, problems), (_, list)] = one.files().collect::<Vec<_>>().try_into().unwrap();
        samples.push([vec![PUZZLES, byte, list.len() as u8], list, problems].concat());
        samples.push([vec![MODEL, byte], Model::built_in(game).unwrap().to_bytes()].concat());
    }
    samples
}
