// The input, as text and as a board to click on. The text is what counts; the server says what is wrong with it.

import { all, find, make, onClick } from "#dom";
import { Sheet, spotsOf } from "#layout";
import { isKorean } from "#settings";
import { send } from "#socket";

/** How long typing must pause before the input is vetted. */
const PAUSE_MS = 200;
const MOVES = new Map([["ArrowUp", [-1, 0]], ["ArrowDown", [1, 0]], ["ArrowLeft", [0, -1]], ["ArrowRight", [0, 1]]]);

const form = find(document, ".editor", HTMLFormElement);
const area = find(form, "textarea", HTMLTextAreaElement);
const cellForm = find(form, ".cell-form", HTMLElement);
/** They are hidden while they are those of another input. */
const outputs = find(document, "[data-slot=outputs]", HTMLElement);
const say = (/** @type {string[]} */ words) => words[Number(isKorean())];

/** @type {Inputs | null} */
let inputs = null;
/** Whether the user has changed the text, which a new check must then leave alone. */
let isEdited = false;
/** The board, the row and the column of the cell whose form is shown. @type {number[] | null} */
let chosen = null;
let timer = 0;

/** @param {Inputs | null} offered */
export function offerInputs(offered) {
  form.hidden = !offered;
  if (!offered) return;
  if (offered.problem !== inputs?.problem) isEdited = false;
  inputs = offered;
  find(form, "[data-load=failing]", HTMLElement).hidden = !offered.failing;
  if (!isEdited) load(offered.failing ?? offered.example);
}

export function vetInput() {
  clearTimeout(timer);
  if (inputs && area.value && form.checkVisibility()) timer = setTimeout(() => send("vet", { input: area.value }), PAUSE_MS);
}

/** @param {string} text */
function load(text) {
  [area.value, isEdited, chosen, outputs.hidden] = [text, false, null, true];
  draw();
  vetInput();
}

/** @param {Sheet} sheet */
function write(sheet) {
  [area.value, isEdited, outputs.hidden] = [sheet.text(), true, true];
  drawBoards(sheet);
  vetInput();
}

function draw() {
  const sheet = inputs?.layout && new Sheet(inputs.layout, area.value);
  const isClickable = sheet?.isWhole && sheet.boards().length > 0;
  find(form, ".clickable", HTMLElement).hidden = !isClickable;
  if (!sheet || !isClickable) return;
  drawBoards(sheet);
  drawCellForm(sheet);
}

/** @param {Sheet} sheet */
function drawBoards(sheet) {
  const things = Map.groupBy(sheet.things(), ({ at }) => `${at}`);
  const tables = sheet.boards().map(({ part, sides: [rows, cols], hasThings }, board) => {
    const cell = (/** @type {number} */ row, /** @type {number} */ col) => {
      const [place, value] = [[board, row, col], sheet.parts[part]?.[row][col] ?? ""];
      const here = (hasThings && things.get(`${[row, col]}`)) || [];
      const button = make("button", { type: "button", className: value === "0" ? "zero" : "" }, value, ...here.map((thing) => chip(sheet, thing)));
      button.dataset.cell = `${place}`;
      button.ariaLabel = [placeName(sheet, row, col), value, ...here.map(({ name }) => say(name))].filter(Boolean).join(", ");
      button.ariaPressed = `${`${place}` === `${chosen}`}`;
      button.tabIndex = `${place}` === `${chosen?.[0] === board ? chosen : [board, 0, 0]}` ? 0 : -1;
      return make("td", {}, button);
    };
    const row = (/** @type {number} */ index) => make("tr", {}, ...Array.from({ length: cols }, (_, col) => cell(index, col)));
    return make("table", {}, ...Array.from({ length: rows }, (_, index) => row(index)));
  });
  find(form, ".grids", HTMLElement).replaceChildren(...tables);
}

/**
 * @param {Sheet} sheet
 * @param {Thing} thing
 */
function chip(sheet, { part, record, name }) {
  const [{ words, count }, line] = [sheet.layout.parts[part], sheet.parts[part][record]];
  const arrow = words.flatMap(({ choices }, place) => choices?.filter(([value]) => value === line[place]) ?? [])[0]?.[1] ?? "";
  return make("b", { className: `part-${part % 3}` }, count ? `${record + 1}${arrow}` : say(name)[0].toUpperCase());
}

/**
 * Counted as the input counts.
 * @param {Sheet} sheet
 * @param {number} row
 * @param {number} col
 */
function placeName(sheet, row, col) {
  const first = sheet.layout.parts.flatMap(({ words }) => words).find(({ axis }) => axis === 0)?.first ?? 1;
  return say([`Row ${row + first}, column ${col + first}`, `${row + first}행 ${col + first}열`]);
}

