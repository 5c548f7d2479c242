// A task: it is done once each of its conditions has held at some moment.

/**
 * @typedef {Record<string, unknown>} Facts what a figure shows just now
 * @typedef {Record<string, string | number | boolean | {least: number}>} Condition
 */

/** @param {Condition} condition @param {Facts} facts */
const holds = (condition, facts) =>
  Object.entries(condition).every(([name, wanted]) =>
    typeof wanted === "object" ? Number(facts[name]) >= wanted.least : facts[name] === wanted,
  );

export class Task {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {Condition[]} */
    this.unmet = JSON.parse(element.dataset.when ?? "");
  }

  /** Take note of a moment, and say whether the task is done by now. @param {Facts} facts */
  notice(facts) {
    this.unmet = this.unmet.filter((condition) => !holds(condition, facts));
    return this.unmet.length === 0;
  }
}
