// Finds text that leaves its box, and controls that leave the screen or lie on each other.

/** In the dialog if one is open. @param {import("@playwright/test").Page} page @returns {Promise<string[]>} */
export const overflows = (page) =>
  page.evaluate(() => {
    const root = /** @type {Element} */ (document.querySelector("dialog[open]") ?? document.querySelector("main"));
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    /** @param {DOMRect} inner @param {DOMRect} outer */
    const isAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    /** A line's box is a little taller than its letters. @param {DOMRect} inner @param {DOMRect} outer */
    const isInside = (inner, outer, slack = 1) => isAcross(inner, outer) && inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
    /** @type {(element: Element | null) => boolean} */
    const isForTheEar = (element) => element !== null && (getComputedStyle(element).clipPath === "inset(50%)" || isForTheEar(element.parentElement));
    const faults = [];

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      const range = document.createRange();
      range.selectNode(text);
      const [element, box] = [/** @type {Element} */ (text.parentElement), range.getBoundingClientRect()];
      if (box.width === 0 || isForTheEar(element)) continue;
      const holders = ["button", "th, td", "[role=note]", "header"].map((selector) => element.closest(selector));
      const fits = holders.every((holder) => !holder || isInside(box, holder.getBoundingClientRect(), parseFloat(getComputedStyle(element).fontSize) / 4));
      if (!fits || !isAcross(box, element.closest(".sheet")?.getBoundingClientRect() ?? screen)) faults.push(`“${text.textContent}” leaves its box`);
    }

    if (root.matches("main")) {
      const controls = [...root.querySelectorAll("button:not([data-pile] *)")]
        .map((button) => ({ name: button.ariaLabel ?? button.textContent, box: button.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0);
      for (const [index, { name, box }] of controls.entries()) {
        if (!isInside(box, screen)) faults.push(`“${name}” leaves the screen`);
        if (Math.min(box.width, box.height) < 43.9) faults.push(`“${name}” is too small`);
        for (const other of controls.slice(index + 1)) {
          const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
          const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
          if (across > 1 && down > 1) faults.push(`“${name}” lies on “${other.name}”`);
        }
      }
    }
    return faults;
  });
