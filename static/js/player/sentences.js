// One plain sentence for each step.

import { grouped, plural, readable } from "../numbers.js";
import { alias, innermost, isDeadEnd, keyOf, MOVE_NAMES, movesOf, named, same, usesQueue } from "./frame.js";

/** @import {Step, View} from "./frame.js" */
/** @typedef {(view: View, event: Step) => string} Sentence */

const LONGEST_PATH = 30;

/** @param {View} view */
export function sentenceFor(view) {
  const { event, setting } = view;
  if (event) return SENTENCES[event.kind](view, event);
  return `The rat waits at ${named(setting.start)}. The cheese is at ${named(setting.goal)}.`;
}

/** What a cell is that the rat may not enter. @param {View} view @param {string | undefined} why */
export function obstacle({ setting, frame }, why) {
  if (why === "outside") return "outside the maze";
  if (why === "wall") return "a wall";
  if (why === "pruned") return "pruned: the goal cannot be reached from there";
  if (why === "bound")
    return `cut: that route could not beat the best so far, ${plural(frame.best?.length ?? 0, "move")}`;
  if (usesQueue(setting)) return "already reached by a way as short";
  return setting.bug ? "marked as visited" : "already on this path";
}

/** @param {View} view */
function whatNext(view) {
  const { setting, frame } = view;
  if (frame.heading) return "";
  const move = setting.moves[innermost(frame).tried];
  if (move) return `Try ${MOVE_NAMES[move]} next.`;
  return isDeadEnd(view) ? "No move is left: a dead end." : "No move is left to try.";
}

/** @param {View} view */
function pathFound({ frame }) {
  const path = movesOf(frame);
  if (path === "") return "the empty path, as the start is the goal";
  return path.length <= LONGEST_PATH
    ? `${path}, ${plural(path.length, "move")}`
    : plural(path.length, "move");
}

/** @type {Record<string, Sentence>} */
const SENTENCES = {
  call({ setting }, { cell, move }) {
    if (!move) return `The first call puts the rat on the start, ${named(cell)}.`;
    const real = alias(setting, cell);
    if (!same(real, cell))
      return `${MOVE_NAMES[move]} is ${named(cell)}. Python wraps that round to ${named(real)}, and the rat goes.`;
    if (setting.rows[cell[0]][cell[1]] === "0")
      return `${named(cell)} is a wall, but the goal is tested first, so the rat goes in.`;
    return `${MOVE_NAMES[move]} to ${named(cell)} is free, so a new call takes the rat there.`;
  },
  mark: (view, { cell }) =>
    `Mark ${named(cell)} as visited, so that this path cannot come back to it. ${whatNext(view)}`,
  reject(view, { cell, move, why }) {
    if (!move) return `The start, ${named(cell)}, is a wall, so the search never begins.`;
    const from = named(innermost(view.frame).cell);
    const side = { D: "Below", U: "Above" }[move] ?? `${MOVE_NAMES[move]} of`;
    return `${side} ${from} is ${named(cell)}, ${obstacle(view, why)}. ${whatNext(view)}`;
  },
  found(view) {
    const { setting, frame } = view;
    if (setting.find === "shortest") return `The cheese! The best so far: ${pathFound(view)}.`;
    if (setting.find === "first")
      return `The cheese! One path is enough, so the search stops: ${pathFound(view)}.`;
    return `The cheese! Path ${grouped(frame.paths)}: ${pathFound(view)}.`;
  },
  unmark: (_view, { cell }) =>
    `Every move from ${named(cell)} has been tried. Unmark it, so that other paths may use it.`,
  return(view, { cell }) {
    const { setting, frame } = view;
    if (frame.stack.length > 0) {
      const left =
        frame.marks.has(keyOf(alias(setting, cell))) && setting.bug === "no-unmark"
          ? ", leaving its mark"
          : "";
      return `The call for ${named(cell)} returns${left}, and the call for ${named(innermost(frame).cell)} resumes. ${whatNext(view)}`;
    }
    const answer =
      frame.best === null
        ? `${readable(frame.paths)} found`
        : `the shortest has ${plural(frame.best.length, "move")}`;
    return `The first call returns, and the search is over: ${frame.paths === 0n ? "no path" : answer}.`;
  },
  crash: ({ frame }, { cell, why }) =>
    why === "index"
      ? `Crash: IndexError. ${named(cell)} is too far below zero to wrap round.`
      : `Crash: RecursionError. With no marks the rat goes to and fro, and the stack is ${plural(frame.stack.length, "call")} deep.`,
  enqueue({ setting, frame }, { cell, move }) {
    if (!move) return `Put the start, ${named(cell)}, in the queue.`;
    const { rank = 0, estimate = 0 } = frame.reached.get(keyOf(cell)) ?? {};
    const place =
      setting.algo === "bfs"
        ? "at the back of the queue"
        : `in the queue at ${rank - estimate} moves + ${estimate} to go = ${rank}`;
    return `${MOVE_NAMES[move]} reaches ${named(cell)}. Mark it and put it ${place}.`;
  },
  dequeue: ({ setting }, { cell }) =>
    `Take ${named(cell)} from the queue: ${setting.algo === "bfs" ? "it has waited longest" : "no other cell promises a shorter path"}.`,
  empty: () => "The queue is empty, and the goal was never in it: there is no path.",
  walk({ setting, frame }, { cell, move = "" }) {
    const hand = setting.algo.replace("-", " ");
    if (frame.step === 1n)
      return `The rat stands on ${named(cell)}, facing ${MOVE_NAMES[move]}, and puts out its ${hand}.`;
    const again =
      innermost(frame).step < frame.step
        ? " It has been here before, so the loop is dropped from its path."
        : "";
    return `Keeping its ${hand} to the wall, the rat walks ${MOVE_NAMES[move]} to ${named(cell)}.${again}`;
  },
  "give-up": (_view, { cell, why }) =>
    why === "circle"
      ? `The rat has stood on ${named(cell)} facing this way before, so it would circle for ever. It gives up, though a path may still exist.`
      : `The rat cannot leave ${named(cell)} in any direction, so it gives up.`,
};
