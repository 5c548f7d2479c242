// Folds a whole page in the browser, and returns that frame beside the one that opens the next page.
async ([query, first, limit]) => {
  const scripts = new URL("../player/", document.querySelector("script[type=module]").src);
  const { parsePage } = await import(`${scripts}frame.js`);
  const { fold } = await import(`${scripts}fold.js`);
  const get = async (from) =>
    parsePage(await (await fetch(`api/trace?${query}&from=${from}&limit=${limit}`)).text());
  const setting = JSON.parse(document.querySelector("[data-setting]").dataset.setting);
  const [{ frame, events }, next] = [await get(first), await get(first + limit)];
  for (const event of events) fold(frame, event, setting);
  const plain = (_name, value) => {
    if (value instanceof Set) return [...value].sort();
    if (value instanceof Map) return [...value];
    return typeof value === "bigint" ? String(value) : value;
  };
  return [frame, next.frame].map((each) => JSON.parse(JSON.stringify(each, plain)));
};
