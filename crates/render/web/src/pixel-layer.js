// A layer of tiny figures. Copying their pixels is far quicker than a drawing call for each.

import { contextOf } from "#painter";

export class PixelLayer {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(1);

  /**
   * @param {number} width
   * @param {number} height
   */
  clear(width, height) {
    if (width === this.#image.width && height === this.#image.height) {
      this.#pixels.fill(0);
      return;
    }
    Object.assign(this.#canvas, { width, height });
    this.#image = new ImageData(width, height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
  }

  /**
   * Puts a square bitmap's centre on `x` and `y`. Where two overlap, the more opaque pixel stays.
   * @param {Uint32Array} bitmap
   * @param {number} size
   * @param {number} x
   * @param {number} y
   */
  blit(bitmap, size, x, y) {
    const { width, height } = this.#image;
    const pixels = this.#pixels;
    const left = Math.round(x - size / 2);
    const top = Math.round(y - size / 2);
    for (let row = Math.max(0, -top); row < Math.min(size, height - top); row++) {
      for (let col = Math.max(0, -left); col < Math.min(size, width - left); col++) {
        const at = (top + row) * width + left + col;
        // Opacity is a pixel's highest byte.
        if (bitmap[row * size + col] > pixels[at]) pixels[at] = bitmap[row * size + col];
      }
    }
  }

  /** @param {CanvasRenderingContext2D} context */
  drawOn(context) {
    contextOf(this.#canvas).putImageData(this.#image, 0, 0);
    context.drawImage(this.#canvas, 0, 0);
  }
}
