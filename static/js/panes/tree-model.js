// The state-space tree at one moment: the end of the current branch, with what is finished hanging from it.

import { brief, plural } from "../numbers.js";
import { keyOf, neighbour, routeOf, same, usesQueue } from "../player/frame.js";

/** @import {Cell, Entry, Subtree, View} from "../player/frame.js" */
/** @typedef {{label: string, says: string, move: string | null, step: bigint, kinds: string[], children: TreeNode[]}} TreeNode */

const LEVELS = 10; // of the current branch; the calls above them are one node
const MOST_CALLS = 30n; // drawn in finished subtrees, those nearest to the rat first

/** @param {View} view @returns {TreeNode | null} */
export function treeOf(view) {
  const { setting, frame } = view;
  const budget = { calls: MOST_CALLS };
  if (frame.tree) return finished(view, frame.tree, setting.start, budget);
  const branch = usesQueue(setting) ? queueBranch(view) : frame.stack;
  const hidden = Math.max(branch.length - LEVELS, 0);
  let node = /** @type {TreeNode | null} */ (null);
  for (const call of branch.slice(hidden).reverse()) {
    const children = call.children.map((child) =>
      finished(view, child, neighbour(call.cell, child.move ?? ""), budget),
    );
    const promise = call.promising === null ? "" : call.promising ? "promising" : "hopeless";
    const solved =
      same(call.cell, setting.goal) && (frame.ended || ("phase" in call && call.phase === "leaving"));
    /** @type {string[]} */
    const kinds = ["current", promise, node ? "" : "here", solved ? "solution" : ""];
    const says = `on the current route${{ promising: ", promising", hopeless: ", not promising", "": "" }[promise]}`;
    const all = node ? [...children, node].sort((a, b) => (a.step < b.step ? -1 : 1)) : children;
    node = {
      label: `${call.cell}${solved ? " ★" : ""}`,
      says,
      move: call.move,
      step: call.step,
      kinds,
      children: all,
    };
  }
  if (hidden === 0 || !node) return node;
  const above = {
    label: `${plural(hidden, "call")} above`,
    says: "the earlier part of the route",
    kinds: ["current"],
  };
  return { ...above, move: null, step: branch[hidden - 1].step, children: [node] };
}

/** @type {(view: View, subtree: Subtree, cell: Cell, budget: {calls: bigint}, whole?: boolean) => TreeNode} */
function finished(view, subtree, cell, budget, whole = false) {
  const { move, step, calls, paths, why } = subtree;
  const node = { move, step, children: [] };
  if (why)
    return { ...node, label: `${cell} ${why}`, says: "a branch that was cut", kinds: ["hopeless", "cut"] };
  const backtracks = view.setting.algo === "backtrack";
  const kinds = [paths > 0n ? "promising" : backtracks ? "hopeless" : ""];
  if (calls === 1n && paths === 1n)
    return { ...node, label: `${cell} ★`, says: "a solution", kinds: ["promising", "solution"] };
  const counts = backtracks
    ? `${plural(calls, "call", brief)}, ${brief(paths)} ★`
    : plural(calls, "cell", brief);
  if (calls > 1n && (subtree.children.length === 0 || (!whole && calls > budget.calls))) {
    return { ...node, label: `${cell}: ${counts}`, says: "a folded subtree", kinds };
  }
  if (!whole) budget.calls -= calls;
  const children = subtree.children.map((child) =>
    finished(view, child, neighbour(cell, child.move ?? ""), budget, true),
  );
  if (calls === 1n && backtracks) return { ...node, label: `${cell} ✕`, says: "a dead end", kinds, children };
  return {
    ...node,
    label: String(cell),
    says: backtracks ? `led to ${plural(paths, "path")}` : "off the route",
    kinds,
    children,
  };
}

/** A search with a queue grows its tree everywhere at once; this is the branch to the current cell. @param {View} view */
function queueBranch({ setting, frame }) {
  /** @type {Map<number, Subtree[]>} */
  const below = new Map();
  const route = /** @type {Entry[]} */ (
    frame.stack.length > 0 ? routeOf(frame) : [...frame.reached.values()]
  );
  const onRoute = new Set(route);
  // A cell is reached after its parent, so the latest entries are leaves.
  for (const entry of [...frame.reached.values()].sort((a, b) => (a.step < b.step ? 1 : -1))) {
    if (onRoute.has(entry) || !entry.move) continue;
    const children = below.get(keyOf(entry.cell)) ?? [];
    const calls = children.reduce((sum, child) => sum + child.calls, 1n);
    const subtree = {
      move: entry.move,
      step: entry.step,
      calls,
      paths: 0n,
      children: calls <= setting.wholeSubtree ? children : [],
      why: null,
    };
    const parent = keyOf(neighbour(entry.cell, entry.move, -1));
    below.set(parent, [subtree, ...(below.get(parent) ?? [])]);
  }
  return route.map((entry) => ({ ...entry, promising: null, children: below.get(keyOf(entry.cell)) ?? [] }));
}
