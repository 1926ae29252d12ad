// Which of the page's views is shown, and which of a solution's tabs.

import { all, find, onClick } from "#dom";

const card = find(document, "#view-solution", HTMLElement);
const tabs = all(card, "[role=tab]");

/** @param {string} name */
export function showView(name) {
  for (const button of all(document, "[data-view]")) {
    const isShown = button.dataset.view === name;
    button.hidden &&= !isShown;
    button.ariaCurrent = isShown ? "page" : null;
    find(document, `#view-${button.dataset.view}`, HTMLElement).hidden = !isShown;
  }
  // What had the focus is now hidden, and Tab should go on from the new view.
  find(document, `#view-${name}`, HTMLElement).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {string} name */
export function showTab(name) {
  card.dataset.shown = name;
  for (const tab of tabs) {
    const isShown = tab.dataset.tab === name;
    tab.ariaSelected = `${isShown}`;
    tab.tabIndex = isShown ? 0 : -1;
    find(card, `#panel-${tab.dataset.tab}`, HTMLElement).hidden = !isShown;
  }
}

onClick("[data-view]", ({ dataset }) => showView(dataset.view ?? ""));
onClick("[data-tab]", (button, { detail: clicks }) => {
  showTab(button.dataset.tab ?? "");
  if (tabs.includes(button) && !clicks) return;
  // The keys should go on from what it has led to.
  const player = all(card, "[role=tabpanel]:not([hidden]) .view:not([hidden]) gridjudge-replay")[0];
  (player ?? find(card, "[aria-selected=true]", HTMLElement)).focus({ preventScroll: clicks > 0 && tabs.includes(button) });
});
for (const [index, tab] of tabs.entries()) {
  tab.addEventListener("keydown", (event) => {
    const places = new Map([["ArrowLeft", index - 1], ["ArrowRight", index + 1], ["Home", 0], ["End", -1]]);
    const place = places.get(event.key);
    const next = place === undefined ? undefined : tabs.at(place % tabs.length);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    showTab(next.dataset.tab ?? "");
    next.focus();
  });
}
showTab("result");
