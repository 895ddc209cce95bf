// Games and positions to test with.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @typedef {{game: string, seed: string, moves: string[]}} Line */

export const GAMES = ["triangle", "triangle-one-deck", "darwin", "triangle-classic", "darwin-classic"];
const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const PROGRAM = process.env.PATIENCE ?? `${ROOT}target/debug/patience`;

/** @param {string} path */
export const read = (path) => readFileSync(ROOT + path, "utf8");

/** Runs the command-line tool. @param {(string | number)[]} words */
export const patience = (...words) =>
  execFileSync(PROGRAM, words.map(String), { encoding: "utf8", maxBuffer: Infinity }).trim();

/** @param {string} game */
export const catalogue = (game) => patience("catalogue", game).split("\n").map((line) => line.split(/\s+/)[0]);

/** The level of each deal on the fair list. @param {string} game */
export const fairDeals = (game) => new Map(patience("catalogue", game, "--fair").split("\n").map((line) => /** @type {[string, string]} */ (line.split(" "))));

/** What the native fair player says of a deal. @param {string} game @param {string} seed */
export const advise = (game, seed) =>
  execFileSync(PROGRAM, ["advise", game], { encoding: "utf8", input: patience("deal", game, seed) }).trim();

/** Gives the page's worker a `player` of its own to call. @param {import("@playwright/test").Page} page @param {string} game */
export async function playerInWorker(page, game) {
  const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
  await worker.evaluate(`Promise.all([fetch("models/${game}.bin").then((file) => file.arrayBuffer()), started]).then(([model]) => {
    self.player = wasm_bindgen.FairPlayer.read("${game}", new Uint8Array(model));
  })`);
  return worker;
}

/** The native fair player's game, as the line before each decision and the plan that it made. @param {string} game @param {string} seed */
export function turns(game, seed) {
  const moves = patience("play", game, seed, 1, "--ms", 100, "--no-clock").split(" ").slice(3);
  const starts = [0, ...moves.flatMap((move, index) => (move === "d" ? [index + 1] : []))];
  return starts.map((start, turn) => ({ line: { game, seed, moves: moves.slice(0, start) }, plan: moves.slice(start, starts[turn + 1]) }));
}

/** A line from an independent solver. @param {string} game @returns {Line} */
export function winning(game) {
  const lines = read("crates/core/tests/data/winning-lines.txt").trim().split("\n").map((line) => line.split(" "));
  const [, seed, , ...moves] = lines.filter((words) => words[0] === game).sort((a, b) => a.length - b.length)[0];
  return { game, seed, moves };
}

/** @param {string} name */
export function position(name) {
  const found = JSON.parse(read("tests/fixtures/positions.json"))[name];
  return { ...found, moves: found.moves.split(" ") };
}

/** The address of a line's position after `count` moves; a negative count is from the end. @param {Line} line */
export const link = ({ game, seed, moves }, count = moves.length) =>
  `?game=${game}&seed=${seed}${count ? `#moves=${moves.slice(0, count).join(".")}` : ""}`;

/** Seeded choice. @param {number} state */
export function chance(state) {
  /** @type {<T>(items: T[]) => T} */
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}
