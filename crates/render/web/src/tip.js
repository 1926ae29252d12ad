// The details of the cell under the mouse. They are placed in the board's figure, so they scroll with it.

export class Tip {
  /**
   * @param {HTMLElement} element
   * @param {HTMLCanvasElement} canvas
   */
  constructor(element, canvas) {
    this.element = element;
    this.canvas = canvas;
  }

  /**
   * Shows `lines` by a point of the canvas: above it, if there is room.
   * @param {string[]} lines
   * @param {number} x
   * @param {number} y
   */
  show(lines, x, y) {
    const { element, canvas } = this;
    element.textContent = lines.join("\n");
    element.hidden = !lines.length;
    const [left, top] = [x / devicePixelRatio + 14, y / devicePixelRatio];
    const above = top - element.offsetHeight - 12;
    const hasRoom = canvas.getBoundingClientRect().top + above >= 0;
    element.style.left = `${canvas.offsetLeft + Math.max(0, Math.min(left, canvas.clientWidth - element.offsetWidth))}px`;
    element.style.top = `${canvas.offsetTop + (hasRoom ? above : top + 22)}px`;
  }

  hide() {
    this.element.hidden = true;
  }
}
