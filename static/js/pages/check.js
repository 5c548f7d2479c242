// Check my answer is a plain form. This adds copying, Ctrl+Enter, and an address that follows the form.

import { find, findAll, onAction } from "../dom.js";
import { copy } from "../notice.js";

const form = find(document, "[data-check]", HTMLFormElement);
const mostBytes = Number(form.dataset.mostBytes);

/** A request past the server's limit is refused unread, and the text would be lost. @param {HTMLTextAreaElement} box */
function limitSize(box) {
  const fits = new Blob([box.value]).size <= mostBytes;
  box.setCustomValidity(fits ? "" : `That is too large: the limit is ${mostBytes / 1e6} MB.`);
}

history.replaceState(null, "", form.action); // so that a reload or a copied link has the maze that is shown
document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
for (const box of findAll(form, "textarea[name]"))
  box.addEventListener("input", () => limitSize(/** @type {HTMLTextAreaElement} */ (box)));
form.addEventListener("keydown", (event) => {
  const typing = event.target instanceof HTMLTextAreaElement;
  if (typing && event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
onAction(form, {
  copy: () => copy(`${find(form, "#judge-input", HTMLTextAreaElement).value}\n`, "Input copied."),
});
