// The page round the players: language, theme, keys, and starting each when it comes into view.

import { Player, isDark, isKorean } from "./player.js";

const page = document.documentElement;
const roots = document.querySelectorAll("gridjudge-replay");
/** @type {Map<Element, Player>} */
const players = new Map();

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
    const known = players.get(target);
    if (known) known.restyle();
    else players.set(target, new Player(target));
    target.classList.add("started");
  }
});
for (const root of roots) arrivals.observe(root);

document.addEventListener("keydown", (event) => {
  if (!(event.target instanceof Element)) return;
  const isUnclaimed = roots.length === 1 && event.target === document.body;
  const root = isUnclaimed ? roots[0] : event.target.closest("gridjudge-replay");
  if (root) players.get(root)?.press(event);
});

document.querySelector("[data-switch=lang]")?.addEventListener("click", () => {
  page.lang = isKorean() ? "en" : "ko";
  restyle();
});
document.querySelector("[data-switch=theme]")?.addEventListener("click", () => {
  page.dataset.theme = isDark() ? "light" : "dark";
  restyle();
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
addEventListener("resize", restyle);
restyle();
