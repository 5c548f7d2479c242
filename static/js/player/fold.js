// Folding an event into a frame. The browser never searches: it only does what the trace says was done.

import { alias, innermost, keyOf, movesOf, same } from "./frame.js";

/** @import {Entry, Frame, Setting, Step} from "./frame.js" */
/** @typedef {(frame: Frame, event: Step, setting: Setting) => void} Fold */

/** Move the frame on by one event. @type {Fold} */
export function fold(frame, event, setting) {
  frame.step++;
  FOLDS[event.kind](frame, event, setting);
}

/** @type {Record<string, Fold>} */
const FOLDS = {
  call(frame, event, setting) {
    tryMove(frame, setting);
    push(frame, event);
  },
  mark(frame, { cell }, setting) {
    innermost(frame).phase = "trying";
    frame.marks.add(keyOf(alias(setting, cell)));
  },
  reject(frame, { move = null, why = null }, setting) {
    tryMove(frame, setting);
    if (why === "bound" || why === "pruned") {
      innermost(frame).children.push({ move, step: frame.step, calls: 0n, paths: 0n, children: [], why });
    }
  },
  found(frame, _event, setting) {
    frame.paths++;
    frame.ended = setting.find === "first";
    if (setting.algo === "backtrack") innermost(frame).phase = "leaving";
    if (setting.find === "shortest") frame.best = movesOf(frame);
  },
  unmark(frame, { cell }, setting) {
    innermost(frame).phase = "leaving";
    frame.marks.delete(keyOf(alias(setting, cell)));
  },
  return: (frame, _event, setting) => pop(frame, setting),
  crash(frame, _event, setting) {
    tryMove(frame, setting);
    frame.ended = true;
  },
  enqueue(frame, event, setting) {
    tryMove(frame, setting);
    enqueue(frame, event, setting);
  },
  dequeue(frame, event) {
    frame.queue.shift();
    frame.stack.length = 0;
    push(frame, event);
  },
  walk(frame, event, setting) {
    tryMove(frame, setting);
    walk(frame, event, setting);
  },
  empty: stop,
  "give-up": stop,
};

/** @param {Frame} frame */
function stop(frame) {
  frame.ended = true;
}

/** @param {Frame} frame @param {Setting} setting */
function tryMove(frame, setting) {
  const call = frame.stack.at(-1);
  if (!call) return;
  call.tried++;
  if (setting.algo === "backtrack") call.phase = "trying";
}

/** @param {Frame} frame @param {Step} event */
function push(frame, { cell, move, promising }) {
  const before = { step: frame.step, callsBefore: frame.calls++, pathsBefore: frame.paths };
  frame.stack.push({
    cell,
    move: move ?? null,
    ...before,
    tried: 0,
    phase: "entered",
    promising: promising ?? null,
    children: [],
  });
}

/** @param {Frame} frame @param {Setting} setting */
function pop(frame, setting) {
  const { move, step, callsBefore, pathsBefore, children } = innermost(frame);
  const [calls, paths] = [frame.calls - callsBefore, frame.paths - pathsBefore];
  const subtree = {
    move,
    step,
    calls,
    paths,
    children: calls <= setting.wholeSubtree ? children : [],
    why: null,
  };
  frame.stack.pop();
  if (frame.stack.length > 0) innermost(frame).children.push(subtree);
  else frame.tree = subtree;
}

/** @type {Fold} */
function enqueue(frame, { cell, move }, { algo, goal }) {
  const from = frame.stack.length > 0 ? frame.reached.get(keyOf(innermost(frame).cell)) : undefined;
  const cost = from ? from.rank - from.estimate + 1 : 0;
  const estimate = algo === "astar" ? Math.abs(cell[0] - goal[0]) + Math.abs(cell[1] - goal[1]) : 0;
  const entry = { rank: cost + estimate, estimate, step: frame.step, cell, move: move ?? null };
  const replaced = frame.reached.get(keyOf(cell));
  if (replaced) frame.queue.splice(frame.queue.indexOf(replaced), 1);
  /** @param {Entry} other */
  const goesFirst = (other) =>
    other.rank < entry.rank || (other.rank === entry.rank && other.estimate <= estimate);
  frame.queue.splice(frame.queue.findLastIndex(goesFirst) + 1, 0, entry);
  frame.reached.set(keyOf(cell), entry);
  frame.marks.add(keyOf(cell));
}

/** A wall follower's stack is its walk without the loops. @type {Fold} */
function walk(frame, { cell, move }, setting) {
  const depth = frame.marks.has(keyOf(cell))
    ? frame.stack.findLastIndex((call) => same(call.cell, cell)) + 1
    : 0;
  if (depth === 0) push(frame, { kind: "walk", cell, move: frame.stack.length > 0 ? move : undefined });
  while (depth > 0 && frame.stack.length > depth) pop(frame, setting);
  Object.assign(innermost(frame), {
    tried: 0,
    phase: frame.walked.has(`${cell},${move}`) ? "leaving" : "entered",
  });
  frame.heading = move ?? null;
  frame.walked.add(`${cell},${move}`);
  frame.marks.add(keyOf(cell));
}
