// Zooming the board about its middle.

import { find, onAction } from "../dom.js";

const [FACTOR, MOST] = [1.6, 1.6 ** 4];

/** @param {HTMLElement} root */
export function addZoom(root) {
  const viewport = find(root, ".viewport");
  let zoom = 1;

  /** @param {number} wanted */
  function zoomTo(wanted) {
    const middleX = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
    const middleY = (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight;
    zoom = wanted < 1.01 ? 1 : Math.min(wanted, MOST);
    viewport.style.setProperty("--zoom", String(zoom));
    viewport.toggleAttribute("data-zoomed", zoom > 1);
    viewport.scrollTo(
      middleX * viewport.scrollWidth - viewport.clientWidth / 2,
      middleY * viewport.scrollHeight - viewport.clientHeight / 2,
    );
  }

  onAction(root, {
    "zoom-in": () => zoomTo(zoom * FACTOR),
    "zoom-out": () => zoomTo(zoom / FACTOR),
    fit: () => zoomTo(1),
  });
}