/** @param {Sheet} sheet */
function drawCellForm(sheet) {
  const [index, ...at] = chosen ?? [-1];
  const board = sheet.boards()[index];
  if (!board || at.some((place, axis) => place >= board.sides[axis])) {
    return cellForm.replaceChildren(make("p", {}, say(["Click a cell to change it.", "칸을 누르면 내용을 바꿀 수 있습니다."])));
  }
  const button = (/** @type {string[]} */ label, /** @type {() => void} */ change) => {
    const onclick = () => {
      change();
      write(sheet);
      drawCellForm(sheet);
      all(cellForm, "input, select, button")[0]?.focus();
    };
    return make("button", { type: "button", onclick }, say(label));
  };
  const rows = [make("p", {}, make("b", {}, placeName(sheet, at[0], at[1])))];
  if (board.part >= 0) rows[0].append(field(sheet, sheet.layout.parts[board.part].words[0], sheet.parts[board.part][at[0]], at[1]));
  const things = board.hasThings ? sheet.things() : [];
  const here = things.filter((thing) => `${thing.at}` === `${at}`);
  for (const thing of here.filter(({ part }) => sheet.layout.parts[part].count)) {
    const [{ words }, line] = [sheet.layout.parts[thing.part], sheet.parts[thing.part][thing.record]];
    const fields = words.flatMap((word, place) => (word.axis === undefined ? [field(sheet, word, line, place)] : []));
    rows.push(make("p", {}, chip(sheet, thing), say(thing.name), ...fields, button(["Remove", "지우기"], () => sheet.remove(thing))));
  }
  const moves = things.filter((thing) => !sheet.layout.parts[thing.part].count && !here.includes(thing)).map((thing) =>
    button([`Move here: ${thing.name[0]}`, `${thing.name[1]} 여기로 옮기기`], () => sheet.move(thing, at)));
  const additions = sheet.layout.parts.flatMap(({ words, count }, part) => {
    const name = count && board.hasThings && words[spotsOf(words)[0]?.[0]]?.name;
    return name ? [button([`Add: ${name[0]}`, `${name[1]} 추가`], () => sheet.add(part, at))] : [];
  });
  cellForm.replaceChildren(...rows, make("p", {}, ...additions, ...moves));
}

/**
 * The control for one word of a line.
 * @param {Sheet} sheet
 * @param {Word} word
 * @param {string[]} line
 * @param {number} place
 */
function field(sheet, { name, choices }, line, place) {
  const control = choices
    ? make("select", {}, ...choices.map(([value, label]) => make("option", { value }, value === label ? value : `${label} ${value}`)))
    : make("input", { type: "number" });
  control.value = line[place];
  control.addEventListener("input", () => {
    if (!control.value) return;
    line[place] = control.value;
    write(sheet);
  });
  return make("label", {}, say(name).replace(/^(the|an?) /, ""), control);
}

/** @param {number[]} place */
function choose(place) {
  if (!form.querySelector(`[data-cell="${place}"]`)) return;
  chosen = place;
  draw();
  find(form, `[data-cell="${place}"]`, HTMLElement).focus();
}

const placeOf = (/** @type {HTMLElement} */ cell) => (cell.dataset.cell ?? "").split(",").map(Number);

form.addEventListener("submit", () => (outputs.hidden = false));
onClick("[data-cell]", (cell, event) => {
  choose(placeOf(cell));
  const number = cellForm.querySelector("input");
  // A finger would get a keyboard over the board.
  if (event instanceof PointerEvent && event.pointerType === "touch") return;
  number?.focus();
  number?.select();
});
form.addEventListener("keydown", (event) => {
  const [cell, move] = [event.target, MOVES.get(event.key)];
  if (!(move && cell instanceof HTMLElement && cell.dataset.cell)) return;
  event.preventDefault();
  const [board, row, col] = placeOf(cell);
  choose([board, row + move[0], col + move[1]]);
});
onClick("[data-load]", ({ dataset }) => load((dataset.load === "failing" ? inputs?.failing : inputs?.example) ?? ""));
onClick("[data-at]", ({ dataset }) => {
  const [line, column] = (dataset.at ?? "").split(" ").map(Number);
  const start = area.value.split("\n", line - 1).reduce((length, text) => length + text.length + 1, column - 1);
  area.focus();
  area.setSelectionRange(start, start + (area.value.slice(start).match(/^\S*/)?.[0].length ?? 0));
});
area.addEventListener("input", () => {
  isEdited = outputs.hidden = true;
  draw();
  vetInput();
});
document.addEventListener("restyled", () => !cellForm.contains(document.activeElement) && draw());
