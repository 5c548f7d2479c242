// Requests. Every one is a pure function of what is sent, so a failed one is simply sent again.

import htmx from "../vendor/htmx.esm.min.js";
import { stand } from "./notice.js";

const TIMEOUT_MS = 30_000;
const LONGEST_PAUSE_MS = 2000;
const OFFLINE = "Cannot reach the server. Your edits are kept; retrying…";
const BUSY = "The server is busy; retrying…";

Object.assign(htmx.config, { history: false, defaultTimeout: 0, includeIndicatorCSS: false });
htmx.config.morphIgnore?.push("open");

/** The server understood the request and said no. */
export class Refusal extends Error {}

/** @type {Map<symbol, string>} what each struggling request has to say */
const troubles = new Map();

/** @type {(path: string, query?: string) => string} */
export const urlOf = (path, query = "") =>
  `${document.documentElement.dataset.root}${path}${query && `?${query}`}`;

/** @type {(query: string, more: Record<string, string | number | bigint>) => string} */
export const withValues = (query, more) =>
  [query, ...Object.entries(more).map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)]
    .filter(Boolean)
    .join("&");

/**
 * The text of the answer, however many tries it takes.
 * @param {string} url
 * @param {RequestInit & {signal: AbortSignal}} init
 */
export async function fetchText(url, init) {
  const me = Symbol();
  try {
    for (let tries = 0; ; tries++) {
      const answer = await attempt(url, init);
      init.signal.throwIfAborted();
      if (answer?.ok) return answer.text;
      if (answer && answer.status < 500) throw new Refusal(messageOf(answer));
      if (answer?.status !== 503 || tries > 1) troubles.set(me, answer?.status === 503 ? BUSY : OFFLINE);
      stand([...troubles.values()][0] ?? "");
      const pause = Math.min(250 * 2 ** tries, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  } finally {
    troubles.delete(me);
    stand([...troubles.values()][0] ?? "");
  }
}

/** @param {string} url @param {RequestInit & {signal: AbortSignal}} init */
async function attempt(url, init) {
  try {
    const response = await fetch(url, {
      ...init,
      signal: AbortSignal.any([init.signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    const json = response.headers.get("Content-Type") === "application/json";
    return { ok: response.ok, status: response.status, json, text: await response.text() };
  } catch {
    return null;
  }
}

/** A proxy's own refusals are not JSON. @param {{status: number, json: boolean, text: string}} answer */
const messageOf = ({ status, json, text }) =>
  json ? JSON.parse(text).error : `The request was refused (${status}).`;

/** @type {(path: string, query: string, signal: AbortSignal) => Promise<any>} */
export const fetchJson = async (path, query, signal) =>
  JSON.parse(await fetchText(urlOf(path, query), { signal }));

/**
 * Have htmx fetch a fragment and swap it in: into the target, or by id if there is none.
 * It rejects, with nothing swapped, if the server refuses or the signal has aborted.
 * @param {string} url
 * @param {{signal: AbortSignal, target?: HTMLElement, post?: URLSearchParams}} request
 */
export async function swapIn(url, { signal, target, post }) {
  /** @type {unknown} */
  let failure;
  /** @type {(action: string, init: RequestInit) => Promise<unknown>} */
  const patientFetch = async (action, { method }) => {
    try {
      const text = await fetchText(action, { method, signal, body: post, headers: { "HX-Request": "true" } });
      return { status: 200, headers: new Headers(), text: () => text };
    } catch (error) {
      failure = error;
      throw new DOMException("", "AbortError"); // the one error that htmx passes over in silence
    }
  };
  const source = document.body.appendChild(document.createElement("template")); // htmx queues by source
  const options = { source, target, swap: target ? "innerHTML settle:0" : "none", fetch: patientFetch };
  await htmx.ajax(post ? "POST" : "GET", url, options);
  source.remove();
  if (failure) throw failure;
  signal.throwIfAborted();
}

/** Work of which only the newest matters: beginning again aborts what went before. */
export class Newest {
  #controller = new AbortController();

  begin() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
