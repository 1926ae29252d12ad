// What each key means, and when it belongs to the focused control instead.

/** Each key's action, and its action with Shift. @type {Record<string, string[] | undefined>} */
const KEYS = {
  " ": ["play"], ArrowLeft: ["back", "farBack"], ArrowRight: ["forward", "farForward"],
  PageUp: ["farBack"], PageDown: ["farForward"], Home: ["first"], End: ["last"], d: ["parting"],
  "[": ["slower"], "]": ["faster"], "-": ["out"], "+": ["in"], "=": ["in"], 0: ["fit"],
  h: ["left", "farLeft"], j: ["down", "farDown"], k: ["up", "farUp"], l: ["right", "farRight"],
  Enter: ["select"], Escape: ["deselect"],
};

/**
 * The action that a key asks of a player, if any.
 * @param {KeyboardEvent} event
 */
export function actionOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || isControlsOwn(event)) return undefined;
  // A Korean keyboard types other letters, so then the key's place counts.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const actions = KEYS[event.key] ?? KEYS[letter.toLowerCase()];
  return actions?.at(event.shiftKey ? -1 : 0);
}

/** @param {KeyboardEvent} event */
function isControlsOwn({ key, target }) {
  // The speed list keeps the focus after a click, so it is left only ↑ and ↓, which no player wants.
  if (!(target instanceof Element)) return false;
  if (target.closest("textarea, input:not([type=range]), form, dialog")) return true;
  if (key === "Enter") return target.matches("a, button, summary");
  if (target.matches("button, summary")) return key === " ";
  if (!target.matches("pre, .source")) return false;
  if (key === "ArrowLeft" || key === "ArrowRight") return target.scrollWidth > target.clientWidth;
  return [" ", "PageUp", "PageDown", "Home", "End"].includes(key) && target.scrollHeight > target.clientHeight;
}
