// The buttons that copy an input. Each holds all of it, though its pane may show only the start.

import { onClick } from "#dom";

/** How long a button says that it has copied. */
const COPIED_MS = 2000;

export function watchCopyButtons() {
  /** @type {WeakMap<Element, number>} */
  const timers = new WeakMap();
  onClick("button[data-copy]", async (button) => {
    /** @type {string} */
    const whole = JSON.parse(button.dataset.copy ?? "");
    const isCopied = await copy(whole);
    clearTimeout(timers.get(button));
    button.dataset.state = isCopied ? "copied" : "selected";
    if (isCopied) timers.set(button, setTimeout(() => (button.dataset.state = "ready"), COPIED_MS));
    else selectInPane(button, whole);
  });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP, and in some apps' own browsers, there is only the older way.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}

/**
 * Leaves the reader only Ctrl+C to press.
 * @param {Element} button
 * @param {string} whole
 */
function selectInPane(button, whole) {
  const pane = button.closest(".pane");
  const shown = pane?.querySelector("pre");
  if (!shown) return;
  shown.textContent = whole;
  pane?.querySelector(".remark")?.remove();
  getSelection()?.selectAllChildren(shown);
}
