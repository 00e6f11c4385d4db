import catalogue from "../../../static/text/en/export.txt";

/**
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  const start = `${key} = `;
  const line = catalogue.split(/\r?\n/).find((line) => line.startsWith(start)) ?? "";
  return line.slice(start.length).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
