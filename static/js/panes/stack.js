// The stack pane: a row for each call, innermost first. Searches with a queue show that instead.

import { find, html, setText } from "../dom.js";
import { grouped } from "../numbers.js";
import { MOVE_NAMES, movesOf, named, usesQueue } from "../player/frame.js";

/** @import {Call, View} from "../player/frame.js" */

const MOST_ROWS = 24;
const LONGEST_ROUTE = 9;

/** @type {import("./index.js").Pane} */
export function stackPane(pane) {
  const body = find(pane, ".pane-body");
  return (view, { setting }) => {
    const kind = usesQueue(setting) ? QUEUE : setting.algo === "backtrack" ? STACK : ROUTE;
    const rows = view ? kind.rows(view) : [];
    const hidden = view ? (kind === QUEUE ? view.frame.queue : view.frame.stack).length - rows.length : 0;
    if (hidden > 0) rows.push(html("li", { class: "more" }, `… and ${grouped(hidden)} more`));
    setText(find(pane, "[data-title]"), kind.title);
    body.replaceChildren(
      rows.length > 0
        ? html("ol", { class: "calls" }, ...rows)
        : html("p", { class: "hint" }, view ? "Empty." : kind.hint),
    );
    return undefined;
  };
}

const STACK = {
  title: "Call stack",
  hint: "Each call will stand here with its cell, its route, and the moves it has tried.",
  /** @param {View} view */
  rows: (view) => callRows(view, (call, waiting) => movesTried(view.setting.moves, call, waiting)),
};

const ROUTE = {
  title: "Route",
  hint: "A wall follower needs no stack. This is its walk with the loops dropped.",
  /** @param {View} view */
  rows: (view) =>
    callRows(view, (_call, waiting) =>
      waiting ? null : html("span", {}, `facing ${MOVE_NAMES[view.frame.heading ?? ""]}`),
    ),
};

const QUEUE = {
  title: "Queue",
  hint: "The cells waiting their turn will stand here, the next one first.",
  /** @param {View} view */
  rows: ({ setting, frame }) =>
    frame.queue.slice(0, MOST_ROWS).map(({ cell, rank, estimate }, place) => {
      const cost = setting.algo === "astar" ? `${rank - estimate} + ${estimate} = ${rank}` : `${rank} away`;
      const parts = [
        html("b", {}, named(cell)),
        html("span", { class: "route" }, cost),
        place === 0 && html("span", {}, "next"),
      ];
      return html("li", { "aria-current": place === 0 && "true" }, ...parts);
    }),
};

/** @param {View} view @param {(call: Call, waiting: boolean) => HTMLElement | null} detail */
function callRows({ frame }, detail) {
  const moves = movesOf(frame);
  return frame.stack
    .slice(-MOST_ROWS)
    .reverse()
    .map((call, below) => {
      const length = moves.length - below;
      const route =
        (length > LONGEST_ROUTE ? "…" : "") + moves.slice(Math.max(length - LONGEST_ROUTE, 0), length);
      const parts = [
        html("b", {}, named(call.cell)),
        html("span", { class: "route" }, route || "start"),
        detail(call, below > 0),
      ];
      return html("li", { "aria-current": below === 0 && "true" }, ...parts);
    });
}

/** Tried moves are struck out, the one in progress is underlined and the next is boxed. @type {(moves: string, call: Call, waiting: boolean) => HTMLElement} */
function movesTried(moves, { tried, phase }, waiting) {
  if (phase === "leaving" && tried === 0) return html("span", {}, "goal");
  const letters = [...moves].map((move, at) => {
    if (at < tried) return html("s", { class: waiting && at === tried - 1 && "running" }, move);
    return html("span", { class: at === tried ? "next-move" : "untried" }, move);
  });
  const said = `tried ${[...moves.slice(0, tried)].map((move) => MOVE_NAMES[move]).join(", ") || "none"}; next ${MOVE_NAMES[moves[tried]] ?? "none"}`;
  return html("span", { role: "img", "aria-label": said, title: said }, ...letters);
}
