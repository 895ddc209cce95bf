//! The `patience` program, as a user runs it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, process::Command, process::Stdio};

use patience_core::{Deal, Game, parse_moves};

/// Standard output if it succeeds, else standard error. It runs away from the project's top, as if installed.
fn patience(words: &str, dir: Option<&Path>) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).args(words.split_whitespace());
    dir.map(|dir| command.arg("--dir").arg(dir));
    outcome(command.output().unwrap())
}

fn advise(words: &str, input: &[u8]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
    command.arg("advise").args(words.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.current_dir(env!("CARGO_TARGET_TMPDIR")).spawn().unwrap();
    // It stops reading an input that is too long.
    let _ = child.stdin.take().unwrap().write_all(input);
    outcome(child.wait_with_output().unwrap())
}

fn outcome(output: std::process::Output) -> Result<String, String> {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn empty_dir(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&dir);
    dir
}

#[test]
fn deal_and_perft_print_what_the_core_says() {
    let position = Deal { game: Game::DARWIN, seed: "123".parse().unwrap() }.position();
    assert_eq!(patience("deal darwin 123", None), Ok(format!("{position}\n")));
    assert_eq!(patience("perft darwin 123 3", None), Ok(format!("{}\n", position.perft(3))));
}

#[test]
fn solve_prints_a_verdict_for_each_seed_and_its_lines_win() {
    let output = patience("solve triangle-one-deck 5 20 --nodes 3000", None).unwrap();
    let mut verdicts = Vec::new();
    for (line, number) in output.lines().zip(5..) {
        let rest = line.strip_prefix(&format!("triangle-one-deck {number} ")).unwrap();
        let (verdict, moves) = rest.split_once(' ').unwrap_or((rest, ""));
        let moves: Vec<_> = parse_moves(moves).map(|(_, read)| read.unwrap()).collect();
        let deal = Deal { game: Game::TRIANGLE_ONE_DECK, seed: number.to_string().parse().unwrap() };
        assert_eq!(deal.position().after(&moves).unwrap().is_won(), verdict == "won");
        verdicts.push(verdict);
    }
    assert_eq!(verdicts.len(), 20);
    verdicts.sort_unstable();
    verdicts.dedup();
    assert_eq!(verdicts, ["lost", "unknown", "won"]);
    assert_eq!(patience("solve darwin 1 1 --ms 0", None).unwrap(), "darwin 1 unknown\n");
}

#[test]
fn solve_prints_the_same_on_any_number_of_threads() {
    let solve = |threads| patience(&format!("solve triangle-one-deck 5 150 --nodes 3000 --threads {threads}"), None);
    assert_eq!(solve(1).unwrap().lines().count(), 150);
    assert_eq!(solve(2), solve(1));
}

fn compare(words: &str, against: &Path) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
    outcome(command.arg("compare").args(words.split(' ')).arg("--against").arg(against).output().unwrap())
}

#[test]
fn compare_counts_each_solvers_verdicts_on_the_same_deals() {
    let itself = Path::new(env!("CARGO_BIN_EXE_patience"));
    let verdicts = patience("solve triangle-one-deck 5 12 --nodes 1000000", None).unwrap();
    let [won, lost] = [" won", " lost"].map(|verdict| verdicts.matches(verdict).count());
    assert!(won > 0 && lost > 0 && won + lost == 12, "{verdicts}");
    let expected = [
        "triangle-one-deck, 12 deals, 600000 ms against 0 ms",
        &format!("won {won} against 0 (only ours {won}, only theirs 0)"),
        &format!("lost {lost} against 0 (only ours {lost}, only theirs 0)"),
        "unknown 0 against 12 (only ours 0, only theirs 12)\n",
    ];
    assert_eq!(compare("triangle-one-deck 12 --first 5 --ms 600000 --their-ms 0", itself), Ok(expected.join("\n")));
    // It is not the program that reads positions.
    assert!(compare("triangle 3 --ms 0 --positions", itself).unwrap_err().contains("did not give a verdict for each"));
    assert!(compare("triangle 3 --ms 0", Path::new("nowhere")).unwrap_err().starts_with("error: nowhere: "));
}

#[cfg(unix)]
#[test]
fn compare_fails_if_a_deal_that_it_wins_is_called_lost() {
    use std::os::unix::fs::PermissionsExt;

    let liar = Path::new(env!("CARGO_TARGET_TMPDIR")).join("liar");
    fs::write(&liar, "#!/bin/sh\necho darwin-classic 1 lost\n").unwrap();
    fs::set_permissions(&liar, fs::Permissions::from_mode(0o755)).unwrap();
    let message = compare("darwin-classic 1 --first 1 --ms 600000", &liar).unwrap_err();
    assert!(message.contains("one solver won and the other lost darwin-classic 1"), "{message}");
}

