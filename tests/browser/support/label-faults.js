// Finds labels that are cut off, that leave their box, that overlap, or that are too small. It runs in the page.

/**
 * @param {{ page: number, slide: number }} [leastSizes] Of text on screen, in pixels.
 * @returns {string[]}
 */
export function labelFaults(leastSizes = { page: 0, slide: 0 }) {
  const SLACK = 1.5;
  /** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */
  /** @typedef {{ element: Element, text: string, box: Box }} Line */

  /** @param {Element | null} element @returns {Element[]} */
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  /** @type {Map<Element, Record<string, string>>} */
  const styles = new Map();
  /** Most elements hold many lines, and each reading of a style is slow. @param {Element} element */
  function styleOf(element) {
    const known = styles.get(element);
    if (known) return known;
    const { overflowX, textOverflow, clipPath, position, fontSize, transform, scale, zoom } = getComputedStyle(element);
    const style = { overflowX, textOverflow, clipPath, position, fontSize, transform, scale, zoom };
    styles.set(element, style);
    return style;
  }
  /** @param {Box} box @param {Box} within */
  const sticksOut = (box, within) => Math.max(within.left - box.left, box.right - within.right) > SLACK;
  /** @param {Box} a @param {Box} b @returns {Box} */
  const common = (a, b) => ({
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  });
  /** @param {Box} box */
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  /** Each line of a text, without the space above and below its letters. @param {Node} node @returns {Line[]} */
  function linesOf(node) {
    const element = /** @type {Element} */ (node.parentElement);
    const text = node.textContent?.trim() ?? "";
    // A message in flight passes over the picture.
    if (!text || element.closest("option, textarea, .message") || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => (
      { element, text, box: { left, right, top: top + height / 5, bottom: bottom - height / 5 } }
    ));
  }

  /** The button that holds it, or the shape that it is drawn on. @param {Line} line */
  function boxOf({ element, box }) {
    const shapes = [...(element.closest("text")?.parentElement?.children ?? [])].filter((shape) => shape.matches("rect"));
    const holder = element.closest("button") ?? shapes.find((shape) => hasArea(common(shape.getBoundingClientRect(), box)));
    return holder?.getBoundingClientRect();
  }

  /** The page scrolls under what is stuck to the window. @param {Line} line */
  const layerOf = ({ element }) => lineage(element).find((holder) => /sticky|fixed/.test(styleOf(holder).position));

  /** @param {Line} line */
  function sizeOnScreen({ element }) {
    const scales = lineage(element).map(styleOf).map(({ transform, scale, zoom }) => {
      const { a, b } = new DOMMatrix(transform);
      return Math.hypot(a, b) * (parseFloat(scale) || 1) * Number(zoom);
    });
    return scales.reduce((size, scale) => size * scale, parseFloat(styleOf(element).fontSize));
  }

  /** @type {string[]} */
  const faults = [];

  /** What can be seen of a line. It may scroll out of sight, end in an ellipsis, or wait to be played. @param {Line} line @returns {Line} */
  function seen(line) {
    let { box } = line;
    for (const holder of lineage(line.element).slice(0, -2)) {
      const { overflowX, textOverflow, clipPath } = styleOf(holder);
      // It is only for a screen reader.
      if (clipPath === "inset(50%)") return { ...line, box: new DOMRect() };
      if (overflowX === "visible" || holder.matches("text, tspan, g")) continue;
      let edges = holder.getBoundingClientRect();
      if (holder instanceof SVGSVGElement && holder.ownerSVGElement) {
        const scale = holder.getScreenCTM()?.a ?? 1;
        const { x, y, height } = holder.ownerSVGElement.getBoundingClientRect();
        edges = new DOMRect(x, y, holder.width.baseVal.value * scale, height);
      }
      const isMeant = overflowX === "auto" || textOverflow === "ellipsis" || holder.matches(".clipped") || edges.width <= 1;
      const isCut = sticksOut(box, edges) || box.bottom > edges.bottom + SLACK;
      if (isCut && !isMeant) faults.push(`"${line.text}" is cut off by .${holder.getAttribute("class")}`);
      box = common(box, edges);
    }
    return { ...line, box };
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  /** @type {Line[]} */
  const all = [];
  while (walker.nextNode()) all.push(...linesOf(walker.currentNode));
  const lines = all.map(seen).filter((line) => hasArea(line.box));
  if (lines.length < 5) faults.push("there is next to no text");

  const isTooSmall = (/** @type {Line} */ line) => sizeOnScreen(line) + 0.05 < leastSizes[line.element.closest(".canvas") ? "slide" : "page"];
  const [smallest] = lines.filter(isTooSmall).sort((a, b) => sizeOnScreen(a) - sizeOnScreen(b));
  if (smallest) faults.push(`"${smallest.text}" is only ${sizeOnScreen(smallest).toFixed(1)} px`);

  const buttons = [...document.querySelectorAll(".picture button:not(.invisible)")].map((button) => ({
    text: button.textContent,
    box: button.getBoundingClientRect(),
  }));
  buttons.forEach(({ text, box }, index) => {
    const under = buttons.slice(0, index).find((other) => hasArea(common(box, other.box)));
    if (under) faults.push(`the button "${text}" covers "${under.text}"`);
  });
  const window = { left: 0, right: document.documentElement.clientWidth, top: 0, bottom: Infinity };
  lines.forEach((line, index) => {
    const boxes = [boxOf(line), line.element.closest(".panel")?.getBoundingClientRect(), window];
    if (boxes.some((box) => box && sticksOut(line.box, box))) faults.push(`"${line.text}" leaves its box`);
    const isCovered = buttons.some((button) => hasArea(common(line.box, button.box)));
    if (line.element.closest("svg") && isCovered) faults.push(`"${line.text}" is under a button`);
    for (const other of lines.slice(0, index)) {
      // A partition's chip lies on its tile, and has the same name.
      const overlaps = other.text !== line.text && hasArea(common(line.box, other.box));
      if (overlaps && layerOf(other) === layerOf(line)) faults.push(`"${line.text}" overlaps "${other.text}"`);
    }
  });
  return [...new Set(faults)];
}
