// Finding and scrolling to the parts of a page.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function part(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`missing ${selector}`);
  }
  return found;
}

/**
 * Scrolls a box, and not the page, until something inside it can be seen.
 * @param {Element} box
 * @param {Element} inner
 */
export function reveal(box, inner) {
  const [outer, { top, bottom, left }] = [box.getBoundingClientRect(), inner.getBoundingClientRect()];
  if (top < outer.top || bottom > outer.bottom) {
    box.scrollTop += top - outer.top - box.clientHeight / 2;
  }
  if (left > outer.right - 40) {
    box.scrollLeft += left - outer.left - box.clientWidth / 2;
  }
}
