// The player: which step is showing, and playing on from it. It drives one trace, or several side by side.

import { Refusal } from "../net.js";
import { report } from "../notice.js";

/** @import {Trace} from "./trace.js" */

const MOVING = new Set(["call", "return", "found", "crash", "dequeue", "empty", "walk", "give-up"]);
const LONGEST_FRAME_MS = 100;
const FIND_PAUSE_MS = 700;
const FASTEST_WITH_PAUSES = 30;

/** @param {bigint[]} steps */
const largest = (steps) => steps.toSorted((a, b) => Number(b - a))[0];

/** Sends "change" when there is something new to show, and "load" when it has been given new traces. */
export class Player extends EventTarget {
  /** @type {Trace[]} */
  traces = [];
  /** The step on show; null is the solved view. @type {bigint | null} */
  step = null;
  /** The step asked for last, whose page may still be on its way. @type {bigint | null} */
  wanted = null;
  playing = false;
  speed = 4;
  movesOnly = false;
  /** Counts the commands, so that a slow one can see that it has been overtaken. */
  turn = 0;
  /** @type {Trace[] | null} the traces that a page is being fetched for */
  #fetching = null;
  #animation = 0;

  /** @param {Trace[]} traces @param {bigint | null} step */
  load(traces, step) {
    this.pause();
    this.traces = traces;
    this.step = null;
    this.dispatchEvent(new Event("load"));
    const refresh = () => this.traces === traces && this.#changed();
    for (const trace of traces) {
      trace.counts.then(refresh, report);
      if (step === null) trace.load(0n).then(refresh, report);
    }
    this.go(step);
  }

  get horizon() {
    const horizons = this.traces.map((trace) => trace.horizon);
    return horizons.length > 0 && horizons.every((step) => step !== null) ? largest(horizons) : null;
  }

  get atEnd() {
    return this.step !== null && this.horizon !== null && this.step >= this.horizon;
  }

  /** The moment that the first trace is at. */
  get view() {
    return this.step !== null && this.traces[0].has(this.step) ? this.traces[0].view(this.step) : null;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** Stop, and show a step. @param {bigint | null} step */
  go(step) {
    this.pause();
    return this.#show(step !== null && step < 0n ? 0n : step);
  }

  /** One page is fetched at a time, and then the one for whichever step is wanted by now. @param {bigint | null} step */
  async #show(step) {
    this.wanted = step;
    const traces = this.traces;
    while (this.wanted !== null && !this.#has(this.wanted)) {
      if (this.#fetching === traces) return this.#changed();
      await this.#fetch(this.wanted);
      if (this.traces !== traces || traces[0].signal.aborted) return;
    }
    const { wanted } = this;
    this.step = wanted === null ? null : largest(traces.map((trace) => trace.clamp(wanted)));
    this.wanted = this.step;
    this.#changed();
  }

  /** @param {bigint} step */
  #has(step) {
    return this.traces.every((trace) => trace.has(step));
  }

  /** A step out of the server's reach gives way to the furthest one in reach. @param {bigint} step */
  async #fetch(step) {
    const traces = this.traces;
    this.#fetching = traces;
    this.#changed();
    try {
      await Promise.all(traces.map((trace) => trace.load(step)));
    } catch (error) {
      report(error);
      const reach = BigInt(traces[0].setting.replaySteps);
      if (error instanceof Refusal && this.wanted === step) this.wanted = step > reach ? reach : null;
    } finally {
      if (this.#fetching === traces) this.#fetching = null;
    }
  }

  /** The next step to stop at in a direction, as far as the pages here can tell. @param {bigint} from @param {bigint} by */
  #nextStop(from, by) {
    let step = from + by;
    /** @param {Trace} trace */
    const isStill = (trace) =>
      step > trace.clamp(step) || (step !== trace.last && !MOVING.has(trace.event(step)?.kind ?? "call"));
    while (this.movesOnly && step > 0n && step < (this.horizon ?? step + 1n) && this.traces.every(isStill))
      step += by;
    return step;
  }

  /** One step forward (1n) or back (-1n). @param {bigint} by */
  async stride(by) {
    if (by > 0n && this.atEnd && this.wanted === this.step) return this.pause();
    const step = this.#nextStop(this.wanted ?? 0n, by);
    await this.go(step);
    // A page that had to be fetched may open on a check.
    if (this.step === step && this.#nextStop(step - by, by) !== step) await this.stride(by);
  }

  pause() {
    this.turn++;
    cancelAnimationFrame(this.#animation);
    if (!this.playing) return;
    this.playing = false;
    this.#changed();
  }

  play() {
    if (this.traces.length === 0 || this.traces[0].signal.aborted) return;
    this.go(this.wanted === null || this.atEnd ? 0n : this.wanted);
    this.playing = true;
    let [owed, then] = [1, performance.now()];
    /** @param {number} now */
    const tick = (now) => {
      const slice = (Math.min(Math.max(now - then, 0), LONGEST_FRAME_MS) * this.speed) / 1000;
      owed = Math.min(owed + slice, 1 + (this.speed * LONGEST_FRAME_MS) / 1000);
      then = now;
      this.#animation = requestAnimationFrame(tick);
      if (this.step !== null && this.step === this.wanted && owed >= 1)
        owed -= this.#advance(this.step, Math.floor(owed));
      if (this.atEnd) this.pause();
    };
    this.#animation = requestAnimationFrame(tick);
    this.#changed();
  }

  /**
   * Take up to so many strides, but land on the last find among them so that it is seen.
   * @param {bigint} from
   * @param {number} strides
   * @returns {number} the strides used, counting any rest at a find
   */
  #advance(from, strides) {
    const horizon = this.horizon;
    let [step, used] = [from, 0];
    let find = null;
    while (used < strides && step !== horizon && (used === 0 || this.#has(step))) {
      step = this.#nextStop(step, 1n);
      used++;
      if (this.traces.some((trace) => trace.event(step)?.kind === "found")) find = { step, used };
    }
    this.#show(find?.step ?? step);
    for (const trace of this.traces) trace.load(step + trace.pageSize).catch(() => {}); // ahead of need
    const rest = find && this.speed <= FASTEST_WITH_PAUSES ? (FIND_PAUSE_MS * this.speed) / 1000 : 0;
    return (find?.used ?? used) + rest;
  }
}
