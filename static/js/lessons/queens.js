// N-queens by hand. The learner does the searching; this keeps the rules and says where they stand.

import { find, findAll, setText, svg } from "../dom.js";

/** @import {Facts} from "./task.js" */

const CROWN = "M4 15L2.5 6l4.5 4 3-6 3 6 4.5-4L16 15zM4 17.5h12";
const CROSS = "M8.5 8.5l3 3M11.5 8.5l-3 3";

export class Queens {
  /** The column of the queen in each row so far. @type {number[]} */
  placed = [];

  /** @param {HTMLElement} figure @param {(facts: Facts) => void} tell */
  constructor(figure, tell) {
    this.figure = figure;
    this.size = Number(figure.dataset.queens);
    this.squares = findAll(figure, "[data-square]");
    for (const [index, square] of this.squares.entries()) {
      square.addEventListener("click", () => {
        this.#show(this.#choose(Math.floor(index / this.size), index % this.size));
        tell({ queens: this.placed.length });
      });
    }
    this.#show("");
  }

  /** @param {number} row @param {number} column */
  #attacked(row, column) {
    return this.placed.some(
      (c, r) => r === row || c === column || Math.abs(c - column) === Math.abs(r - row),
    );
  }

  /** Place or take back a queen if the rules allow it, and say what happened. @param {number} row @param {number} column */
  #choose(row, column) {
    const { placed } = this;
    if (placed[row] === column) {
      if (row < placed.length - 1) return "Undo the latest choice first.";
      placed.pop();
      return `Taken back from (${row}, ${column}).`;
    }
    if (this.#attacked(row, column)) return `(${row}, ${column}) is under attack.`;
    if (row > placed.length) return "Fill the rows from the top.";
    placed.push(column);
    return "";
  }

  #whatNext() {
    const row = this.placed.length;
    if (row === this.size) return `Solved: the columns are ${this.placed.join(", ")}.`;
    const stuck = Array.from({ length: this.size }).every((_, column) => this.#attacked(row, column));
    return stuck
      ? `Row ${row} has no safe square: a dead end. Take back the last queen.`
      : `Row ${row} is next.`;
  }

  /** @param {string} news */
  #show(news) {
    for (const [index, square] of this.squares.entries()) {
      const [row, column] = [Math.floor(index / this.size), index % this.size];
      const state = this.placed[row] === column ? "queen" : this.#attacked(row, column) ? "attacked" : "safe";
      const d = { queen: CROWN, attacked: CROSS, safe: null }[state];
      square.className = state;
      square.ariaLabel = `${row},${column}: ${state}`;
      square.replaceChildren(svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d })));
    }
    setText(find(this.figure, "[data-verdict]"), `${news} ${this.#whatNext()}`.trim());
  }
}
