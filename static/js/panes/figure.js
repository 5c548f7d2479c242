// The replay's two layers on the maze: the trail beneath the start and the goal, and the rat above them.

import { find, svg } from "../dom.js";
import { brief } from "../numbers.js";
import { alias, cellOf, innermost, isDeadEnd, MOVES, neighbour, routeOf } from "../player/frame.js";

/** @import {Cell, Setting, View} from "../player/frame.js" */

const BOARD_PIXELS = 470; // labels are sized for a board this wide, as in templates/board.html
/** @type {Record<string, number>} */
const ANGLES = { R: 0, D: 90, L: 180, U: 270 };
/** @type {Record<string, string>} */
const REASONS = {
  bound: "too long",
  overflow: "crash",
  index: "crash",
  circle: "in a circle",
  "boxed-in": "boxed in",
};

/** @param {HTMLElement} root @param {View | null} view */
export function drawFigure(root, view) {
  const [trail, top] = [find(root, "[data-layer=trail]"), find(root, "[data-layer=rat]")];
  if (!view) {
    trail.replaceChildren();
    top.replaceChildren();
    return;
  }
  const width = Number(find(root, ".figure").getAttribute("stroke-width"));
  trail.replaceChildren(...trailOf(view, width));
  if (!top.firstChild) top.append(svg("g", { class: "rat" }, svg("use", { href: "#rat" })), svg("g"));
  placeRat(find(top, ".rat"), view);
  top.lastElementChild?.replaceChildren(...remarks(view, width));
}

/** @param {Setting} setting */
const sideOf = ({ rows }) => Math.max(rows.length, rows[0].length);

/** In cells: on a big maze the rat outgrows its cell, to stay in sight. @param {Setting} setting */
const spriteSize = (setting) => Math.max(1, sideOf(setting) / 16);

/** @param {Cell} cell */
const centre = ([row, column]) => `${column + 0.5} ${row + 0.5}`;

/** A line through cells, broken where an index wraps to the far side. @param {Setting} setting @param {Cell[]} cells */
function lineThrough(setting, cells) {
  const real = cells.map((cell) => alias(setting, cell));
  /** @type {(cell: Cell, other?: Cell) => boolean} */
  const touch = (cell, other) => !!other && Math.abs(cell[0] - other[0]) + Math.abs(cell[1] - other[1]) === 1;
  return real
    .map((cell, at) => (touch(cell, real[at - 1]) ? `L${centre(cell)}` : `M${centre(cell)}h0`))
    .join("");
}

/** @param {View} view @param {number} width */
function trailOf({ setting, frame, event }, width) {
  const marks = [...frame.marks].sort((a, b) => a - b).map(cellOf);
  const route = lineThrough(
    setting,
    routeOf(frame).map(({ cell }) => cell),
  );
  const best = [setting.start];
  for (const move of frame.best ?? "") best.push(neighbour(best[best.length - 1], move));
  return [
    svg("path", {
      class: "marks",
      d: marks.map(([row, column]) => `M${column + 0.08} ${row + 0.08}h.84v.84h-.84z`).join(""),
    }),
    svg("path", {
      class: "queued",
      "stroke-width": width * 1.7,
      d: frame.queue.map(({ cell }) => `M${centre(cell)}h0`).join(""),
    }),
    svg("path", { class: "glow", "stroke-width": width * 2.4, d: event?.kind === "found" ? route : "" }),
    svg("path", { class: "line", d: route }),
    svg("path", {
      class: "best",
      "stroke-width": width * 0.6,
      "stroke-dasharray": `0 ${width * 1.3}`,
      d: frame.best ? lineThrough(setting, best) : "",
    }),
  ];
}

/** The rat faces the way it last went, or the move it is trying. @param {HTMLElement} rat @param {View} view */
function placeRat(rat, { setting, frame, event }) {
  const call = frame.stack.at(-1);
  const [row, column] = alias(setting, call?.cell ?? setting.start);
  const facing = event?.move ?? frame.heading ?? call?.move ?? "R";
  const size = spriteSize(setting) * 0.009;
  rat.style.translate = `${column + 0.5}px ${row + 0.5}px`;
  rat.firstElementChild?.setAttribute("transform", `scale(${size}) rotate(${ANGLES[facing]})`);
}

/** What to point out at this step: a refused move, a dead end or a find. @param {View} view @param {number} width */
function remarks(view, width) {
  const { setting, frame, event } = view;
  if (event?.kind === "found") {
    const text =
      setting.find === "all"
        ? `path ${brief(frame.paths)}`
        : setting.find === "first"
          ? "found"
          : "best so far";
    return [tag(setting, event.cell, -0.42 * spriteSize(setting), text, "good")];
  }
  if (!event?.why) return [];
  const reason = REASONS[event.why] ?? event.why;
  if (!event.move) return [tag(setting, event.cell, -0.42 * spriteSize(setting), reason)];
  const from = alias(setting, innermost(frame).cell);
  const [row, column] = neighbour(from, event.move, 0.5);
  const arm = Math.max(0.09, width * 0.6);
  const cross = `M${centre([row - arm, column - arm])}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  // The label keeps clear of the cross, and of the rat.
  const rise = MOVES[event.move][0] * (arm + 0.02) || -0.3 * spriteSize(setting);
  return [
    svg("path", { class: "refusal", "stroke-width": arm * 0.6, d: cross }),
    tag(setting, [row, column], rise, isDeadEnd(view) ? `${reason}: dead end` : reason),
  ];
}

/**
 * A label just above (or, if `offset` is positive, below) a point, kept within the board.
 * @type {(setting: Setting, point: Cell, offset: number, text: string, kind?: string) => SVGElement}
 */
function tag(setting, [row, column], offset, text, kind = "") {
  const scale = sideOf(setting) / BOARD_PIXELS;
  const width = text.length * 8 + 16;
  /** @type {(value: number, margin: number, size: number) => number} */
  const within = (value, margin, size) =>
    size < 2 * margin ? value : Math.min(Math.max(value, margin), size - margin);
  const x = within(column + 0.5, (width / 2 - 12) * scale, setting.rows[0].length);
  const y = within(row + 0.5 + offset + Math.sign(offset) * 14 * scale, -14 * scale, setting.rows.length);
  const box = svg("rect", { x: -width / 2, y: -11, width, height: 22, rx: 11 });
  const label = svg("g", { class: `tag ${kind}` }, box, svg("text", { dy: "0.35em" }, text));
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, label);
}
