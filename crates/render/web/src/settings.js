// The page's language and theme, which the switches and printing change.

export const isKorean = () => document.documentElement.lang === "ko";

export const isDark = () => {
  const { classList, dataset } = document.documentElement;
  if (classList.contains("printing")) return false;
  return dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
};
