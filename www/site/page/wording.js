import messages from "../../../static/text/en/site.ftl";

/**
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  const parts = messages[key];
  return parts.map((part) => (typeof part === "string" ? part : String(values[part.name]))).join("");
}
