// The panes, by their data-pane. Each is given its element once, and then draws from the view alone.

import { codePane } from "./code.js";
import { stackPane } from "./stack.js";
import { treePane } from "./tree.js";
import { visitedPane } from "./visited.js";

/** @import {View} from "../player/frame.js" */
/** @import {Player} from "../player/player.js" */
/** @import {Trace} from "../player/trace.js" */

/**
 * @typedef {(view: View | null, trace: Trace) => (() => void) | undefined} Draw
 *   Draws the moment (null is the solved view), and may return how to scroll to what matters.
 * @typedef {(pane: HTMLElement, player: Player) => Draw} Pane
 */

/** @type {Record<string, Pane>} */
export const PANES = { code: codePane, stack: stackPane, visited: visitedPane, tree: treePane };
