// The score of a prediction run. It is kept for the tab's life, so that a reload does not lose it.

import { grouped, plural } from "../numbers.js";
import { ifAllowed } from "../storage.js";

const KEY = "ratrace-score";

export class Score {
  right = 0;
  /** @type {string[]} */
  misses = [];
  /** Whether the decision at hand has had a wrong answer. */
  missed = false;
  finished = false;

  /** A run that was left at this step of this search carries on. @param {string} query @param {bigint} step */
  constructor(query, step) {
    this.query = query;
    this.from = this.step = String(step);
    const kept = ifAllowed(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
    if (kept?.query === query && kept.step === this.step) Object.assign(this, kept);
  }

  get asked() {
    return this.right + this.misses.length;
  }

  /** The run has come to its next decision, or to its end. @param {bigint} step @param {boolean} finished */
  reach(step, finished) {
    this.missed &&= this.step === String(step);
    Object.assign(this, { step: String(step), finished });
    this.#keep();
  }

  hit() {
    if (!this.missed) this.right++;
  }

  /** Only the first wrong answer to a decision counts. @param {string} reason */
  miss(reason) {
    if (!this.missed) this.misses.push(`Missed at step ${grouped(BigInt(this.step))}: ${reason}`);
    this.missed = true;
    this.#keep();
  }

  #keep() {
    ifAllowed(() => sessionStorage.setItem(KEY, JSON.stringify(this)));
  }

  /** @param {URL} link */
  summary(link) {
    const [from, to] = [this.from, this.step].map((step) => grouped(BigInt(step)));
    return [
      `Ratrace: ${this.right} of ${plural(this.asked, "prediction")} right first time`,
      `Steps ${from} to ${to}${this.finished ? ", the end of the search" : " (not finished)"}`,
      link,
      ...this.misses,
    ].join("\n");
  }
}
