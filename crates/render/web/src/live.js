// The page of `gridjudge open`. The server writes its slots, and its buttons and forms send commands.

import { all, find, make, onClick } from "#dom";
import { offerInputs, vetInput } from "#editor";
import { light, revealFinding } from "#listing";
import { adopt } from "#page";
import "#problems";
import { listen, send } from "#socket";
import { showTab, showView } from "#tabs";

const card = find(document, "#view-solution", HTMLElement);
/** What each slot was last given. The same again must not undo the reader's stepping. @type {Map<string, string>} */
const filled = new Map();

/** @type {Record<string, ((slot: HTMLElement) => void) | undefined>} */
const AFTER_FILLING = {
  source: () => {
    light(card);
    if (card.dataset.shown !== "steps") revealFinding(card);
  },
  steps: () => light(card, []),
  inputs: (slot) => offerInputs(slot.textContent ? JSON.parse(slot.textContent) : null),
  title: (slot) => {
    const words = all(slot, ".headline > *").map((part) => part.innerText).filter(Boolean);
    if (!slot.querySelector(".verdict")) showTab("result");
    document.title = [...words, "gridjudge"].join(" · ");
  },
};

/**
 * @param {string} name
 * @param {string} markup The server has escaped all that is not its own.
 */
function fill(name, markup) {
  if (filled.get(name) === markup) return;
  filled.set(name, markup);
  const slot = find(document, `[data-slot=${name}]`, HTMLElement);
  const hadFocus = slot.contains(document.activeElement) && slot !== document.activeElement;
  slot.innerHTML = markup;
  adopt(slot);
  AFTER_FILLING[name]?.(slot);
  if (hadFocus) (all(slot, ".entries button, gridjudge-replay")[0] ?? all(slot, "button")[0])?.focus({ preventScroll: true });
}

listen((update) => {
  for (const [name, markup] of Object.entries(update.fill ?? {})) fill(name, markup);
  if (update.show) showView(update.show);
  if (update.show === "solution") showTab("result");
  if (update.download) {
    const href = URL.createObjectURL(new Blob([update.download.text]));
    make("a", { href, download: update.download.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
});

onClick("button[data-send]", ({ dataset }) => {
  const { send: command = "", ...fields } = dataset;
  const needsLanguage = command === "ask" || command === "save";
  send(command, needsLanguage ? { ...fields, lang: document.documentElement.lang } : fields);
});
onClick("[data-member]", ({ dataset }, event) => {
  event.preventDefault();
  send("member", { index: Number(dataset.member) });
});
onClick("[data-tab=input]", vetInput);
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.dataset.send)) return;
  event.preventDefault();
  send(form.dataset.send, Object.fromEntries(new FormData(form)));
});
// Enter alone is a new line there.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && target instanceof HTMLTextAreaElement) target.form?.requestSubmit();
});
