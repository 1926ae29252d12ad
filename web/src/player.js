// A player: its clock, its controls, and what it says about the cell under the pointer.

import { ARROWS, Board } from "./board.js";
import { Painter } from "./painter.js";
import { Camera } from "./camera.js";
import { Timeline } from "./timeline.js";

/** A step's length at 1×, and the part of it in which things move. */
const [STEP_MS, MOVING] = [900, 0.7];
const ICONS = { play: "M6 3.5v13L17 10z", pause: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z" };

/** @type {Record<string, string | undefined>} */
const KEYS = {
  " ": "play", ArrowLeft: "back", ArrowRight: "forward", PageUp: "farBack", PageDown: "farForward",
  Home: "first", End: "last", "[": "slower", "]": "faster", "-": "out", "+": "in", "=": "in", 0: "fit",
  KeyD: "parting",
};

export const isKorean = () => document.documentElement.lang === "ko";

export const isDark = () => {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
};

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} type
 */
function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the player has no ${selector}`);
}

export class Player {
  /** How much of the current step's time has passed. */
  #time = 1;
  #isPlaying = false;
  #frame = 0;
  #clock = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Replay} */
    this.replay = JSON.parse(find(root, "script", HTMLScriptElement).text);
    this.range = find(root, "input", HTMLInputElement);
    this.speed = find(root, "select", HTMLSelectElement);
    this.tip = find(root, ".tip", HTMLElement);
    this.camera = new Camera(this.replay);
    this.painter = new Painter(this.replay, isDark());
    this.figures = [...root.querySelectorAll("figure")].filter((figure) => figure.querySelector("canvas"));
    this.boards = this.figures.map((figure, side) => {
      const timeline = new Timeline(this.replay, this.replay.plays[side]);
      return new Board(find(figure, "canvas", HTMLCanvasElement), timeline, this.camera, this.painter);
    });
    this.step = 0;
    this.last = Number(this.range.max);
    this.#listen();
    this.restyle();
    // On a large board, the difference that the player opens at would be a speck.
    if (this.replay.parting?.spots[0] && this.camera.size < 14 * devicePixelRatio) {
      this.camera.magnify((44 * devicePixelRatio) / this.camera.size);
    }
    this.#go(Number(root.dataset.step));
  }

  /** Takes on the page's language, theme and size. */
  restyle() {
    this.painter = new Painter(this.replay, isDark());
    for (const board of this.boards) board.painter = this.painter;
    for (const swatch of this.root.querySelectorAll(".legend canvas")) {
      if (swatch instanceof HTMLCanvasElement) this.painter.swatch(swatch);
    }
    const above = this.root.querySelector(".lesson")?.clientHeight ?? 0;
    const isStacked = this.figures.some((figure) => figure.offsetTop !== this.figures[0].offsetTop);
    const tallest = isStacked ? 230 : Math.max(280, innerHeight - 310 - above);
    this.camera.frame(Math.max(this.boards[0].canvas.clientWidth, 100), tallest);
    this.#render();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target } = event;
    const isControlsOwn = target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
    // By its place too, since a Korean keyboard types another letter there.
    const action = KEYS[key] ?? KEYS[event.code];
    if (!action || isControlsOwn || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const far = { ArrowLeft: "farBack", ArrowRight: "farForward" }[key];
    this.#act(event.shiftKey && far ? far : action);
  }

  /** @param {string} action */
  #act(action) {
    const changeSpeed = (/** @type {number} */ by) =>
      (this.speed.selectedIndex = Math.max(0, Math.min(this.speed.selectedIndex + by, this.speed.length - 1)));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      play: () => {
        const isPlaying = !this.#isPlaying;
        if (isPlaying && this.step === this.last) this.#go(0, MOVING);
        this.#isPlaying = isPlaying;
      },
      first: () => this.#go(0),
      last: () => this.#go(this.last),
      back: () => this.#go(this.step - 1),
      forward: () => this.#go(this.step + 1, this.step < this.last ? 0 : 1),
      farBack: () => this.#go(this.step - 10),
      farForward: () => this.#go(this.step + 10),
      parting: () => this.#go(this.replay.parting?.step ?? this.step),
      slower: () => changeSpeed(-1),
      faster: () => changeSpeed(1),
      in: () => this.camera.magnify(1.6),
      out: () => this.camera.magnify(1 / 1.6),
      fit: () => this.camera.magnify(0),
    };
    actions[action]();
    this.#refresh();
  }

  /**
   * Stops at a step, of which `time` has passed.
   * @param {number} step
   */
  #go(step, time = 1) {
    this.#isPlaying = false;
    this.#time = time;
    this.#seek(step);
    this.#refresh();
  }

  /** @param {number} step */
  #seek(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    this.tip.hidden = true;
    for (const { timeline } of this.boards) timeline.seek(this.step);
    const { timeline } = this.boards[0];
    const only = this.replay.pieces.length === 1 ? timeline.pieces(1)[0] : null;
    const focus = this.#difference(0) ?? (only && /** @type {Spot} */ ([only.row, only.col]));
    if (focus) this.camera.follow(focus);
    this.#updateText();
  }

  /** @param {number} side */
  #difference(side) {
    const { parting } = this.replay;
    return parting?.step === this.step ? parting.spots[side] : null;
  }

  /** Draws on the next frame, however often it is asked before then. */
  #refresh() {
    if (this.#frame) return;
    this.#clock = performance.now();
    this.#frame = requestAnimationFrame(() => this.#tick());
  }

  #tick() {
    const now = performance.now();
    // A tab that was hidden goes on from where it was.
    this.#time += (Math.min(now - this.#clock, 200) * Number(this.speed.value)) / STEP_MS;
    this.#clock = now;
    if (this.#isPlaying && this.#time >= 1) {
      const steps = Math.floor(this.#time);
      this.#isPlaying = this.step + steps <= this.last;
      this.#time = this.#isPlaying ? this.#time - steps : 1;
      this.#seek(this.step + steps);
    }
    this.#time = Math.min(this.#time, 1);
    this.#render();
    this.#frame = this.#isPlaying || this.#time < MOVING ? requestAnimationFrame(() => this.#tick()) : 0;
  }

  #render() {
    const isStill = Number(this.speed.value) > 16 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const done = isStill ? 1 : Math.min(1, this.#time / MOVING);
    const share = done < 1 ? (1 - Math.cos(done * Math.PI)) / 2 : 1;
    this.boards.forEach((board, side) => board.draw(board.timeline.index < this.step ? 1 : share, this.#difference(side)));
    find(this.root, "[data-action=play] path", SVGElement).setAttribute("d", this.#isPlaying ? ICONS.pause : ICONS.play);
    this.root.classList.toggle("zoomed", this.camera.zoom > 1);
    this.#updateText();
  }

  /** The words and figures round the boards. */
  #updateText() {
    const put = (/** @type {Element} */ parent, /** @type {string} */ selector, /** @type {string} */ words) => {
      const element = find(parent, selector, HTMLElement);
      if (element.textContent !== words) element.textContent = words;
    };
    this.range.value = `${this.step}`;
    put(this.root, ".count output", `${this.step}`);
    this.boards.forEach(({ timeline: { step } }, side) => {
      put(this.figures[side], ".score output", `${step[0]}`);
      put(this.figures[side], "figcaption", this.#say(step[1]));
    });
  }

  /** @param {Phrase} phrase */
  #say(phrase) {
    const numbers = phrase.split(",");
    return this.replay.phrases[Number(numbers[0])][Number(isKorean())].replace(/\d+/g, (index) => numbers[Number(index)]);
  }

  #listen() {
    for (const button of this.root.querySelectorAll("button")) {
      button.addEventListener("click", (event) => {
        this.#act(button.dataset.action ?? "");
        // After a mouse click, Space should play rather than press this button again.
        if (event.detail) this.root.focus({ preventScroll: true });
      });
    }
    this.range.addEventListener("input", () => this.#go(Number(this.range.value)));
    for (const board of this.boards) {
      const { canvas } = board;
      let held = [0, 0];
      canvas.addEventListener("pointerdown", (event) => {
        canvas.setPointerCapture(event.pointerId);
        held = [event.clientX, event.clientY];
        this.#describe(board, event);
      });
      canvas.addEventListener("pointermove", (event) => {
        if (!canvas.hasPointerCapture(event.pointerId)) return this.#describe(board, event);
        this.camera.drag((event.clientX - held[0]) * devicePixelRatio, (event.clientY - held[1]) * devicePixelRatio);
        held = [event.clientX, event.clientY];
        this.#refresh();
      });
      canvas.addEventListener("pointerleave", (event) => (this.tip.hidden ||= event.pointerType === "mouse"));
      canvas.addEventListener("wheel", (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        const factor = Math.exp(-Math.max(-40, Math.min(event.deltaY, 40)) / 100);
        this.camera.magnify(factor, event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio);
        this.#refresh();
      });
    }
  }

  /**
   * @param {Board} board
   * @param {PointerEvent} event
   */
  #describe({ timeline }, event) {
    const [{ left, top, size }, { rows, cols, first, tiles, zones, pieces }] = [this.camera, this.replay];
    const row = Math.floor((event.offsetY * devicePixelRatio - top) / size);
    const col = Math.floor((event.offsetX * devicePixelRatio - left) / size);
    const lines = timeline.pieces(1).flatMap((pose, id) => {
      if (pose?.row !== row || pose.col !== col) return [];
      return [[this.#say(pieces[id][3]), ARROWS[pose.direction], this.#say(pieces[id][4])].filter(Boolean).join(" ")];
    });
    if (row >= 0 && row < rows && col >= 0 && col < cols) {
      const [cell, down, across] = [row * cols + col, row + first[0], col + first[1]];
      const [, , label, name] = tiles[timeline.tiles[cell]];
      const within = zones.filter((_, zone) => (timeline.zones[cell] >> zone) & 1).map((zone) => this.#say(zone[1]));
      lines.unshift(isKorean() ? `${down}행 ${across}열` : `row ${down}, column ${across}`, `${this.#say(name)} ${label}`.trim(), ...within);
    }
    this.tip.textContent = lines.filter(Boolean).join("\n");
    this.tip.hidden = !this.tip.textContent;
    this.tip.style.left = `${Math.max(4, Math.min(event.clientX + 14, innerWidth - this.tip.offsetWidth - 20))}px`;
    this.tip.style.top = `${Math.max(4, event.clientY - this.tip.offsetHeight - 12)}px`;
  }
}
