// The gallery and the generators.

import { find, findAll } from "../dom.js";
import { fetchJson, Newest, swapIn, urlOf } from "../net.js";
import { report, say } from "../notice.js";

const SEEDS = 100_000;
const SMALL_SIDE = 6; // a maze with exactly k paths is an exercise to do by hand

/** @type {import("./dialogs.js").Dialog} */
export function examplesDialog(dialog, bench) {
  const form = find(dialog, "[data-generator]", HTMLFormElement);
  const kind = find(form, "[name=kind]", HTMLSelectElement);
  const target = find(dialog, "[data-gallery]");
  const [gallery, generating] = [new Newest(), new Newest()];

  function showFields() {
    for (const field of findAll(form, "[data-for]")) field.hidden = field.dataset.for !== kind.value;
    for (const name of kind.value === "paths" ? ["rows", "columns"] : []) {
      const side = find(form, `[name=${name}]`, HTMLInputElement);
      side.valueAsNumber = Math.min(side.valueAsNumber, SMALL_SIDE);
    }
  }

  async function generate() {
    const values = new URLSearchParams(/** @type {any} */ (new FormData(form)));
    values.set("seed", values.get("seed") || String(Math.floor(Math.random() * SEEDS)));
    const { query } = await fetchJson("api/generate", String(values), generating.begin());
    const search = [...new URLSearchParams(bench.setting.query)].filter(([name]) =>
      ["find", "algo", "prune"].includes(name),
    );
    dialog.close();
    bench.address.visit([query, String(new URLSearchParams(search))].filter(Boolean).join("&"));
    say(`Made from seed ${values.get("seed")}.`);
  }

  kind.addEventListener("change", showFields);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    generate().catch(report);
  });
  return async () => {
    showFields();
    if (!target.firstChild) await swapIn(urlOf("parts/gallery"), { target, signal: gallery.begin() });
  };
}
