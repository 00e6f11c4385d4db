// The shipped examples and lessons, as they are and with names as long as people's own.

import { readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parse } from "yaml";

/** @typedef {{ id: string, file: any }} Shipped */

/** @param {string} folder @returns {Shipped[]} */
const filesIn = (folder) =>
  readdirSync(`static/${folder}`).map((name) => ({
    id: name.replace(".yaml", ""),
    file: parse(readFileSync(`static/${folder}/${name}`, "utf8"), { merge: true }),
  }));

export const examples = [...filesIn("presets"), ...filesIn("examples")];
export const lessons = filesIn("lessons").filter(({ id }) => id !== "class");

/** The part of an address that holds a scenario. @param {object} scenario */
export const packed = (scenario) => `s=${deflateSync(JSON.stringify(scenario)).toString("base64url")}`;

/** @type {Record<string, string>} */
const LONG_TOPICS = { A: "shop.orders.created", B: "shop.orders.cancelled" };

/**
 * What renames the consumers and topics that a text mentions.
 * @param {any[]} scenarios
 * @returns {(text: string) => string}
 */
function renamerFor(scenarios) {
  const topics = scenarios.flatMap((scenario) => Object.keys(scenario.topics)).concat(Object.keys(LONG_TOPICS));
  const topic = new RegExp(`(?<![\\w.-])(${topics.join("|")})(?!\\w)`, "g");
  return (text) => text.replace(topic, (name) => LONG_TOPICS[name] ?? `shop.europe.${name}`).replace(/\bC(\d+)\b/g, "faturamento-$1");
}

/** @param {string} name */
const longGroup = (name) => `${name}-fulfilment-service`;

/**
 * @param {any} value Part of a scenario or of a lesson.
 * @param {(text: string) => string} rename
 * @param {string} [field] The one that has this value.
 * @returns {any}
 */
function renamed(value, rename, field) {
  if (field === "title") return value;
  if (field === "group" || field === "beside") return longGroup(value);
  if (field === "consumers" && typeof value === "number") return Array.from({ length: value }, (_, index) => rename(`C${index + 1}`));
  if (typeof value === "string") return field === "scenario" ? value : rename(value);
  if (Array.isArray(value)) return value.map((item) => renamed(item, rename));
  if (value === null || typeof value !== "object") return value;
  const renameKey = field === "groups" ? longGroup : field === "scenarios" ? String : rename;
  const isOfNames = field === "groups" || field === "scenarios";
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [renameKey(key), renamed(item, rename, isOfNames ? undefined : key)]));
}

/** @param {any} scenario */
export const scenarioWithLongNames = (scenario) => renamed(scenario, renamerFor([scenario]));

/**
 * A lesson file that stands alone: its words come from the catalogue, with `RUN` as placeholders.
 * @param {Shipped} lesson
 */
export function lessonWithLongNames({ id, file }) {
  const rename = renamerFor(Object.values(file.scenarios ?? { only: file.scenario }));
  const catalogue = new FluentBundle("en", {
    useIsolating: false,
    functions: {
      RUN: ([name]) => `{${rename(String(name))}}`,
      CAPITAL: ([placeholder]) => String(placeholder).replace("{", "{^"),
    },
  });
  catalogue.addResource(new FluentResource(readFileSync("static/text/en/lessons.ftl", "utf8")));
  /** @param {string} key @returns {Record<string, string>} */
  function wordsOf(key) {
    const attributes = Object.entries(catalogue.getMessage(key)?.attributes ?? {});
    return Object.fromEntries(attributes.map(([name, pattern]) => [name, catalogue.formatPattern(pattern)]));
  }
  /** @param {any} step */
  function withWords(step) {
    const { say, detail, ...others } = wordsOf(`lesson-${id}-${step.name}`);
    const listed = (/** @type {string} */ kind) => Object.keys(others).filter((key) => key.startsWith(kind)).map((key) => others[key]);
    return { ...step, say, detail, choices: step.answer && listed("choice") };
  }
  const lesson = renamed(file, rename);
  return { ...lesson, id: `long-${id}`, title: wordsOf(`lesson-${id}`).title, code: file.code, steps: lesson.steps.map(withWords) };
}
