// The page's language and theme, which the switches and printing change.

const page = document.documentElement;
const key = `gridjudge ${location.pathname}${location.search}`;

export const isKorean = () => page.lang === "ko";

export const isDark = () => {
  if (page.classList.contains("printing")) return false;
  return page.dataset.theme ? page.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
};

/** @param {{lang?: string, theme?: string}} settings */
export function choose({ lang = page.lang, theme = page.dataset.theme }) {
  page.lang = lang;
  if (theme) page.dataset.theme = theme;
  withStorage((storage) => storage.setItem(key, JSON.stringify({ lang, theme })));
}

/** Takes on what was chosen before a reload. */
export function restore() {
  withStorage((storage) => choose(JSON.parse(storage.getItem(key) ?? "{}")));
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // A mail's preview denies it, and the choice then lasts until a reload.
  }
}
