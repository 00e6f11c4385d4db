// What the attributes and the content of a <rebalance-lab> ask for.

/** Attributes that become a parameter of the address, and its name there. */
const PARAMETERS = {
  lessons: "class",
  example: "example",
  strategy: "strategy",
  view: "view",
  theme: "theme",
  time: "t",
  controls: "controls",
  paused: "paused",
};

const SWITCHES = ["controls", "paused"];

export const ADDRESS_ATTRIBUTES = ["address", "page", "lesson", ...Object.keys(PARAMETERS)];

/** @param {Element} element */
export function addressOf(element) {
  // A whole link will do as well as its fragment.
  const [givenPath, query] = (element.getAttribute("address") ?? "").replace(/^[^#]*#/, "").split("?");
  const parameters = new URLSearchParams(query);
  parameters.delete("present");
  parameters.set("embed", "1");
  for (const [attribute, name] of Object.entries(PARAMETERS)) {
    const value = element.getAttribute(attribute)?.replace(/\s/g, "");
    if (value === undefined) continue;
    parameters.set(name, SWITCHES.includes(attribute) ? (["0", "false"].includes(value) ? "0" : "1") : value);
  }
  return `#${pathOf(element) ?? (givenPath || "/play")}?${parameters}`;
}

/** @param {Element} element */
function pathOf(element) {
  const lesson = element.getAttribute("lesson") ?? element.getAttribute("lessons")?.split(",")[0].trim();
  if (lesson) return `/lessons/${encodeURIComponent(lesson)}/1`;
  const page = element.getAttribute("page");
  return page ? `/${encodeURIComponent(page)}` : undefined;
}

/**
 * @param {Element} element
 * @returns {import("../protocol.js").Content | undefined}
 */
export function inlineContentOf(element) {
  const script = element.querySelector("script");
  const text = (script ?? element).textContent;
  if (!text?.trim()) return undefined;
  return script?.hasAttribute("data-lesson") ? { lesson: text } : { scenario: text };
}
