// While the program arrives, the hosted page shows how it is going to look: a preview that the
// build took from the program itself. Nothing is shown that would move when the program starts.

import { fetchFile } from "./files.js";
import { choose, parametersOf, tagIn } from "./language-choice.js";

/** In a wider window the playground may be zoomed. */
const WIDEST_PLAYGROUND = 1400;
/** As in www/src/pages/slide.rs. */
const LEAST_CANVAS = { across: [831, 432], upright: [380, 530] };

/** @returns {Promise<string | undefined>} Nothing if there is no preview for this address and window. */
export async function fetchPreview() {
  const name = previewNames().map((name) => `previews/${name}.txt`).find((name) => name in HASHED_NAMES);
  // A preview is not worth a complaint, and the program's own files will bring one.
  return name && fetchFile(name).then((response) => response.text()).catch(() => undefined);
}

/** Those that would suit, the best first. */
function previewNames() {
  // They are taken in English.
  if (choose(tagIn(location.hash)).tag !== "en") return [];
  const path = location.hash.split("?")[0].replace(/^#\/?/, "");
  const others = [...parametersOf()].map((pair) => pair.join("=")).filter((pair) => !/^(theme|lang)=/.test(pair)).join("&");
  const lesson = path.match(/^lessons\/([\w-]+)(\/1)?$/)?.[1];
  if (lesson && others === "") return [`lesson-${lesson}`];
  if (lesson && others === "embed=1") return [`embedded-${lesson}`];
  const isPlayground = ["", "play"].includes(path) && others === "";
  return isPlayground && innerWidth <= WIDEST_PLAYGROUND ? [`play-${innerWidth}`, "play-390"] : [];
}

/** @param {string} html */
export function showPreview(html) {
  const loading = document.querySelector("#app > .fallback:not(.failed)");
  if (!loading) return;
  const theme = parametersOf().get("theme");
  if (theme) document.documentElement.dataset.theme = theme;

  const host = Object.assign(document.createElement("div"), { className: "preview", inert: true });
  // Closed, so that no script takes its sentence or its buttons for the program's.
  const root = host.attachShadow({ mode: "closed" });
  root.innerHTML = html;
  const screen = /** @type {HTMLElement} */ (root.firstElementChild);
  root.prepend(...[...document.querySelectorAll("head style")].map((style) => style.cloneNode(true)));
  loading.before(host);

  const slide = /** @type {HTMLElement | null} */ (screen.querySelector(".slide"));
  const { width, height } = screen.dataset;
  // Pictures are laid out in pixels, so they hold only for the window that they were drawn in.
  const isSameWindow = innerWidth === Number(width) && (!slide || innerHeight === Number(height));
  screen.classList.toggle("words-only", !isSameWindow);
  if (slide && !isSameWindow) fitToWindow(slide);
}

/** @param {HTMLElement} slide */
function fitToWindow(slide) {
  const height = innerHeight - slide.getBoundingClientRect().top;
  const isUpright = innerWidth < height;
  slide.classList.toggle("upright", isUpright);
  const canvas = /** @type {HTMLElement} */ (slide.querySelector(".canvas"));
  const controlsHeight = slide.offsetHeight - canvas.getBoundingClientRect().height;
  const room = height - controlsHeight;
  const [leastWidth, leastHeight] = isUpright ? LEAST_CANVAS.upright : LEAST_CANVAS.across;
  const scale = Math.min(innerWidth / leastWidth, room / leastHeight);
  slide.style.height = `${height}px`;
  canvas.style.cssText = `width:${innerWidth / scale}px;height:${room / scale}px;transform:scale(${scale})`;
}
