// Which of a page's players gets the keys.

/** In CSS pixels. Less than this of a player is only its edge. */
const LEAST_IN_VIEW = 80;

const SCROLLING_KEYS = [" ", "PageUp", "PageDown", "Home", "End"];

/** The player or the part of the page that the reader last went to. @type {Element | null} */
let visited = null;

export function watchFocus() {
  const visit = (/** @type {Event} */ { target }) => {
    if (target instanceof Element) visited = target.closest("gridjudge-replay") ?? target.closest("details");
  };
  document.addEventListener("focusin", visit);
  document.addEventListener("click", (event) => {
    visit(event);
    const control = event.target instanceof Element ? event.target.closest("a, button, summary") : null;
    if (control instanceof HTMLAnchorElement) visitAnchor(control.hash);
    // After a mouse click, Space should play rather than press the control again.
    if (event.detail && control instanceof HTMLElement) control.blur();
  });
  addEventListener("hashchange", () => visitAnchor(location.hash));
  visitAnchor(location.hash);
}

/** @param {string} hash */
function visitAnchor(hash) {
  visited = hash ? document.getElementById(hash.slice(1)) : null;
  // Not every browser opens it for a link.
  visited?.closest("details")?.setAttribute("open", "");
}

/**
 * The player that the reader went to, unless they have since scrolled to another.
 * @param {HTMLElement[]} roots
 * @param {KeyboardEvent} event
 */
export function playerFor(roots, { key }) {
  const shown = roots.filter(isUnfolded);
  const near = shown.filter((root) => visited?.contains(root));
  // Someone who scrolls through a report should not be held up by each player in it.
  if (SCROLLING_KEYS.includes(key) && !document.querySelector("main > gridjudge-replay")) {
    return mostInView(near.filter((root) => root === visited), boardsOf);
  }
  return mostInView(near, boardsOf) ?? nextBelow(near) ?? mostInView(shown, boardsOf) ?? mostInView(shown, (root) => root);
}

/** @param {Element} element */
export function isUnfolded(element) {
  return !element.closest("details:not([open]), [hidden]");
}

/** @param {HTMLElement} root */
export function areBoardsInView(root) {
  return heightInView(boardsOf(root)) >= LEAST_IN_VIEW;
}

/**
 * A link or a click on a name leads to the top of a card, whose player may start below the window.
 * @param {HTMLElement[]} near
 */
function nextBelow(near) {
  const isAtCard = visited && visited !== near[0] && heightInView(visited) > 0;
  return isAtCard ? near.find((root) => root.getBoundingClientRect().top > 0) : undefined;
}

/**
 * @param {HTMLElement[]} roots
 * @param {(root: HTMLElement) => Element} partOf
 */
function mostInView(roots, partOf) {
  const heights = roots.map((root) => heightInView(partOf(root)));
  const most = Math.max(...heights);
  return most >= LEAST_IN_VIEW ? roots[heights.indexOf(most)] : undefined;
}

/** @param {HTMLElement} root */
function boardsOf(root) {
  return root.querySelector(".boards") ?? root;
}

/** @param {Element} element */
function heightInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}
