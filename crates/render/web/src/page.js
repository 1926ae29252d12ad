// The page round the players: language, theme, keys, printing, and starting each when it is needed.

import { watchCopyButtons } from "#copy";
import { all, onClick } from "#dom";
import { areBoardsInView, isUnfolded, playerFor, watchFocus } from "#focus";
import { actionOf } from "#keys";
import { revealFinding, watchLineButtons } from "#listing";
import { Player } from "#player";
import { choose, isDark, isKorean, restore } from "#settings";
import { startStepper } from "#stepper";

const page = document.documentElement;
/** @type {Map<HTMLElement, Player | null>} */
const players = new Map();

/** @param {HTMLElement} root */
function started(root) {
  const player = players.get(root) ?? new Player(root);
  players.set(root, player);
  root.classList.add("started");
  return player;
}

/**
 * Words that markup cannot hold in both languages.
 * @param {ParentNode} part
 */
function translate(part) {
  for (const element of all(part, "[data-en]")) {
    const label = (isKorean() ? element.dataset.ko : element.dataset.en) ?? "";
    element.ariaLabel = label;
    if (element.matches("textarea, input:not([type=range])")) element.setAttribute("placeholder", label);
    else if (element.matches("button, select, input, .flag")) element.title = label;
  }
  for (const option of all(part, "[data-text-en]")) {
    option.textContent = (isKorean() ? option.dataset.textKo : option.dataset.textEn) ?? "";
  }
}

function restyle() {
  translate(document);
  for (const [root, player] of players) if (isUnfolded(root)) player?.restyle();
  document.dispatchEvent(new Event("restyled"));
}

const arrivals = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !(target instanceof HTMLElement) || !players.has(target)) continue;
    players.get(target)?.restyle();
    started(target);
  }
});

/**
 * Takes charge of markup that is new in the page, and lets go of the players that have left it.
 * @param {ParentNode} part
 */
export function adopt(part) {
  for (const [root, player] of players) {
    if (root.isConnected) continue;
    player?.pause();
    arrivals.unobserve(root);
    players.delete(root);
  }
  for (const root of all(part, "gridjudge-replay")) {
    players.set(root, null);
    arrivals.observe(root);
  }
  for (const stepper of all(part, ".stepper")) startStepper(stepper, started);
  translate(part);
}

document.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  const root = action && playerFor([...players.keys()], event);
  if (!root) return;
  event.preventDefault();
  started(root).act(action);
  if (!areBoardsInView(root)) root.scrollIntoView();
});

onClick("[data-switch]", ({ dataset }) => {
  choose(dataset.switch === "lang" ? { lang: isKorean() ? "en" : "ko" } : { theme: isDark() ? "light" : "dark" });
  restyle();
});

// Paper is white, and holds the players that were never scrolled to.
addEventListener("beforeprint", () => {
  page.classList.add("printing");
  [...players.keys()].filter(isUnfolded).forEach(started);
  restyle();
});
addEventListener("afterprint", () => {
  page.classList.remove("printing");
  restyle();
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
addEventListener("resize", restyle);
restore();
watchFocus();
watchCopyButtons();
watchLineButtons();
adopt(document);
all(document, ".card").filter(isUnfolded).forEach(revealFinding);