#[test]
fn errors_name_their_cause() {
    for (words, cause) in [
        ("deal spider 1", "spider"),
        ("deal darwin 0", "at least 1 and has at most 21 digits"),
        ("deal darwin -4", "'-4'"),
        ("deal darwin 1000000000000000000000", "at least 1 and has at most 21 digits"),
        ("deal darwin a1001", "the arranged deals of darwin are a1 to a1000"),
        ("deal triangle a1", "triangle has no arranged deals"),
        ("play darwin a999 5 --ms 1", "there is no deal a1003"),
        ("play darwin 1 501 --listed --ms 1", "lists only 500"),
        ("play darwin 1 1", "--ms"),
        ("perft darwin 1 deep", "<DEPTH>"),
        ("solve darwin 1 1", "--ms"),
        ("solve darwin 1 1 --ms 1 --nodes 1", "cannot be used with"),
        ("solve darwin 999999999999999999999 2 --ms 1", "would pass the last seed"),
        ("prove-catalogue --dir nowhere", "in nowhere: triangle.index is missing"),
        ("make-catalogue --dir Cargo.toml/inside", "cannot write to Cargo.toml/inside"),
    ] {
        let message = patience(words, None).unwrap_err();
        assert!(message.starts_with("error: ") && message.contains(cause), "{words}: {message}");
    }
}

#[test]
fn catalogue_lists_seeds_with_grades() {
    let listed = patience("catalogue darwin", None).unwrap();
    let line = |entry: patience_catalogue::GradedSeed| format!("{} {}\n", entry.seed, entry.difficulty.name());
    assert_eq!(listed, patience_catalogue::entries(Game::DARWIN).map(line).collect::<String>());
}

#[test]
fn a_resumed_catalogue_equals_one_made_in_one_go() {
    let (resumed, whole) = (empty_dir("resumed"), empty_dir("whole"));
    patience("make-catalogue triangle-one-deck --count 40 --threads 1", Some(&resumed)).unwrap();
    for dir in [&resumed, &whole] {
        patience("make-catalogue triangle-one-deck --count 110 --threads 2", Some(dir)).unwrap();
    }
    for name in ["triangle-one-deck.index", "triangle-one-deck-00.bin", "triangle-one-deck-01.bin"] {
        assert_eq!(fs::read(resumed.join(name)).unwrap(), fs::read(whole.join(name)).unwrap());
    }
    assert!(patience("prove-catalogue triangle-one-deck", Some(&resumed)).unwrap().contains("proved 110 deals"));
}

#[test]
fn a_damaged_catalogue_fails_its_proof_and_is_not_overwritten() {
    let dir = empty_dir("damaged");
    patience("make-catalogue triangle-one-deck --count 3", Some(&dir)).unwrap();
    let path = dir.join("triangle-one-deck-00.bin");
    let mut bytes = fs::read(&path).unwrap();
    bytes[1..9].fill(0);
    fs::write(&path, &bytes).unwrap();
    assert!(patience("prove-catalogue triangle-one-deck", Some(&dir)).unwrap_err().contains("the stored line"));

    fs::write(&path, &bytes[..10]).unwrap();
    let message = patience("make-catalogue triangle-one-deck --count 5", Some(&dir)).unwrap_err();
    assert!(message.contains("triangle-one-deck-00.bin is missing or cut short"));
    assert_eq!(fs::read(&path).unwrap(), bytes[..10]);
}

#[test]
fn a_summary_of_no_deals_gives_no_share() {
    for words in ["solve darwin 1 0 --ms 1 --summary", "play darwin 1 0 --ms 1 --summary"] {
        let output = Command::new(env!("CARGO_BIN_EXE_patience")).args(words.split(' ')).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() && said.contains("won 0: no share") && !said.contains('%'), "{said}");
    }
}

#[test]
fn fit_rewrites_a_file_of_weights_that_it_can_read_again() {
    let (dir, shipped) = (empty_dir("fit"), include_str!("../../solver/weights/triangle-one-deck.txt"));
    fs::create_dir_all(&dir).unwrap();
    fs::write(dir.join("weights.txt"), shipped).unwrap();
    for _ in 0..2 {
        let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
        command.current_dir(&dir).args("fit triangle-one-deck weights.txt --rounds 1 --deals 20".split(' '));
        assert!(outcome(command.output().unwrap()).unwrap().starts_with("round 1: won "));
        assert_ne!(fs::read_to_string(dir.join("weights.txt")).unwrap(), shipped);
    }
}

#[test]
fn recover_counts_every_position() {
    let report = patience("recover triangle-one-deck 20 --nodes 100000", None).unwrap();
    let count = |line: &str| line.split([' ', ':']).nth(1).unwrap().parse::<usize>().unwrap();
    assert_eq!(report.lines().take(3).map(count).sum::<usize>(), 20);
}

