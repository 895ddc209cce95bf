// A player's past, as an export to import: quicker than playing it.
import { fairDeals, patience, read } from "./games.js";

/** @typedef {{game: string, seed: string, seconds?: number, moves?: number, hints?: number, day?: string, openStock?: boolean, puzzleSolved?: string}} Past */

const NO_HELP = { hints: 0, ways_back: 0, watched: 0, borrowed: 0, unspecified: 0 };
const LONG_AGO = 1_700_000_000_000;

/** Oldest first. A game without `seconds` was given up. `nearlyWon` lacks only its last move, after a minute of play.
 * @param {Past[]} past @param {import("./games.js").Line} [nearlyWon] */
export function exportOf(past, nearlyWon) {
  const games = [...past, ...(nearlyWon ? [{ game: nearlyWon.game, seed: nearlyWon.seed }] : [])].map((/** @type {Past} */ { game, seed, seconds, moves = 500, hints = 0, day, openStock = false, puzzleSolved }, place) => {
    const at = LONG_AGO + place;
    const help = { ...NO_HELP, hints };
    const wins = seconds ? [{ at, ms: seconds * 1000, moves, help, finished: true }] : [];
    const days = day ? [Date.parse(day) / 86_400_000] : [];
    const flags = { given_up: !seconds, given_up_at: at, removed: false, removed_at: 0, open_stock: openStock };
    const puzzle = puzzleSolved && { started: null, given_up: false, puzzle_solved: Date.parse(puzzleSolved) };
    return { deal: { game, seed }, pack: "", lines: [], sittings: [], started: at, wins, days, ...flags, ...puzzle };
  });
  if (nearlyWon) {
    const steps = nearlyWon.moves.slice(0, -1);
    const line = { sitting: 1, first_edit: 1, edit: 1, at: LONG_AGO, steps: steps.join(" "), played: steps.length, restarted: false };
    Object.assign(games[past.length], { lines: [line], sittings: [{ id: 1, edits: 1, ms: 60_000, help: NO_HELP }], given_up: false });
  }
  const { profile } = JSON.parse(read("tests/fixtures/export-v2.json"));
  // The usual settings leave the page's as they are.
  const unchanged = { ...profile, level: "easy", on: ["autoplay", "indicator", "clock", "shortcuts"], settings_at: 0, tips_at: 0, unfinished: null, unfinished_at: 0, rule_sets: [], latest: 0 };
  return JSON.stringify({ version: 2, profile: unchanged, games, set_aside: [] });
}

/** The seeds of one level. @param {string} game @param {string} level */
export const seedsAt = (game, level) => [...fairDeals(game)].filter(([, grade]) => grade === level).map(([seed]) => seed);

/** The fair player's win of one of these deals. @param {string} game @param {string[]} seeds */
export function wonLine(game, seeds) {
  for (const seed of seeds) {
    const [, , result, ...moves] = patience("play", game, seed, 1, "--ms", 20, "--no-clock").split(" ");
    if (result === "won") return { game, seed, moves };
  }
  throw new Error("The fair player wins none of them");
}

const THEMES = ["drawing", "holding-back", "empty-columns", "burying", "rivals", "planning"];

/**
 * A game in format 3 that has had its review, which found a mistake at each of its first `mistakes` moves.
 * @param {import("./games.js").Line} line
 * @param {{at: number, day: number, accuracy: number, won: boolean, mistakes: number}} result
 */
export function reviewed({ game, seed, moves }, { at, day, accuracy, won, mistakes }) {
  const [id, ms, unset] = [{ sitting: 1, first_edit: 1 }, 900_000, { value: null, at: 0 }];
  const scope = { try: 0, end: won ? "won" : "open", at, day, moves: moves.length };
  const mistake = (/** @type {number} */ after) => ({
    at, setup: moves.slice(0, after).join(" "), made: "d", better: moves.slice(after, after + 4).join(" "),
    theme: THEMES[(at + after) % THEMES.length], is_blunder: false, chances: [80, 70 - (at % 19)], cards_lost: null,
  });
  return {
    deal: `${game}/${seed}`,
    pack: "",
    lines: [{ id, edit: 1, at, day, steps: moves.join(" "), played: moves.length, try: 0, restarted: false, undone_restart: null, first_choices: {} }],
    on_table: unset,
    sittings: [{ id: 1, try: 0, edits: 1, ms, help: NO_HELP }],
    started: { at, level: "any" },
    wins: won ? [{ at, finished: true, ms, moves: moves.length, help: NO_HELP, open_stock: false, try: 0, rematch: false }] : [],
    days: [],
    given_up: won ? unset : { value: { open_stock: false }, at },
    removed: { value: false, at: 0 },
    reset: unset,
    open_stock: false,
    known_win: { value: "", at: 0 },
    to_beat: unset,
    puzzle: { moves: { value: ["", 0], at: 0 }, solved: null, days: [], days_won: [] },
    coaching: {
      assessments: [{ scope, accuracy, luck: 0, chosen: moves.length, hinted: 0 }],
      mistakes: Object.fromEntries(Array.from({ length: mistakes }, (_, after) => [after, mistake(after)])),
      drills: {},
    },
  };
}

/** An export of such games, which changes no setting. @param {unknown[]} games */
export function exportOfReviewed(games) {
  const profile = { settings: {}, tips_seen: { value: 0, at: 0 }, introduced: [], unfinished: { value: null, at: 0 }, current: {}, offered_backup: false, latest: 0 };
  return JSON.stringify({ version: 3, profile, games, set_aside: [] });
}
