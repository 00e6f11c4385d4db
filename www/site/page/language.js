// Fetches the wording of the language on show, and changes the language without a reload.

import english from "../../../static/text/en/site.ftl";
import { say } from "../wording.js";
import { tellApp, whenAppIsReady } from "./app.js";
import { readText } from "./files.js";
import { choose, tagIn } from "./language-choice.js";
import { reloadIfOutdated } from "./updates.js";

/**
 * @typedef {Pick<typeof import("wasm-glue"), "setLanguage" | "addWording">} Program
 * @typedef {"site" | "site-later" | "main" | import("./parts.js").Download} Subject
 */

// English is built in, so that the page can say why its files did not come.
globalThis.SCRIPT_WORDING = { ...english };

/** @type {Program} */
let program;
/** @type {import("./language-choice.js").Choice} */
let spoken;
/** The last that was asked for, which may still be on its way. */
let wanted = {};
/** @type {Set<Subject>} */
const held = new Set();

/** @type {(subject: Subject, tag: string) => Promise<string>} */
const read = async (subject, tag) =>
  subject === "site" && tag === "en" ? JSON.stringify(english) : readText(`${subject}-wording.${tag}.txt`);

/** @type {(subject: Subject, text: string) => void} */
function take(subject, text) {
  if (subject.startsWith("site")) Object.assign(globalThis.SCRIPT_WORDING, JSON.parse(text));
  else program.addWording(text);
  held.add(subject);
}

/**
 * Fetches what the page says first.
 * @returns {Promise<(started: Program) => void>} What gives it to the program.
 */
export async function loadLanguage() {
  wanted = spoken = choose(tagIn(location.hash));
  document.documentElement.lang = spoken.tag;
  const [main] = await Promise.all([read("main", spoken.tag), loadWording("site").then(sayLoading)]);
  return (started) => {
    program = started;
    program.setLanguage(spoken.tag, spoken.isNamed);
    take("main", main);
    addEventListener("popstate", () => {
      keepInAddress();
      followAddress(location.hash);
    });
    whenAppIsReady().then(() => followAddress(location.hash));
  };
}

/** Back, or a link that names no language, must not make a reload or a copied address lose it. */
function keepInAddress() {
  if (!spoken.isNamed || tagIn(location.hash) !== null) return;
  const address = location.hash || "#/play";
  history.replaceState(history.state, "", `${address}${address.includes("?") ? "&" : "?"}lang=${spoken.tag}`);
}

function sayLoading() {
  document.querySelector(".fallback [role=status]")?.replaceChildren(say("part-loading"));
}

/** @param {Subject} subject */
export async function loadWording(subject) {
  while (!held.has(subject)) {
    const { tag } = spoken;
    const text = await read(subject, tag);
    if (tag === spoken.tag) take(subject, text);
  }
}

/**
 * An address that names no language leaves it as it is.
 * @param {string} address
 */
export async function followAddress(address) {
  const tag = tagIn(address);
  if (tag !== null) await speak(tag);
}

/**
 * Nothing changes until all the wording is there. A failure is shown as a notice.
 * @param {string | null} asked
 */
export async function speak(asked) {
  const choice = (wanted = choose(asked));
  if (choice.tag === spoken.tag && choice.isNamed === spoken.isNamed) return;
  /** @type {Map<Subject, string>} */
  const texts = new Map();
  try {
    // A download may arrive meanwhile.
    while (texts.size < held.size) {
      const lacking = [...held].filter((subject) => !texts.has(subject));
      await Promise.all(lacking.map(async (subject) => texts.set(subject, await read(subject, choice.tag).catch(reloadIfOutdated))));
    }
  } catch {
    return tellApp({ type: "notify", message: say("language-unreachable") });
  }
  if (choice !== wanted) return;
  spoken = choice;
  document.documentElement.lang = choice.tag;
  program.setLanguage(choice.tag, choice.isNamed);
  texts.forEach((text, subject) => take(subject, text));
  tellApp({ type: "language" });
}
