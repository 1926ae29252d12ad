// Mouse, pen and fingers on a board, as hovering, tapping, dragging and zooming.

/** In CSS pixels. A press that strays less than this is still a tap. */
const TAP_SLOP = 6;

/**
 * Points and distances are in the device's pixels, from the canvas's top left corner.
 * @typedef {object} Gestures
 * @property {(x: number, y: number) => void} hover
 * @property {() => void} leave
 * @property {(x: number, y: number) => void} tap
 * @property {(right: number, down: number) => void} drag
 * @property {(factor: number, x: number, y: number) => void} zoom
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Gestures} on
 */
export function watchGestures(canvas, on) {
  /** @type {Map<number, Point>} */
  const held = new Map();
  /** Where the press began, while it may still be a tap. @type {Point | null} */
  let tapStart = null;

  /** @returns {Point} */
  const pointOf = (/** @type {MouseEvent} */ event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
  };
  /** The middle of the first two pointers, and the gap between them. */
  const grip = () => {
    const [one, other = one] = held.values();
    return { x: (one[0] + other[0]) / 2, y: (one[1] + other[1]) / 2, gap: Math.hypot(one[0] - other[0], one[1] - other[1]) };
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // A new gesture, even if a menu swallowed the end of the last.
    if (event.isPrimary) held.clear();
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, pointOf(event));
    tapStart = held.size === 1 ? pointOf(event) : null;
    on.leave();
  });
  canvas.addEventListener("pointermove", (event) => {
    const [x, y] = pointOf(event);
    if (!held.has(event.pointerId)) {
      if (event.pointerType !== "touch") on.hover(x, y);
      return;
    }
    if (tapStart && Math.hypot(x - tapStart[0], y - tapStart[1]) < TAP_SLOP * devicePixelRatio) return;
    tapStart = null;
    const before = grip();
    held.set(event.pointerId, [x, y]);
    const after = grip();
    if (before.gap && after.gap) on.zoom(after.gap / before.gap, before.x, before.y);
    if (held.size > 1 || event.pointerType !== "touch") on.drag(after.x - before.x, after.y - before.y);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (held.delete(event.pointerId) && tapStart) on.tap(...tapStart);
  });
  canvas.addEventListener("pointercancel", (event) => held.delete(event.pointerId));
  canvas.addEventListener("pointerleave", on.leave);
  // One finger may scroll the page. Some browsers would let two do so as well, and cancel the pinch.
  canvas.addEventListener("touchmove", (event) => {
    if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
  }, { passive: false });
  // A touchpad's pinch arrives as this too.
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    on.zoom(Math.exp(-Math.max(-40, Math.min(event.deltaY, 40)) / 100), ...pointOf(event));
  }, { passive: false });
}
