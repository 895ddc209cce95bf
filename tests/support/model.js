// The rules once more, plainly, for the page to be compared with. A position maps pile names to cards.
import { patience } from "./games.js";

/** @typedef {Record<string, string[]>} Piles */

export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
/** @param {string | undefined} card */
const rank = (card) => (card ? "A23456789TJQK".indexOf(card[0]) + 1 : 0);
/** @param {string} suit */
const isRed = (suit) => "HD".includes(suit);

export class Model {
  /** @param {string} game @param {string} seed */
  constructor(game, seed) {
    this.game = game;
    this.seed = seed;
    this.darwin = game.startsWith("darwin");
    this.classic = game.endsWith("classic");
    this.decks = this.darwin ? 3 : game.endsWith("one-deck") ? 1 : 2;
    const rows = patience("deal", game, seed).split("\n").map((row) => row.split(/:? /));
    /** @type {Piles} */
    this.piles = Object.fromEntries(rows.map(([name, ...cards]) => [name.replace(":", ""), cards]));
    for (const pile of ["waste", ...[..."CSHD"].flatMap((suit) => this.foundations(suit))]) this.piles[pile] = [];
  }

  /** @param {string} suit */
  foundations(suit) {
    return Array.from({ length: this.decks }, (_, copy) => `f${"CSHD".indexOf(suit) * this.decks + copy + 1}`);
  }

  /** @param {string} card @param {string} parent */
  builds(card, parent) {
    return rank(card) + 1 === rank(parent) && (this.darwin ? card[1] === parent[1] : isRed(card[1]) !== isRed(parent[1]));
  }

  /** @param {string} card @param {string} column */
  fits(card, column) {
    const parent = this.piles[column].at(-1);
    if (parent) return this.builds(card, parent);
    return card[0] === "K" || (this.darwin && (!this.classic || this.piles.stock.length === 0));
  }

  /** @param {string} card */
  home(card) {
    return this.foundations(card[1]).find((pile) => this.piles[pile].length + 1 === rank(card));
  }

  legal() {
    const moves = this.piles.stock.length ? ["d"] : [];
    for (const [pile, cards] of Object.entries(this.piles)) {
      const isHome = pile.startsWith("f");
      if (pile === "stock" || (isHome && !this.classic)) continue;
      for (let count = 1; count <= cards.length; count++) {
        const at = cards.length - count;
        const lifts = this.darwin ? this.classic : count > 1 && this.builds(cards[at + 1], cards[at]);
        if (count > 1 && !(COLUMNS.includes(pile) && lifts)) break;
        const from = isHome ? cards[at] : pile.replace("waste", "w");
        if (count === 1 && !isHome && this.home(cards[at])) moves.push(`${from}-f`);
        const targets = COLUMNS.filter((to) => to !== pile && this.fits(cards[at], to));
        moves.push(...targets.map((to) => `${from}-${to}${count > 1 ? `x${count}` : ""}`));
      }
    }
    return moves;
  }

  /** The pile and index of the card that a move picks up, and the pile it goes to. @param {string} move */
  ends(move) {
    const [source, target, count = "1"] = move.split(/[-x]/);
    const taken = () => this.foundations(source[1]).findLast((pile) => this.piles[pile].at(-1) === source) ?? "";
    const from = source === "w" ? "waste" : COLUMNS.includes(source) ? source : taken();
    const index = this.piles[from].length - Number(count);
    return { from, index, to: target === "f" ? (this.home(this.piles[from][index]) ?? "") : target };
  }

  /** @param {string} move */
  play(move) {
    if (move === "d") {
      for (const pile of this.classic && !this.darwin ? COLUMNS : ["waste"]) this.piles[pile].push(...this.piles.stock.splice(0, 1));
    } else {
      const { from, index, to } = this.ends(move);
      this.piles[to].push(...this.piles[from].splice(index));
    }
    return this;
  }

  /** The face-up cards, as `Table.piles` gives them. */
  faceUp() {
    return Object.fromEntries(Object.entries(this.piles).filter(([pile, cards]) => pile !== "stock" && cards.length));
  }

  /** @param {import("./games.js").Line} line */
  static after({ game, seed, moves }, count = moves.length) {
    return moves.slice(0, count).reduce((model, move) => model.play(move), new Model(game, seed));
  }
}
