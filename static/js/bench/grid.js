// The grid of buttons over the figure. It shows an edit at once, until the server's figure catches up.

import { find, findAll } from "../dom.js";
import { cellOf, keyOf, same } from "../player/frame.js";

/** @import {Cell, Setting} from "../player/frame.js" */
/** @typedef {"start" | "goal"} End */

/** @type {End[]} */
const ENDS = ["start", "goal"];

export class Grid {
  /** @type {string[]} */
  rows = [];
  /** @type {Record<End, Cell>} */
  ends = { start: [0, 0], goal: [0, 0] };
  /** The cell that is the grid's one tab stop. @type {Cell} */
  stop = [0, 0];
  /** While set, choosing a cell calls this instead of editing. @type {((cell: Cell) => void) | null} */
  picker = null;
  /** Whether each cell painted since the server's last answer is a wall. @type {Map<number, boolean>} */
  #painted = new Map();

  /** @param {HTMLElement} board @param {(edit: string) => void} send */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    /** @type {HTMLElement} */
    this.element = board;
  }

  /** Agree with the server again. @param {Setting} setting */
  settle({ rows, start, goal }) {
    const [before, element] = [this.rows, find(this.board, "[role=grid]")];
    const stale = [...[...this.#painted.keys()].map(cellOf), this.ends.start, this.ends.goal, start, goal];
    Object.assign(this, { rows, ends: { start, goal } });
    this.#painted.clear();
    if (element !== this.element) {
      this.element = element;
      for (const button of findAll(element, "button")) button.tabIndex = -1;
      this.moveStop(this.clamp(this.stop));
    } else {
      for (const cell of [...stale, ...differences(before, rows)]) this.#show(cell);
    }
    this.board.dispatchEvent(new Event("settle"));
  }

  get size() {
    return `${this.rows.length}x${this.rows[0].length}`;
  }

  /** @param {Cell} cell @returns {HTMLElement | undefined} */
  button([row, column]) {
    return /** @type {HTMLElement | undefined} */ (this.element.children[row]?.children[column]);
  }

  /** @param {Cell} cell @returns {Cell} */
  clamp([row, column]) {
    return [
      Math.min(Math.max(row, 0), this.rows.length - 1),
      Math.min(Math.max(column, 0), this.rows[0].length - 1),
    ];
  }

  /** @param {Cell} cell */
  isWall(cell) {
    return this.#painted.get(keyOf(cell)) ?? this.rows[cell[0]][cell[1]] === "0";
  }

  /** The end on a cell; of two, the goal. @param {Cell} cell */
  endAt(cell) {
    return ENDS.findLast((end) => same(this.ends[end], cell));
  }

  /** @param {Cell} cell */
  moveStop(cell) {
    this.button(this.stop)?.setAttribute("tabindex", "-1");
    this.stop = cell;
    this.button(cell)?.setAttribute("tabindex", "0");
  }

  /** Show a cell as a wall or as open. @param {Cell} cell @param {boolean} wall */
  paint(cell, wall) {
    this.#painted.set(keyOf(cell), wall);
    this.#show(cell);
  }

  /** Show an end on a cell. @param {End} end @param {Cell} cell */
  place(end, cell) {
    const left = this.ends[end];
    this.ends[end] = cell;
    find(this.board, `[data-end=${end}]`).setAttribute("transform", `translate(${cell[1]} ${cell[0]})`);
    this.#show(left);
    this.#show(cell);
  }

  /** Paint cells, and send that as one edit. @param {Cell[]} cells @param {boolean} wall */
  commit(cells, wall) {
    for (const cell of cells) this.paint(cell, wall);
    if (cells.length > 0) this.send(`${wall ? "wall" : "open"}:${cells.join(";")}`);
  }

  /** What a deliberate click on a cell does. @param {Cell} cell */
  choose(cell) {
    if (this.picker) this.picker(cell);
    else this.commit([cell], !this.isWall(cell));
  }

  /** @param {Cell} cell */
  #show(cell) {
    const button = this.button(cell);
    if (!button) return;
    const words = [this.isWall(cell) ? "wall" : "open", ...ENDS.filter((end) => same(this.ends[end], cell))];
    button.ariaLabel = `${cell}: ${words.join(", ")}`;
    button.className = this.#painted.has(keyOf(cell)) ? `to-${words[0]}` : "";
  }
}

/** The cells in which two mazes of one size differ. @param {string[]} before @param {string[]} after @returns {Generator<Cell>} */
function* differences(before, after) {
  for (const [row, symbols] of after.entries()) {
    for (let column = 0; symbols !== before[row] && column < symbols.length; column++) {
      if (symbols[column] !== before[row][column]) yield [row, column];
    }
  }
}
