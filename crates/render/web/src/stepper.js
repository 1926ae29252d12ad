// What stands round the players of a solution's own run: the choice of view, its figures, its prints and its lines.

import { all, find, make } from "#dom";
import { light } from "#listing";

/** @import { Player } from "#player" */

/**
 * @param {HTMLElement} root
 * @param {(root: HTMLElement) => Player} playerOf
 */
export function startStepper(root, playerOf) {
  const script = root.querySelector(":scope > script");
  if (!script) return;
  /** @type {RunStep[] | undefined} */
  let steps;
  let shown = 0;

  root.addEventListener("step", (event) => {
    if (!(event instanceof CustomEvent)) return;
    steps ??= /** @type {RunStep[]} */ (JSON.parse(script.textContent));
    shown = event.detail;
    show(root, steps[shown]);
  });
  const choice = root.querySelector("header select");
  if (!(choice instanceof HTMLSelectElement)) return;
  choice.addEventListener("change", () => {
    const [views, step] = [all(root, ".view"), shown];
    views.forEach((view, index) => (view.hidden = index !== choice.selectedIndex));
    const player = playerOf(find(views[choice.selectedIndex], "gridjudge-replay", HTMLElement));
    player.restyle();
    player.go(step);
  });
}

/**
 * @param {HTMLElement} root
 * @param {RunStep} step
 */
function show(root, { lines, prints, figures }) {
  find(root, ".prints pre", HTMLElement).textContent = prints;
  all(root, ".figures tbody tr").forEach((row, index) => {
    const [truth, own] = figures[index];
    row.classList.toggle("differs", [...truth, ...(own ?? [])].some(([, isWrong]) => isWrong));
    all(row, "td").forEach((cell, side) => {
      const values = [truth, own][side];
      const parts = values?.map(([text, isWrong]) => make(isWrong ? "mark" : "span", {}, text));
      cell.replaceChildren(...(parts?.length ? parts : [values ? "–" : "?"]));
    });
  });
  const card = root.closest(".card");
  if (card) light(card, lines);
}
