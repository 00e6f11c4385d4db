// dist/reveal-plugin.js. Each step of a lesson becomes an unseen fragment of its slide, so that reveal.js
// itself walks the lesson: by key, swipe, link, speaker view or printed page.

/**
 * @import { RevealApi } from "reveal.js"
 * @import { RebalanceLab } from "./element.js"
 */

/** A lab that never answers must not keep the deck from opening. */
const PATIENCE_MS = 10_000;

/** @type {WeakMap<RebalanceLab, [number, number]>} The first and the last step that each lesson's slide shows. */
const parts = new WeakMap();

/** @param {RevealApi} deck */
async function init(deck) {
  await customElements.whenDefined("rebalance-lab");
  const slides = /** @type {HTMLElement} */ (deck.getSlidesElement());
  const labs = () => /** @type {RebalanceLab[]} */ ([...slides.querySelectorAll("rebalance-lab")]);
  const isPrinting = deck.getConfig().view === "print";

  /** @param {RebalanceLab} lab */
  const isOnShow = (lab) => !isPrinting && Boolean(deck.getCurrentSlide()?.contains(lab));

  function followDeck() {
    for (const lab of labs()) {
      const isLeaving = !isOnShow(lab) && !lab.hasAttribute("suspended");
      lab.toggleAttribute("suspended", !isOnShow(lab));
      // A detour does not wait for the slide to come round again.
      if (isLeaving && lab.state?.lesson && /[?&]s=/.test(lab.state.address)) lab.goto(lab.state.step);
      const markers = markersOf(lab);
      const shown = markers.filter((marker) => marker.classList.contains("visible"));
      if (markers.length > 0) lab.setAttribute("step", String(Number(markers[0].dataset.step) - 1 + shown.length));
      if (lab === document.activeElement && !isOnShow(lab)) window.focus();
    }
  }

  /** @param {RebalanceLab} lab */
  function followLab(lab) {
    const markers = markersOf(lab);
    const step = lab.state?.step ?? 0;
    const [first, last] = parts.get(lab) ?? [step, step];
    // The lab's own Next and Back know nothing of the part that the slide asks for.
    if (step < first || step > last) {
      lab.goto(step < first ? first : last);
      return step < first ? deck.prev() : deck.next();
    }
    if (markers.length === 0 || step === Number(lab.getAttribute("step"))) return;
    const reached = markers.findLast((marker) => Number(marker.dataset.step) <= step);
    deck.navigateFragment(Number((reached ?? markers[0]).dataset.fragmentIndex) - (reached ? 0 : 1));
  }

  slides.addEventListener("rebalance-lab:state", ({ target }) => {
    const lab = /** @type {RebalanceLab} */ (target);
    if (!parts.has(lab)) {
      addMarkers(lab);
      if (deck.isReady() && !isPrinting && markersOf(lab).length > 0) {
        deck.sync();
        followDeck();
      }
    } else if (isOnShow(lab)) {
      followLab(lab);
    }
  });
  slides.addEventListener("rebalance-lab:edge", (event) => {
    if (!isOnShow(/** @type {RebalanceLab} */ (event.target))) return;
    if (/** @type {CustomEvent} */ (event).detail.direction === "next") deck.next();
    else deck.prev();
  });
  for (const type of ["ready", "slidechanged", "fragmentshown", "fragmenthidden", "pdf-ready"])
    deck.on(type, followDeck);

  if (isPrinting) limitWidth(deck.getComputedSlideSize().width);
  followDeck();
  // A link to a step, and the printed pages, need the fragments to be there from the start.
  const allAnswered = Promise.allSettled(labs().map((lab) => lab.ready));
  await (isPrinting
    ? allAnswered
    : Promise.race([allAnswered, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]));
}

/**
 * reveal.js counts a slide's pages while the slide is still as wide as the paper, and a lab that filled
 * that width would be given a second, blank page.
 * @param {number} width
 */
function limitWidth(width) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:where(rebalance-lab) { max-width: ${width}px; }`);
  document.adoptedStyleSheets.push(sheet);
}

/** @param {RebalanceLab} lab */
function markersOf(lab) {
  return /** @type {HTMLElement[]} */ ([...lab.querySelectorAll(".fragment[data-step]")]);
}

/**
 * One for each step after the one on show.
 * @param {RebalanceLab} lab
 */
function addMarkers(lab) {
  const { step: first = 0, steps = 0 } = lab.state ?? {};
  const last = Math.min(steps, Number(lab.getAttribute("last-step") ?? steps));
  if (steps > 0) parts.set(lab, [first, Math.max(first, last)]);
  for (let step = first + 1; step <= last; step++) {
    const marker = Object.assign(document.createElement("span"), { className: "fragment" });
    marker.dataset.step = String(step);
    lab.append(marker);
  }
}

Object.assign(window, { RevealRebalanceLab: () => ({ id: "rebalance-lab", init }) });
