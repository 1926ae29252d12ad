// The line to the server. `crates/server/src/protocol.rs` is the other end.

import { find } from "#dom";

const address = new URL("socket", location.href);
address.protocol = "ws:";
const socket = new WebSocket(address);
const opened = new Promise((resolve) => socket.addEventListener("open", resolve));

socket.addEventListener("close", () => {
  find(document, "#stopped", HTMLElement).hidden = false;
  document.body.classList.add("stopped");
});
// A page that the browser keeps for its Back button would otherwise go on checking, or come back dead.
addEventListener("pagehide", () => socket.close());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/**
 * @param {string} command
 * @param {Record<string, unknown>} fields
 */
export async function send(command, fields) {
  const message = JSON.stringify({ command, ...fields });
  const isTooLong = new Blob([message]).size > Number(document.body.dataset.longestMessage);
  find(document, "#too-long", HTMLElement).hidden = !isTooLong;
  await opened;
  if (!isTooLong && socket.readyState === WebSocket.OPEN) socket.send(message);
}

/** @param {(update: Update) => void} take */
export function listen(take) {
  socket.addEventListener("message", ({ data }) => take(JSON.parse(data)));
}
