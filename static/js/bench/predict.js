// Predict mode: the replay stops at each decision and asks. Sends "predicted" from the bench when it is over.

import { closest, find, onAction, setText } from "../dom.js";
import { urlOf, withValues } from "../net.js";
import { copy, report } from "../notice.js";
import { alias, innermost, MOVE_NAMES, named, neighbour, same } from "../player/frame.js";
import { sentenceFor } from "../player/sentences.js";
import { decisionAt, moveTo, whyNot } from "./decision.js";
import { ARROWS } from "./keyboard.js";
import { Score } from "./score.js";

/** @import {Cell, View} from "../player/frame.js" */
/** @import {Bench} from "./bench.js" */
/** @import {Decision} from "./decision.js" */

export class Prediction {
  /** @type {Decision | null} */
  #decision = null;
  /** Whether the learner has said "it backs up", and now has to say which call resumes. */
  #backingUp = false;
  #score = new Score("", 0n);

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    bench.addEventListener("settle", () => this.begin());
    // Ahead of the grid, whose own use of the arrows is for editing.
    bench.root.addEventListener("keydown", (event) => this.active && this.press(event), { capture: true });
    onAction(bench.root, {
      "back-up": () => this.#backUp(),
      restart: () => this.begin(0n),
      "copy-score": () => copy(this.#summary(), "Copied your summary."),
    });
  }

  get active() {
    return this.bench.root.dataset.mode === "predict";
  }

  /** Begin asking, or stop, as the bench's mode says. @param {bigint} [from] */
  begin(from = this.bench.player.wanted ?? 0n) {
    const { root, grid, replay, setting, address } = this.bench;
    if (setting.algo !== "backtrack") root.dataset.mode = "replay";
    address.set("mode", this.active ? "predict" : null);
    root.toggleAttribute("data-picking", this.active);
    find(root, ".options").inert = this.active;
    grid.picker = this.active ? (cell) => this.#chooseCell(cell) : null;
    this.#decision = null;
    this.#score = new Score(setting.query, from);
    replay.prompt = this.active ? "" : null;
    replay.draw();
    if (this.active && ["paths", "tree"].includes(root.dataset.tab ?? "")) this.bench.showTab("stack");
    if (this.active) this.#askFrom(from, "").catch(report);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const ours = event.key in ARROWS || event.key === "Backspace";
    if (
      !ours ||
      event.defaultPrevented ||
      event.altKey ||
      event.metaKey ||
      closest(event, "input, select, textarea, dialog")
    )
      return;
    event.preventDefault();
    if (event.key === "Backspace") this.#backUp();
    else
      this.#answer((view) =>
        this.#judge(
          view,
          ARROWS[event.key],
          alias(view.setting, neighbour(innermost(view.frame).cell, ARROWS[event.key])),
        ),
      );
  }

  /** @param {bigint} from @param {string} praise */
  async #askFrom(from, praise) {
    const { player, root } = this.bench;
    const [score, [trace]] = [this.#score, player.traces];
    this.#decision = null;
    const decision = await decisionAt(trace, from);
    if (this.#score !== score) return;
    await player.go(decision?.step ?? trace.last);
    const view = player.view;
    if (this.#score !== score || !view) return;
    [this.#decision, this.#backingUp] = [decision, false];
    score.reach(view.frame.step, !decision);
    if (!decision) {
      this.#say(`${praise} ${sentenceFor(view)}`);
      root.dispatchEvent(new Event("predicted", { bubbles: true }));
      return;
    }
    const where = view.event?.kind === "found" ? "has found the cheese at" : "is on";
    const order = [...view.setting.moves].map((move) => MOVE_NAMES[move]).join(", ");
    const help = score.asked === 0 ? ` It tries ${order}. Click a cell or press an arrow key.` : "";
    this.#say(
      `${praise} The rat ${where} ${named(innermost(view.frame).cell)}. Where does it go next, or does it back up?${help}`,
    );
  }

  /** @param {(view: View, decision: Decision) => void} judge */
  #answer(judge) {
    const view = this.bench.player.view;
    if (this.#decision && view) judge(view, this.#decision);
  }

  /** @param {Cell} cell */
  #chooseCell(cell) {
    this.#answer((view) => {
      const move = moveTo(view, cell);
      if (move || this.#backingUp) this.#judge(view, move ?? "", cell);
      else
        this.#say(
          `The rat moves one cell at a time. Choose a neighbour of ${named(innermost(view.frame).cell)}, or say that it backs up.`,
        );
    });
  }

  #backUp() {
    this.#answer((view, decision) => {
      if (decision.outcome.kind !== "return") return this.#wrong(whyNot(view, decision, null));
      if (view.frame.stack.length === 1) return this.#right(decision, "Correct.");
      this.#backingUp = true;
      this.#say("Yes, it backs up. Which call resumes? Choose its cell.");
    });
  }

  /** Choosing the caller's cell says both that the rat backs up and which call resumes. @param {View} view @param {string} move @param {Cell} cell */
  #judge(view, move, cell) {
    const decision = /** @type {Decision} */ (this.#decision);
    const { outcome } = decision;
    const caller = view.frame.stack.at(-2);
    const toCaller = caller !== undefined && same(alias(view.setting, caller.cell), cell);
    if (outcome.kind === "return" && toCaller)
      this.#right(decision, `Correct: the call for ${named(caller.cell)} resumes.`);
    else if (outcome.kind !== "return" && outcome.move === move)
      this.#right(decision, `Correct: ${MOVE_NAMES[move]}.`);
    else if (this.#backingUp)
      this.#wrong("A call returns to the call that made it: the cell that the rat came from.");
    else if (toCaller && !view.setting.bug) this.#wrong(whyNot(view, decision, null));
    else this.#wrong(whyNot(view, decision, move));
  }

  /** @param {Decision} decision @param {string} praise */
  #right({ outcomeStep }, praise) {
    this.#score.hit();
    this.#askFrom(outcomeStep, praise).catch(report);
  }

  /** @param {string} reason */
  #wrong(reason) {
    this.#score.miss(reason);
    this.#say(`Not quite. ${reason} Try again.`);
  }

  /** @param {string} text */
  #say(text) {
    const { replay, root } = this.bench;
    replay.prompt = text.trim();
    replay.draw();
    setText(find(root, "[data-score]"), `${this.#score.right} of ${this.#score.asked} right first time`);
  }

  #summary() {
    const query = withValues(this.bench.setting.query, { mode: "predict" });
    return this.#score.summary(new URL(urlOf("", query), location.href));
  }
}
