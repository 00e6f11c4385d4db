// Checks the shape of the arguments and hands them to the engine as text.

import load, * as engine from "./engine.js";

let isLoaded = false;

/** @type {typeof import("./types.js").init} */
export async function init(source) {
  await load({ module_or_path: source });
  isLoaded = true;
}

/**
 * For Node, which can read the engine while the package is being imported.
 * @param {BufferSource} bytes
 */
export function initFromBytes(bytes) {
  engine.initSync({ module: bytes });
  isLoaded = true;
}

/** @type {typeof import("./types.js").assign} */
export function assign(input) {
  requireLoaded();
  return engine.assign(asText("case", input));
}

/** @type {typeof import("./types.js").run} */
export function run(scenario, options = {}) {
  requireLoaded();
  requireOptions(options, ["strategy"]);
  return engine.run(asText("scenario", scenario), typeof scenario === "string", options.strategy);
}

function requireLoaded() {
  if (!isLoaded) throw new Error("the engine is not loaded: await init() first");
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isPlainObject(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/**
 * @param {unknown} options
 * @param {string[]} known
 */
function requireOptions(options, known) {
  if (!isPlainObject(options)) throw new TypeError("options: expected a plain object");
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`options: unknown option "${unknown}"; expected ${known.join(", ")}`);
  }
}

/**
 * @param {string} place
 * @param {unknown} input
 */
function asText(place, input) {
  if (typeof input === "string") return input;
  if (!isPlainObject(input)) throw new TypeError(`${place}: expected text or a plain object`);
  try {
    return JSON.stringify(input, refuseLoss);
  } catch (cause) {
    throw new TypeError(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/**
 * JSON would silently drop or empty these, and the engine would fall back on defaults.
 * @param {string} key
 * @param {unknown} value
 */
function refuseLoss(key, value) {
  const isCollection = Array.isArray(value) || isPlainObject(value);
  const isScalar = typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  if (isCollection || isScalar || value === null || value === undefined) return value;
  throw new TypeError(`"${key}" must be text, a finite number, a boolean, an array or a plain object`);
}
