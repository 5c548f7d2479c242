// The worksheet follows its form as it is filled in, so that what is printed is what the form says.

import { find, html, onAction } from "../dom.js";
import { Newest, Refusal, swapIn, urlOf } from "../net.js";
import { report } from "../notice.js";

const TYPING_PAUSE_MS = 250;

const form = find(document, "[data-sheet-form]", HTMLFormElement);
const target = find(document, "[data-preview]");
const newest = new Newest();
let timer = 0;

/** @param {AbortSignal} signal */
async function refresh(signal) {
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  try {
    await swapIn(urlOf("parts/worksheet", String(query)), { target, signal });
    history.replaceState(null, "", find(target, "[data-link]").dataset.link);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    target.replaceChildren(html("p", { class: "fault", role: "alert" }, error.message));
  }
  target.ariaBusy = null;
}

form.addEventListener("input", () => {
  const signal = newest.begin();
  target.ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(() => refresh(signal).catch(report), TYPING_PAUSE_MS);
});
onAction(target, { print: () => window.print() });
