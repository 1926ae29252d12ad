// The first case of an input file as the parts of its layout, and those as text again.

/** A board with more rows or columns than this is changed as text. */
const LONGEST_SIDE = 50;

export class Sheet {
  /** For each part, its lines of words. A list has a line for each record. @type {string[][][]} */
  parts = [];
  /** The numbers that sizes can name: the line that has each, and its place there. @type {Map<string, [string[], number]>} */
  #numbers = new Map();

  /**
   * @param {Layout} layout
   * @param {string} text
   */
  constructor(layout, text) {
    this.layout = layout;
    const lines = text.split("\n").map((line) => line.match(/\S+/g) ?? []).filter((words) => words.length);
    this.before = lines.splice(0, Number(layout.countsCases));
    this.isWhole = layout.parts.every((part) => this.#read(part, lines)) && this.before.every((words) => words.length === 1);
    this.after = lines;
  }

  /**
   * Takes a part from the start of `lines`, and says whether it was all there.
   * @param {Part} part
   * @param {string[][]} lines
   */
  #read({ words, count, sides, isOneLine }, lines) {
    const [height, width] = sides?.map((side) => this.size(side)) ?? [count ? this.size(count) : 1, words.length];
    if (!(height >= 0 && height <= 10_000)) return false;
    let own = lines.splice(0, isOneLine ? Math.min(height, 1) : height);
    if (isOneLine && own[0]?.length === height * width) {
      own = Array.from({ length: height }, (_, index) => own[0].slice(index * width, (index + 1) * width));
    }
    if (sides && words[0].choices) own = own.map((row) => [...row.join("")]);
    if (!count && !sides) words.forEach(({ key }, place) => key && own[0] && this.#numbers.set(key, [own[0], place]));
    this.parts.push(own);
    return own.length === height && own.every((line) => line.length === width);
  }

  /** @param {string} size */
  size(size) {
    const [line, place] = this.#numbers.get(size) ?? [[size], 0];
    return Number(line[place]);
  }

  /** What can be clicked: each grid, and a bare board if things stand on one that no grid covers. */
  boards() {
    const { parts, board } = this.layout;
    const hasThings = parts.some(({ words }) => words.some(({ axis }) => axis === 0));
    const grids = parts.flatMap(({ sides }, part) => (sides ? [{ sides, part }] : []));
    const main = grids.find(({ sides }) => `${sides}` === `${board}`) ?? (board && hasThings ? { sides: board, part: -1 } : null);
    return [...new Set([main ?? [], grids].flat())]
      .map((grid) => ({ part: grid.part, sides: grid.sides.map((side) => this.size(side)), hasThings: grid === main }))
      .filter(({ sides }) => sides.every((side) => side >= 1 && side <= LONGEST_SIDE));
  }

  /** Each place that a line or a record names. @returns {Thing[]} */
  things() {
    return this.layout.parts.flatMap(({ words }, part) =>
      this.parts[part].flatMap((line, record) =>
        spotsOf(words).map((places) => {
          const at = places.map((place) => Number(line[place]) - (words[place].first ?? 0));
          return { part, record, places, at, name: words[places[0]].name };
        }),
      ),
    );
  }

  /**
   * @param {Pick<Thing, "part" | "record" | "places">} thing
   * @param {number[]} at
   */
  move({ part, record, places }, at) {
    const { words } = this.layout.parts[part];
    places.forEach((place, axis) => (this.parts[part][record][place] = `${at[axis] + (words[place].first ?? 0)}`));
  }

  /**
   * A new record's numbers are the least that no other has, since sizes and ids must often differ.
   * @param {number} part
   * @param {number[]} at
   */
  add(part, at) {
    const [{ words }, records] = [this.layout.parts[part], this.parts[part]];
    const first = (/** @type {Word} */ { choices, range: [least, most] = [0, 0] }, /** @type {number} */ place) => {
      const taken = new Set(records.map((record) => Number(record[place])));
      let value = least;
      while (taken.has(value)) value++;
      return choices?.[0][0] ?? `${value <= most ? value : least}`;
    };
    records.push(words.map(first));
    for (const places of spotsOf(words)) this.move({ part, record: records.length - 1, places }, at);
    this.#recount(part);
  }

  /** @param {Thing} thing */
  remove({ part, record }) {
    this.parts[part].splice(record, 1);
    this.#recount(part);
  }

  /** @param {number} part */
  #recount(part) {
    const [line, place] = this.#numbers.get(this.layout.parts[part].count ?? "") ?? [[], 0];
    line[place] = `${this.parts[part].length}`;
  }

  text() {
    const own = this.layout.parts.flatMap(({ words, sides, isOneLine }, part) => {
      if (isOneLine) return [this.parts[part].flat()];
      return sides && words[0].choices ? this.parts[part].map((row) => [row.join("")]) : this.parts[part];
    });
    return [...this.before, ...own, ...this.after].map((words) => `${words.join(" ")}\n`).join("");
  }
}

/**
 * The places of each row and its column among a line's words.
 * @param {Word[]} words
 */
export function spotsOf(words) {
  const [rows, cols] = [0, 1].map((own) => words.flatMap(({ axis }, place) => (axis === own ? [place] : [])));
  return rows.map((row, index) => [row, cols[index]]);
}
