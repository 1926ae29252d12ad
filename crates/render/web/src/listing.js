// A card's source: going to a line, and lighting up those that have run.

import { all, onClick } from "#dom";

/** @type {WeakMap<Element, Set<number>>} */
const lit = new WeakMap();

export function watchLineButtons() {
  onClick("[data-goto]", (button) => {
    const line = button.closest(".card")?.querySelector(`[data-line="${button.dataset.goto}"]`);
    if (!(line instanceof HTMLElement)) return;
    centre(line);
    line.scrollIntoView({ block: "nearest", inline: "start" });
    line.animate({ boxShadow: ["inset 0 0 0 2px var(--accent)", "none"] }, 1500);
  });
}

/**
 * With no `numbers`, the last ones are lit again in a source that has been replaced.
 * @param {Element} card
 * @param {number[]} [numbers]
 */
export function light(card, numbers) {
  if (numbers) lit.set(card, new Set(numbers));
  const lines = all(card, "[data-line]");
  const ran = lines.filter((line) => line.classList.toggle("ran", lit.get(card)?.has(Number(line.dataset.line)) ?? false));
  // The middle one is likelier to be in the phase's own code than in the loop that calls it.
  if (numbers && ran.length && !ran.some(isInView)) centre(ran[ran.length >> 1]);
}

/**
 * Scrolls the source to the first finding, unless one is in view.
 * @param {Element} card
 */
export function revealFinding(card) {
  const notes = all(card, ".source .note");
  const first = notes.find((note) => note.matches(".edit, .partial-edit")) ?? notes[0];
  if (first && !isInView(first)) centre(first);
}

/** @param {HTMLElement} part */
function isInView(part) {
  const source = part.closest(".source");
  return !source || (part.offsetTop >= source.scrollTop && part.offsetTop + part.offsetHeight <= source.scrollTop + source.clientHeight);
}

/**
 * The page itself stays where it is.
 * @param {HTMLElement} part
 */
function centre(part) {
  const source = part.closest(".source");
  source?.scrollTo({ top: part.offsetTop - source.clientHeight / 2 });
}
