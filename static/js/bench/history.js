// An address that is also the browser's: each edit is an entry in the history, and stepping rewrites the entry.

import { Address } from "./address.js";

// Safari allows 100 writes to the history in 30 seconds.
const BURST = 30;
const REFILL_MS = 500;

export class BrowserAddress extends Address {
  #owedUntil = 0;
  #timer = 0;
  /** The index that undo and redo are heading for, while the browser is on its way. @type {number | null} */
  #target = null;

  /** @param {string} query */
  constructor(query) {
    super(query);
    this.index = history.state?.index ?? 0;
    this.top = history.state?.top ?? this.index;
    addEventListener("popstate", () => this.#popped());
    this.changed();
  }

  /** @returns {string} */
  get #url() {
    return `${location.pathname}${this.values.size > 0 ? `?${this}` : ""}`;
  }

  /** Browsers keep about 50 entries. Undo goes further, by rewriting the oldest. */
  get #oldestEntry() {
    return this.top - history.length + 1;
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#owedUntil = Math.max(this.#owedUntil, performance.now()) + REFILL_MS;
    if (this.#target === null) history.replaceState({ index: this.index, top: this.top }, "", this.#url);
  }

  /** @override @protected */
  changed() {
    super.changed();
    const wait = this.#owedUntil - BURST * REFILL_MS - performance.now();
    if (wait <= 0) this.#write();
    else this.#timer ||= setTimeout(() => this.#write(), Math.min(wait, REFILL_MS));
  }

  /** @override @param {string} query */
  visit(query) {
    if (this.#timer) this.#write();
    this.#target = null;
    history.pushState({ index: this.index + 1 }, "", `?${query}`);
    super.visit(query);
  }

  /** @override @param {number} by */
  travel(by) {
    const target = (this.#target ?? this.index) + by;
    if (target < 0 || target > this.top) return;
    if (this.#target !== null) this.#target = target;
    else if (Math.min(target, this.index) < this.#oldestEntry) super.travel(by);
    else {
      if (this.#timer) this.#write();
      this.#target = target;
      history.go(by);
    }
  }

  #popped() {
    const [index, target] = [history.state?.index ?? this.index, this.#target];
    this.#target = null;
    this.top = Math.max(this.top, index);
    this.arrive(index, location.search);
    for (let left = (target ?? index) - index; left !== 0; left -= Math.sign(left))
      this.travel(Math.sign(left));
  }
}
