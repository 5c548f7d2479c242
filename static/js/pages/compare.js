// The comparison: a table of every search, and two of them replayed under one transport.

import { BrowserAddress } from "../bench/history.js";
import { find, findAll, onAction, setText } from "../dom.js";
import { fetchJson, Newest } from "../net.js";
import { copy, report } from "../notice.js";
import { grouped, readable, roughly } from "../numbers.js";
import { Player } from "../player/player.js";
import { Replay } from "../player/replay.js";
import { Trace } from "../player/trace.js";
import { Transport } from "../player/transport.js";

/** @import {Figure} from "../numbers.js" */

const root = find(document, "[data-compare]");
const address = new BrowserAddress(root.dataset.address ?? "");
const signal = new Newest().begin();
const player = new Player();
const transport = new Transport(root, player);
const sides = findAll(root, "[data-setting]");

/** @param {Figure} figure @param {string} unknown */
const written = (figure, unknown) =>
  figure ? (figure.exact ? readable : roughly)(BigInt(figure.value)) : unknown;

/** @param {HTMLElement} row */
async function fillRow(row) {
  const { length, cells, steps } = await fetchJson("api/summary", row.dataset.query ?? "", signal);
  const texts = [
    length === null ? "no" : "yes",
    length === null ? "–" : grouped(length),
    `${cells.exact ? "" : "at least "}${grouped(Number(cells.value))}`,
    written(steps, `over ${grouped(player.traces[0].setting.replaySteps)}`),
  ];
  for (const [at, cell] of findAll(row, "td").entries()) cell.textContent = texts[at];
}

/** One row at a time, the quick searches first, so that one page does not fill the server's queue. */
async function fillTable() {
  const rows = findAll(root, "[data-query]");
  const backtracking = rows.filter((row) => !row.dataset.query?.includes("algo="));
  for (const row of new Set([...rows.filter((each) => !backtracking.includes(each)), ...backtracking]))
    await fillRow(row);
}

function showProgress() {
  const { step, wanted, traces } = player;
  address.set("step", wanted);
  for (const [at, side] of sides.entries()) {
    const { last } = traces[at];
    setText(
      find(side, "[data-done]"),
      last !== null && step !== null && step >= last ? `done in ${readable(last)} steps` : "",
    );
  }
}

for (const [at, side] of sides.entries()) new Replay(side, player, at);
const step = address.number("step") ?? 0n;
player.addEventListener("change", showProgress);
player.load(
  sides.map((side) => new Trace(JSON.parse(side.dataset.setting ?? ""), signal)),
  step,
);
document.addEventListener("keydown", (event) => transport.press(event));
root.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement) target.form?.requestSubmit();
});
onAction(document, {
  share: () => copy(`${location.origin}${location.pathname}?${address}`, "Link copied."),
});
fillTable().catch(report);
