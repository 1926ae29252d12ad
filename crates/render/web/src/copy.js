// The buttons that copy an input. Each holds all of it, though its pane may show only the start.

/** How long a button says that it has copied. */
const COPIED_MS = 2000;

export function watchCopyButtons() {
  for (const button of document.querySelectorAll("button[data-copy]")) {
    let timer = 0;
    button.addEventListener("click", async () => {
      /** @type {string} */
      const whole = JSON.parse(button.getAttribute("data-copy") ?? "");
      const isCopied = await copy(whole);
      clearTimeout(timer);
      button.setAttribute("data-state", isCopied ? "copied" : "selected");
      if (isCopied) timer = setTimeout(() => button.setAttribute("data-state", "ready"), COPIED_MS);
      else selectInPane(button, whole);
    });
  }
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
