// The list of problems to pick from, with its search and the rules of the one that is marked.

import { all, find, onClick } from "#dom";
import { send } from "#socket";

const dialog = find(document, "#problems", HTMLDialogElement);
const search = find(dialog, "[type=search]", HTMLInputElement);
const choices = [...dialog.querySelectorAll("input")].filter((input) => input.type === "radio");
let isForGroup = false;

/** People leave out the spaces of a Korean title, or add some. */
const compact = (/** @type {string} */ text) => text.normalize().toLowerCase().replaceAll(" ", "");

/** @param {HTMLInputElement | undefined} choice */
function mark(choice) {
  for (const other of choices) other.checked = other === choice;
  send("preview", { problem: choice?.value ?? "" });
}

function filter() {
  const words = search.value.split(" ").map(compact);
  for (const row of all(dialog, "[data-search]")) row.hidden = !words.every((word) => compact(row.dataset.search ?? "").includes(word));
  const shown = choices.filter((choice) => !choice.closest("[hidden]"));
  find(dialog, ".none", HTMLElement).hidden = shown.length > 0;
  mark(shown.find((choice) => choice.checked) ?? (search.value ? shown[0] : undefined));
}

onClick("[data-pick]", ({ dataset }) => {
  isForGroup = "forGroup" in dataset;
  search.value = dialog.returnValue = "";
  for (const choice of choices) choice.checked = choice.value === dataset.pick;
  filter();
  dialog.showModal();
  choices.find((choice) => choice.checked)?.scrollIntoView({ block: "nearest" });
});
search.addEventListener("input", filter);
for (const choice of choices) choice.addEventListener("change", () => mark(choice));
dialog.addEventListener("close", () => {
  const problem = choices.find((choice) => choice.checked)?.value;
  if (dialog.returnValue === "pick" && problem) send("pick", { problem, is_for_group: isForGroup });
});
