// A player: its clock, its controls, and what the view follows.

import { Board } from "#board";
import { Camera } from "#camera";
import { find } from "#dom";
import { watchGestures } from "#gestures";
import { Painter } from "#painter";
import { Selected } from "#selection";
import { isDark } from "#settings";
import { Timeline } from "#timeline";
import { Tip } from "#tip";
import { describeCell, say } from "#words";

/** A step's length at 1×, and the part of it in which things move. */
const [STEP_MS, MOVING] = [900, 0.7];
const ICONS = { play: "M6 3.5v13L17 10z", pause: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z" };

export class Player {
  /** How much of the current step's time has passed. */
  #time = 1;
  #isPlaying = false;
  #frame = 0;
  #clock = 0;
  /** @type {Selected | null} */
  #selected = null;
  /** Whether the view keeps to the selection. Moving it by hand lets go until the next step. */
  #isFollowing = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Replay} */
    this.replay = JSON.parse(find(root, "script", HTMLScriptElement).text);
    this.range = find(root, "input", HTMLInputElement);
    this.speed = find(root, "select", HTMLSelectElement);
    this.camera = new Camera(this.replay);
    this.painter = new Painter(this.replay, isDark());
    this.figures = [...root.querySelectorAll("figure")].filter((figure) => figure.querySelector("canvas"));
    this.boards = this.figures.map((figure, side) => {
      const timeline = new Timeline(this.replay, this.replay.plays[side]);
      return new Board(find(figure, "canvas", HTMLCanvasElement), timeline, this.camera, this.painter);
    });
    this.tips = this.figures.map((figure, side) => new Tip(find(figure, ".tip", HTMLElement), this.boards[side].canvas));
    this.step = 0;
    this.last = Number(this.range.max);
    this.#listen();
    const flag = root.querySelector(".flag");
    if (flag instanceof HTMLElement) flag.style.setProperty("--share", `${(this.replay.parting?.step ?? 0) / Math.max(this.last, 1)}`);
    this.restyle();
    // On a large board, the difference that the player opens at would be a speck.
    if (this.replay.parting?.spots[0] && this.camera.size < 14 * devicePixelRatio) {
      this.camera.magnify((44 * devicePixelRatio) / this.camera.size);
    }
    this.go(Number(root.dataset.step));
  }

  /** Takes on the page's language, theme and size. */
  restyle() {
    this.painter = new Painter(this.replay, isDark());
    for (const board of this.boards) board.painter = this.painter;
    for (const swatch of this.root.querySelectorAll(".legend canvas")) {
      if (swatch instanceof HTMLCanvasElement) this.painter.swatch(swatch);
    }
    const above = this.root.querySelector(".lesson")?.clientHeight ?? 0;
    const tallest = Math.max(280, innerHeight - 350 - above);
    this.camera.frame(Math.max(this.boards[0].canvas.clientWidth, 100), tallest);
    this.#render();
  }

  /** @param {string} action A button's `data-action`, or an action of `keys.js`. */
  act(action) {
    const changeSpeed = (/** @type {number} */ by) =>
      (this.speed.selectedIndex = Math.max(0, Math.min(this.speed.selectedIndex + by, this.speed.length - 1)));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      play: () => {
        const isPlaying = !this.#isPlaying;
        if (isPlaying && this.step === this.last) this.go(0, MOVING);
        this.#isPlaying = isPlaying;
      },
      first: () => this.go(0),
      last: () => this.go(this.last),
      back: () => this.go(this.step - 1),
      forward: () => this.go(this.step + 1, this.step < this.last ? 0 : 1),
      farBack: () => this.go(this.step - 10),
      farForward: () => this.go(this.step + 10),
      parting: () => this.#goToParting(),
      slower: () => changeSpeed(-1),
      faster: () => changeSpeed(1),
      in: () => this.#zoom(1.6),
      out: () => this.#zoom(1 / 1.6),
      fit: () => this.#zoom(0),
      up: () => this.#moveSelection(-1, 0),
      down: () => this.#moveSelection(1, 0),
      left: () => this.#moveSelection(0, -1),
      right: () => this.#moveSelection(0, 1),
      farUp: () => this.#moveSelection(-10, 0),
      farDown: () => this.#moveSelection(10, 0),
      farLeft: () => this.#moveSelection(0, -10),
      farRight: () => this.#moveSelection(0, 10),
      select: () => this.#selectByKey(),
      deselect: () => (this.#selected = null),
    };
    actions[action]();
    this.#hideTips();
    this.#refresh();
  }

  /**
   * Stops at a step, of which `time` has passed.
   * @param {number} step
   */
  go(step, time = 1) {
    this.#isPlaying = false;
    this.#time = time;
    this.#seek(step);
    this.#refresh();
  }

  pause() {
    this.#isPlaying = false;
  }

  /** @param {number} step */
  #seek(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    this.#hideTips();
    const [selected, wasInGame] = [this.#selected, this.#selected?.isInGame];
    for (const { timeline } of this.boards) timeline.seek(this.step);
    this.#isFollowing = selected?.isInGame ?? false;
    const exit = wasInGame && !this.#isFollowing && selected?.spotIn(selected.timeline, 1);
    if (exit) this.camera.follow(exit);
    else if (!this.#isFollowing) this.#revealDefault();
    this.#updateText();
    this.root.dispatchEvent(new CustomEvent("step", { bubbles: true, detail: this.step }));
  }

  #goToParting() {
    if (!this.replay.parting) return;
    this.go(this.replay.parting.step);
    this.#isFollowing = false;
    this.#revealDefault();
  }

  /** With no piece to follow, the view goes to the first difference, or else to the only piece. */
  #revealDefault() {
    const only = this.replay.pieces.length === 1 ? this.boards[0].timeline.pose(0, 1) : null;
    const spot = this.#difference(0) ?? (only && /** @type {Spot} */ ([only.row, only.col]));
    if (spot) this.camera.reveal(spot);
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.camera.magnify(factor);
    this.#isFollowing = true;
  }

  /** The selection's place if it is in view, so that keys go on from what the reader sees. */
  #selectionInView() {
    const { camera } = this;
    const spot = this.#selected?.spotIn(this.#selected.timeline, 1);
    return spot && (this.#isFollowing || camera.shows(camera.x(spot[1]), camera.y(spot[0]))) ? spot : null;
  }

  /**
   * Selects a cell so far from the selection, or else the one in the middle of the view.
   * @param {number} down
   * @param {number} right
   */
  #moveSelection(down, right) {
    const from = this.#selectionInView();
    const spot = this.camera.nearestCell(from ? [from[0] + down, from[1] + right] : this.camera.centre);
    this.#selected = new Selected((this.#selected ?? this.boards[0]).timeline, spot);
    this.#isFollowing = true;
  }

  /** As a click on the selection would, except that a cell stays selected for the next key. */
  #selectByKey() {
    const [spot, before] = [this.#selectionInView(), this.#selected];
    this.#selected = spot && before && Selected.next(before, before.timeline, spot, 1);
    if (this.#selected) return;
    this.#selected = before;
    this.#moveSelection(0, 0);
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

  /**
   * How much of the current step's movement a play shows.
   * @param {Timeline} timeline
   */
  #share(timeline) {
    const isStill = Number(this.speed.value) > 16 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const done = isStill || timeline.index < this.step ? 1 : this.#time / MOVING;
    return done < 1 ? (1 - Math.cos(done * Math.PI)) / 2 : 1;
  }

  #render() {
    const selected = this.#selected;
    const followed = this.#isFollowing && selected?.spotIn(selected.timeline, this.#share(selected.timeline));
    if (followed) this.camera.follow(followed);
    this.boards.forEach((board, side) => {
      const share = this.#share(board.timeline);
      board.draw(share, this.#difference(side), selected && selected.outlineIn(board.timeline, share));
    });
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
    this.boards.forEach(({ timeline }, side) => {
      put(this.figures[side], ".score output", `${timeline.step[0]}`);
      put(this.figures[side], ".selected", this.#selected?.describe(timeline) ?? "");
      put(this.figures[side], "figcaption", say(this.replay, timeline.step[1]));
    });
  }

  #listen() {
    for (const button of this.root.querySelectorAll("button")) {
      button.addEventListener("click", () => this.act(button.dataset.action ?? ""));
    }
    this.range.addEventListener("input", () => this.go(Number(this.range.value)));
    this.boards.forEach(({ canvas, timeline }, side) => {
      const moveView = (/** @type {() => void} */ move) => {
        move();
        this.#isFollowing = false;
        this.#hideTips();
        this.#refresh();
      };
      watchGestures(canvas, {
        hover: (x, y) => {
          const spot = this.camera.spotAt(x, y);
          this.tips[side].show(spot ? describeCell(timeline, spot) : [], x, y);
        },
        leave: () => this.#hideTips(),
        tap: (x, y) => {
          const spot = this.camera.spotAt(x, y);
          this.#selected = spot && Selected.next(this.#selected, timeline, spot, this.#share(timeline));
          // The view holds still, so that a second click finds the same cell.
          this.#isFollowing = false;
          this.#refresh();
        },
        drag: (right, down) => moveView(() => this.camera.drag(right, down)),
        zoom: (factor, x, y) => moveView(() => this.camera.magnify(factor, x, y)),
      });
    });
  }

  #hideTips() {
    for (const tip of this.tips) tip.hide();
  }
}
