// The browser's storage, which it may refuse, as it does to a frame in another site's page.

/** What `use` returns, or null if it is refused. @type {<T>(use: () => T) => T | null} */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