#[test]
fn play_takes_arranged_deals_and_says_when_it_is_stuck() {
    let played = patience("play darwin a1 3 --ms 10 --no-clock", None).unwrap();
    assert_eq!(played.lines().filter_map(|line| line.split(' ').nth(1)).collect::<Vec<_>>(), ["a1", "a2", "a3"]);
    let listed = patience("catalogue darwin --fair", None).unwrap();
    assert!(listed.starts_with("a401 easy\na402 medium\n") && listed.ends_with("a1000 hard\n"));
    for ms in [0, 100] {
        assert!(patience(&format!("play darwin 1 1 --ms {ms}"), None).unwrap().starts_with("darwin 1 stuck "));
    }
}

#[test]
fn following_advise_plays_the_same_game_as_play() {
    let played = patience("play triangle-one-deck 3 1 --ms 100 --no-clock", None).unwrap();
    let mut position = Deal { game: Game::TRIANGLE_ONE_DECK, seed: "3".parse().unwrap() }.position();
    let mut advised = Vec::new();
    loop {
        let advice = advise("triangle-one-deck", position.to_string().as_bytes()).unwrap();
        let words: Vec<_> = advice.split_whitespace().map(String::from).collect();
        assert!(advice.lines().count() == 1 && (0.0..=1.0).contains(&words[0].parse::<f32>().unwrap()));
        if words.len() == 1 {
            break;
        }
        position = position.after(&words[1..].iter().map(|word| word.parse().unwrap()).collect::<Vec<_>>()).unwrap();
        advised.extend_from_slice(&words[1..]);
    }
    assert_eq!(advised, played.split_whitespace().skip(3).collect::<Vec<_>>());
}

#[test]
fn advise_reads_a_position_as_windows_saves_it_and_names_what_is_wrong() {
    let text = patience("deal triangle 1", None).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = advise("triangle --others", text.as_bytes()).unwrap();
    assert_eq!(clean.lines().count().to_string(), patience("perft triangle 1 1", None).unwrap().trim());
    for input in [windows.as_bytes(), &utf16, text.replace("TD", "10D").replace("TH", "10h").as_bytes()] {
        assert_eq!(advise("triangle --others", input).unwrap(), clean);
    }
    for (game, input, cause) in [
        ("triangle", "", "there is no line \"1:\""),
        ("triangle-one-deck", &text, "more copies of"),
        ("triangle", &text.replacen("TH", "1H", 1), "line 1: \"1H\" is not a card"),
        ("triangle", &"x".repeat(200_000), "over 100 kB"),
    ] {
        let message = advise(game, input.as_bytes()).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_resumed_fair_list_equals_one_made_in_one_go() {
    let (resumed, whole) = (empty_dir("fair-resumed"), empty_dir("fair-whole"));
    patience("make-catalogue triangle-one-deck --fair --count 3 --threads 2", Some(&whole)).unwrap();
    // As if stopped after the first two deals. An entry ends with a byte below 0x80.
    fs::create_dir_all(&resumed).unwrap();
    let [index, lines] = ["triangle-one-deck-fair.index", "triangle-one-deck-fair-00.bin"];
    let bytes = fs::read(whole.join(index)).unwrap();
    let second_end = (0..bytes.len()).filter(|&at| bytes[at] < 0x80).nth(1).unwrap();
    fs::write(resumed.join(index), &bytes[..=second_end]).unwrap();
    fs::copy(whole.join(lines), resumed.join(lines)).unwrap();
    let report = patience("make-catalogue triangle-one-deck --fair --count 3 --threads 1", Some(&resumed)).unwrap();
    assert_eq!(report, "triangle-one-deck: 9 deals (3 easy, 3 medium, 3 hard)\n");
    for name in [index, lines] {
        assert_eq!(fs::read(resumed.join(name)).unwrap(), fs::read(whole.join(name)).unwrap());
    }
}

#[test]
fn train_writes_the_same_model_on_any_number_of_threads_and_goes_on_from_its_checkpoint() {
    let train = |name: &str, threads: usize| {
        let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let mut command = Command::new(env!("CARGO_BIN_EXE_patience"));
        command
            .args(format!("train triangle-one-deck --rounds 2 --calibration-deals 5 --threads {threads}").split(' '));
        let report = outcome(command.arg("--dir").arg(&dir).arg("--checkpoints").arg(&dir).output().unwrap()).unwrap();
        (report.matches("round").count(), fs::read(dir.join("triangle-one-deck.bin")).unwrap())
    };
    let _ = ["train-1", "train-2"].map(empty_dir);
    let (rounds, model) = train("train-1", 1);
    assert_eq!(rounds, 2);
    assert!(train("train-2", 2) == (2, model.clone()) && train("train-1", 1) == (0, model));
}
