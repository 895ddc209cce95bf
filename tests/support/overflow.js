// Finds text that leaves its box or is cut off, and controls that leave the screen, are covered or lie on each other.

/** It runs in the page, and looks at the dialog or the panel if one is open. */
export function findOverflows() {
  const root = /** @type {Element} */ (["dialog[open]", ".ending", "main"].map((selector) => document.querySelector(selector)).find(Boolean));
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  /** @param {DOMRect} inner @param {DOMRect} outer */
  const isAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  /** A line's box is a little taller than its letters. @param {DOMRect} inner @param {DOMRect} outer */
  const isInside = (inner, outer, slack = 1) => isAcross(inner, outer) && inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  /** @param {DOMRect} a @param {DOMRect} b */
  const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  /** @type {(element: Element | null) => boolean} */
  const isForTheEar = (element) => element !== null && (getComputedStyle(element).clipPath === "inset(50%)" || isForTheEar(element.parentElement));
  const faults = [];

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const range = document.createRange();
    range.selectNode(text);
    const [element, box] = [/** @type {Element} */ (text.parentElement), range.getBoundingClientRect()];
    if (box.width === 0 || isForTheEar(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    const holders = ["button", "th, td", "[role=note]", "header"].map((selector) => element.closest(selector));
    const fits = holders.every((holder) => !holder || isInside(box, holder.getBoundingClientRect(), size / 4));
    if (!fits || !isAcross(box, element.closest(".sheet, .ending")?.getBoundingClientRect() ?? screen)) faults.push(`“${text.textContent}” leaves its box`);
    if (element.closest(".large-print :is([role=note], .ending)") && size < 11.9) faults.push(`“${text.textContent}” is not large print`);
  }

  const parts = [...root.querySelectorAll("button:not([data-pile] *), [role=note], .scrubber, .tally")]
    .map((element) => ({ element, name: element.ariaLabel ?? (element.textContent || element.className), box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  const frame = (root.querySelector(".sheet") ?? root).getBoundingClientRect();
  if (!isInside(frame, screen)) faults.push("it leaves the screen");
  // What a sheet or a panel has no height for, it scrolls to.
  const isReached = root.matches("main") ? isInside : isAcross;
  const columns = /** @type {Element} */ (document.querySelector(".room.main")).getBoundingClientRect();
  if (root.matches("main") && columns.height < 96) faults.push(`the cards have only ${Math.round(columns.height)} px`);
  for (const [index, { element, name, box }] of parts.entries()) {
    if (!isReached(box, frame)) faults.push(`“${name}” leaves the screen`);
    if (root.matches("dialog")) continue;
    if (element.matches("button") && Math.min(box.width, box.height) < 43.9) faults.push(`“${name}” is too small`);
    if (element.matches("[role=note]") && overlap(box, columns)) faults.push(`“${name}” lies on the cards`);
    const others = parts.slice(index + 1).filter((other) => !element.contains(other.element));
    for (const other of others) if (overlap(box, other.box)) faults.push(`“${name}” lies on “${other.name}”`);
  }
  return faults;
}

/** @param {import("@playwright/test").Page} page */
export const overflows = (page) => page.evaluate(findOverflows);
