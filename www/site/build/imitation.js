// A browser for rehearsals. It lays nothing out, and its time passes only when it is told to.

import { Window } from "happy-dom";

/** The longest that the app lets a frame be, in milliseconds. */
const FRAME = 250;

export class Imitation {
  /** @type {unknown[]} */
  errors = [];
  #now = 0;
  #lastHandle = 0;
  /** @type {Map<number, { at: number, run: () => void }>} */
  #due = new Map();
  /** @type {Set<() => void>} */
  #resizeCallbacks = new Set();
  /** @type {Map<unknown, { target: unknown, finalize: () => void }>} */
  #finalizers = new Map();

  /** @param {import("./rehearse.js").Visit} visit */
  constructor({ width, height, hash, slowness = 0 }) {
    const window = (this.window = new Window({ url: `http://localhost/${hash}`, width, height }));
    window.document.body.innerHTML = `<div id="app"></div><div id="tools"></div>`;
    window.addEventListener("error", (event) => this.errors.push(/** @type {import("happy-dom").ErrorEvent} */ (event).error));
    // About as wide as the stage would be.
    Object.defineProperty(window.HTMLElement.prototype, "clientWidth", { get: () => Math.round(window.innerWidth * 0.7), configurable: true });
    // Scripts see a stand-in for the window, which is no instance of its class.
    Object.assign(window, { console, Window: { [Symbol.hasInstance]: () => true } }, this.#timers(), this.#observers());
    let clock = 0;
    window.eval("Date").now = window.performance.now = () => (clock += slowness);
  }

  #timers() {
    /** @type {(wait: number, run: () => void) => number} */
    const after = (wait, run) => {
      this.#due.set(++this.#lastHandle, { at: this.#now + wait, run });
      return this.#lastHandle;
    };
    const cancel = (/** @type {number} */ handle) => this.#due.delete(handle);
    return {
      requestAnimationFrame: (/** @type {(now: number) => void} */ callback) => after(0, () => callback(this.#now)),
      cancelAnimationFrame: cancel,
      setTimeout: (/** @type {() => void} */ callback, wait = 0) => after(wait, callback),
      clearTimeout: cancel,
    };
  }

  #observers() {
    const [resizeCallbacks, finalizers] = [this.#resizeCallbacks, this.#finalizers];
    return {
      ResizeObserver: function (/** @type {() => void} */ callback) {
        return { observe: () => resizeCallbacks.add(callback), disconnect: () => resizeCallbacks.delete(callback) };
      },
      FinalizationRegistry: function (/** @type {(held: unknown) => void} */ finalize) {
        return {
          register: (/** @type {unknown[]} */ ...[target, held, token]) => finalizers.set(token, { target, finalize: () => finalize(held) }),
          unregister: (/** @type {unknown} */ token) => finalizers.delete(token),
        };
      },
    };
  }

  /**
   * Frees the callbacks that the app has let go of, as a real browser does at a moment of its own.
   * @param {WebAssembly.Table} held The JavaScript values that the app holds.
   */
  collectGarbage(held) {
    const values = new Set(Array.from({ length: held.length }, (_, index) => held.get(index)));
    for (const { target, finalize } of [...this.#finalizers.values()]) if (!values.has(target)) finalize();
  }

  /** @param {number} count */
  async letFramesPass(count) {
    for (let frame = 0; frame < count; frame++) {
      await new Promise(setImmediate);
      this.#now += FRAME;
      for (const [handle, { at, run }] of [...this.#due]) if (at <= this.#now && this.#due.delete(handle)) run();
    }
    await new Promise(setImmediate);
  }

  /** @param {number} change In pixels. */
  widen(change) {
    this.window.happyDOM.setViewport({ width: this.window.innerWidth + change });
    for (const callback of [...this.#resizeCallbacks]) callback();
  }

  /** All that comes before a press, on every element. */
  async approach() {
    const { document, KeyboardEvent, PointerEvent } = this.window;
    const options = { bubbles: true, pointerType: "mouse" };
    document.body.dispatchEvent(new KeyboardEvent("keydown", { ...options, key: "Tab" }));
    for (const element of document.querySelectorAll("body *")) {
      for (const type of ["pointermove", "focusin"]) element.dispatchEvent(new PointerEvent(type, options));
      if (element.hasAttribute("data-tip")) await this.letFramesPass(1);
    }
  }
}
