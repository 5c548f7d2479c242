// The visited pane: the matrix and the path string, as the code holds them.

import { find, html, reveal, setText } from "../dom.js";
import { alias, keyOf, movesOf } from "../player/frame.js";

const WINDOW = 20; // rows and columns shown of a larger maze, which moves in half-windows
const LONGEST_PATH = 28;

/** @type {import("./index.js").Pane} */
export function visitedPane(pane) {
  const body = find(pane, ".pane-body");
  return (view, { setting }) => {
    const call = view?.frame.stack.at(-1);
    const here = alias(setting, call?.cell ?? setting.start);
    const [rows, columns] = [span(here[0], setting.rows.length), span(here[1], setting.rows[0].length)];
    const matrix = html("pre", { class: "visited" });
    const cursor = html("mark");
    let text =
      rows.length < setting.rows.length || columns.length < setting.rows[0].length
        ? `from [${rows[0]}][${columns[0]}]\n`
        : "";
    let bold = false;
    // Runs of the same digit share a node: there are far fewer of those than cells.
    const flush = () => {
      if (text) matrix.append(bold ? html("b", {}, text) : text);
      text = "";
    };
    for (const row of rows) {
      for (const column of columns) {
        const marked = view?.frame.marks.has(keyOf([row, column])) ?? false;
        const isHere = call && row === here[0] && column === here[1];
        if (marked !== bold || isHere) flush();
        bold = marked;
        if (isHere) matrix.appendChild(cursor).append(marked ? html("b", {}, "1") : "0");
        text += (isHere ? "" : Number(marked)) + (column === columns.at(-1) ? "\n" : " ");
      }
    }
    flush();
    body.replaceChildren(matrix);
    const path = view ? movesOf(view.frame) : "";
    setText(
      find(pane, "[data-path-string]"),
      `path = "${path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path}"`,
    );
    return call && (() => reveal(body, cursor));
  };
}

/** The indices of a window that holds this one. @param {number} index @param {number} size */
function span(index, size) {
  const half = WINDOW / 2;
  const first = Math.max(Math.min(Math.floor((index - half / 2) / half) * half, size - WINDOW), 0);
  return Array.from({ length: Math.min(WINDOW, size) }, (_, at) => first + at);
}
