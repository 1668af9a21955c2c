// Shows and hides the sprites that gridstep drew. timeline.rs describes the numbers.

/**
 * @typedef {object} Sprite
 * @property {Element} layer
 * @property {boolean} glides
 * @property {string} symbol
 * @property {number} x
 * @property {number} y
 * @property {number} from
 * @property {number} until
 * @property {SVGElement} [element] Present while it is showing.
 */

const SVG = "http://www.w3.org/2000/svg";

export class Stage {
  /**
   * @param {Element} group
   * @param {number[][]} layers
   * @param {{prefix: string, cell: number, piecesLayer: number}} data
   */
  constructor(group, layers, data) {
    /** @type {Sprite[]} */
    this.sprites = [];
    layers.forEach((numbers, level) => {
      const layer = group.appendChild(document.createElementNS(SVG, "g"));
      for (let at = 0, from = 0; at < numbers.length; at += 5) {
        const [symbol, row, col, delay, life] = numbers.slice(at, at + 5);
        from += delay;
        const place = { x: col * data.cell, y: row * data.cell, glides: level === data.piecesLayer };
        const until = life ? from + life : Infinity;
        this.sprites.push({ layer, symbol: `#${data.prefix}${symbol}`, ...place, from, until });
      }
    });
  }

  /**
   * @param {number} frame
   * @param {boolean} mayGlide
   */
  show(frame, mayGlide) {
    /** @type {Sprite[]} */
    const left = [];
    /** @type {Sprite[]} */
    const arrived = [];
    for (const sprite of this.sprites) {
      const isShowing = sprite.from <= frame && frame < sprite.until;
      if (isShowing && !sprite.element) {
        sprite.element = sprite.layer.appendChild(document.createElementNS(SVG, "use"));
        sprite.element.setAttribute("href", sprite.symbol);
        sprite.element.setAttribute("x", String(sprite.x));
        sprite.element.setAttribute("y", String(sprite.y));
        arrived.push(sprite);
      } else if (!isShowing && sprite.element) {
        sprite.element.remove();
        sprite.element = undefined;
        left.push(sprite);
      }
    }
    const [from, to] = [left, arrived].map((sprites) => sprites.filter((sprite) => sprite.glides));
    if (mayGlide && from.length === 1 && to.length === 1) {
      const transform = [`translate(${from[0].x - to[0].x}px, ${from[0].y - to[0].y}px)`, "none"];
      to[0].element?.animate({ transform }, { duration: 120, easing: "ease-out" });
    }
  }
}
