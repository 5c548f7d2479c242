// Importing: text pasted or dropped anywhere on the page is previewed before it replaces the maze.

import { closest, find, html } from "../dom.js";
import { Newest, swapIn, urlOf } from "../net.js";
import { report } from "../notice.js";

const TYPING_PAUSE_MS = 200;

/** @type {import("./dialogs.js").Dialog} */
export function importDialog(dialog) {
  const area = find(dialog, "textarea", HTMLTextAreaElement);
  const chooser = find(dialog, "[type=file]", HTMLInputElement);
  const form = find(dialog, "[data-reading]", HTMLFormElement);
  const mostBytes = Number(find(dialog, "[data-most-bytes]").dataset.mostBytes);
  const reading = new Newest();
  let timer = 0;

  /** @param {Blob} text */
  function isTooLarge(text) {
    const message = `That is larger than the limit of ${mostBytes / 1e6} MB.`;
    if (text.size > mostBytes) form.replaceChildren(html("p", { class: "fault" }, message));
    return text.size > mostBytes;
  }

  /** @param {FormData} [answers] */
  async function read(answers = new FormData()) {
    const [signal, focused] = [
      reading.begin(),
      form.contains(document.activeElement) && document.activeElement?.id,
    ];
    if (area.value === "") return form.replaceChildren();
    if (isTooLarge(new Blob([area.value]))) return;
    const post = new URLSearchParams(/** @type {any} */ ([...answers, ["text", area.value]]));
    form.querySelector("[data-visit]")?.remove(); // it is for the reading as it was
    await swapIn(urlOf("parts/reading"), { target: form, post, signal });
    if (focused !== false) (document.getElementById(focused ?? "") ?? form.querySelector("a"))?.focus();
  }

  /** @param {Blob | undefined} text */
  async function take(text) {
    if (!text) return;
    if (!dialog.open) dialog.showModal();
    if (isTooLarge(text)) return;
    area.value = await text.text();
    await read();
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const text = data?.getData("text/plain");
    const isOurs = event.type === "drop" && data?.files.length ? true : !closest(event, "input, textarea");
    if (!isOurs || !(text || data?.files.length)) return;
    event.preventDefault();
    take(
      text && event.type === "paste" ? new Blob([text]) : (data?.files[0] ?? new Blob([text ?? ""])),
    ).catch(report);
  }

  area.addEventListener("input", () => {
    clearTimeout(timer);
    form.querySelector("[data-visit]")?.remove(); // it is for the text as it was
    timer = setTimeout(() => read().catch(report), TYPING_PAUSE_MS);
  });
  chooser.addEventListener("change", () => take(chooser.files?.[0]).catch(report));
  form.addEventListener("change", () => read(new FormData(form)).catch(report));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    read(new FormData(form, event.submitter)).catch(report);
  });
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
  return async () => area.select();
}
