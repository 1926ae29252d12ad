// The page round the players: language, theme, keys, printing, and starting each when it is needed.

import { watchCopyButtons } from "#copy";
import { areBoardsInView, isUnfolded, playerFor, watchFocus } from "#focus";
import { actionOf } from "#keys";
import { Player } from "#player";
import { isDark, isKorean } from "#settings";

const page = document.documentElement;
const roots = [...document.querySelectorAll("gridjudge-replay")].filter((root) => root instanceof HTMLElement);
/** @type {Map<Element, Player>} */
const players = new Map();

/** @param {HTMLElement} root */
function started(root) {
  const player = players.get(root) ?? new Player(root);
  players.set(root, player);
  root.classList.add("started");
  return player;
}

function restyle() {
  for (const element of document.querySelectorAll("[data-en]")) {
    const label = element.getAttribute(isKorean() ? "data-ko" : "data-en") ?? "";
    element.setAttribute("aria-label", label);
    if (!(element instanceof HTMLCanvasElement)) element.setAttribute("title", label);
  }
  for (const player of players.values()) player.restyle();
}

const arrivals = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !(target instanceof HTMLElement)) continue;
    players.get(target)?.restyle();
    started(target);
  }
});
for (const root of roots) arrivals.observe(root);

document.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  const root = action && playerFor(roots, event);
  if (!root) return;
  event.preventDefault();
  started(root).act(action);
  if (!areBoardsInView(root)) root.scrollIntoView();
});

document.querySelector("[data-switch=lang]")?.addEventListener("click", () => {
  page.lang = isKorean() ? "en" : "ko";
  restyle();
});
document.querySelector("[data-switch=theme]")?.addEventListener("click", () => {
  page.dataset.theme = isDark() ? "light" : "dark";
  restyle();
});

// Paper is white, and holds the players that were never scrolled to.
addEventListener("beforeprint", () => {
  page.classList.add("printing");
  roots.filter(isUnfolded).forEach(started);
  restyle();
});
addEventListener("afterprint", () => {
  page.classList.remove("printing");
  restyle();
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
addEventListener("resize", restyle);
watchFocus();
watchCopyButtons();
restyle();
