// The transport: the buttons, the scrubber, the step's number and the pace, and the keys that do the same.

import { closest, find, onAction, setText } from "../dom.js";
import { report, say } from "../notice.js";
import { grouped, readable, typedNumber } from "../numbers.js";
import { stepOut, stepOver, toDeadEnd, toLast, toNextPath, toPreviousPath } from "./jumps.js";

/** @import {Player} from "./player.js" */

const NOTCHES = 10_000n;
const FASTEST_GLIDING = 10;
/** @type {Record<string, string>} */
const KEYS = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  p: "previous-path",
  n: "next-path",
  d: "dead-end",
  o: "over",
  u: "out",
  "-": "slower",
  "+": "faster",
  "=": "faster",
};

export class Transport {
  /** @param {HTMLElement} root holds the transport, and any other buttons for it @param {Player} player */
  constructor(root, player) {
    this.root = root;
    this.player = player;
    this.scrubber = find(root, "[data-scrubber]", HTMLInputElement);
    this.number = find(root, "[data-step]", HTMLInputElement);
    this.speeds = find(root, "[data-speed]", HTMLSelectElement);
    /** @type {Record<string, () => unknown>} */
    this.actions = {
      play: () => (player.playing ? player.pause() : player.play()),
      back: () => player.stride(-1n),
      forward: () => player.stride(1n),
      first: () => player.go(0n),
      last: () => toLast(player),
      "previous-path": () => toPreviousPath(player),
      "next-path": () => toNextPath(player),
      "dead-end": () => this.#backtracks && toDeadEnd(player),
      over: () => this.#backtracks && stepOver(player),
      out: () => this.#backtracks && stepOut(player),
      slower: () => this.#changeSpeed(-1),
      faster: () => this.#changeSpeed(1),
    };
    this.#listen();
  }

  get #backtracks() {
    return this.player.traces[0].setting.algo === "backtrack";
  }

  #listen() {
    const { root, player } = this;
    const stride = find(root, "[data-stride]", HTMLSelectElement);
    const readPace = () =>
      Object.assign(player, { speed: Number(this.speeds.value), movesOnly: stride.value === "moves" });
    readPace(); // a browser may restore the choices on a reload
    onAction(root, this.actions);
    stride.addEventListener("change", readPace);
    this.speeds.addEventListener("change", readPace);
    this.scrubber.addEventListener("input", () =>
      player.go((BigInt(this.scrubber.value) * (player.horizon ?? 0n)) / BigInt(this.scrubber.max)),
    );
    this.number.addEventListener("focus", () => player.pause());
    this.number.addEventListener("change", () => this.#goToTyped());
    player.addEventListener("load", () => this.#loaded());
    player.addEventListener("change", () => this.#draw());
  }

  /** Act on a key, unless it belongs to the control that has the focus. @param {KeyboardEvent} event */
  press(event) {
    const action = this.actions[KEYS[event.key]];
    const owners = `input:not([type=range]), select, textarea, dialog${event.key === " " ? ", button, summary" : ""}`;
    if (
      !action ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      closest(event, owners)
    )
      return;
    event.preventDefault();
    action();
  }

  /** @param {number} by */
  #changeSpeed(by) {
    this.speeds.selectedIndex = Math.min(Math.max(this.speeds.selectedIndex + by, 0), this.speeds.length - 1);
    this.speeds.dispatchEvent(new Event("change"));
  }

  async #goToTyped() {
    const step = typedNumber(this.number.value);
    if (step === null && this.number.value.trim()) say("A step is a whole number, such as 1,000.");
    else await this.player.go(step);
  }

  /** Mark the finds above the scrubber; where there are too many, a dotted line stands for them. */
  async #loaded() {
    const [trace, other] = this.player.traces;
    const marks = find(this.root, "[data-finds]");
    marks.removeAttribute("d");
    for (const button of this.root.querySelectorAll("[data-do=dead-end], [data-do=over], [data-do=out]")) {
      button.toggleAttribute("disabled", !this.#backtracks);
    }
    if (other) return;
    try {
      await trace.counts;
      const { steps } = await trace.ask("api/finds");
      const horizon = trace.horizon ?? 1n;
      /** @type {number[]} */
      const places =
        steps?.map((/** @type {string} */ step) => Number((BigInt(step) * 1000n) / horizon)) ?? [];
      marks.setAttribute("d", steps ? places.map((x) => `M${x} 5h.01`).join("") : "M0 5h1000");
      marks.classList.toggle("dense", !steps);
    } catch (error) {
      report(error);
    }
  }

  #draw() {
    const { horizon, wanted, playing, speed, traces } = this.player;
    const endless = traces.some((trace) => trace.last === null);
    const total =
      horizon === null ? "of …" : endless ? `of the first ${grouped(horizon)}` : `of ${readable(horizon)}`;
    const notches = horizon === null ? 1n : horizon < NOTCHES ? horizon : NOTCHES;
    const written = wanted === null ? "" : grouped(wanted);
    setText(find(this.root, "[data-do=play]"), playing ? "Pause" : "Play");
    setText(find(this.root, "[data-total]"), total);
    this.scrubber.max = String(notches);
    this.scrubber.value = String(horizon ? ((wanted ?? 0n) * notches + horizon / 2n) / horizon : 0);
    this.scrubber.ariaValueText = `step ${written || 0} ${total}`;
    if (written !== this.number.defaultValue || document.activeElement !== this.number) {
      this.number.value = this.number.defaultValue = written;
    }
    this.number.style.setProperty(
      "--digits",
      String(Math.max(grouped(horizon ?? 0n).length, written.length, 3)),
    );
    this.root.style.setProperty("--glide", playing && speed > FASTEST_GLIDING ? "0ms" : null);
  }
}
