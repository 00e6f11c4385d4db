// Which of the page's languages to speak.

/**
 * @typedef {object} Choice
 * @property {string} tag
 * @property {boolean} isNamed Whether addresses say it. Only English that nobody asked for goes unsaid.
 */

export const parametersOf = (address = location.hash) => new URLSearchParams(address.split("?")[1]);

/** @param {string} address */
export const tagIn = (address) => parametersOf(address).get("lang");

/**
 * @param {string | null} asked By an address, a host or the menu.
 * @returns {Choice}
 */
export function choose(asked) {
  const granted = asked && nearest(asked);
  // A frame belongs to its slides, whoever is looking at them.
  const isFrame = ["1", "true"].includes(parametersOf().get("embed") ?? "");
  const tag = granted || (!isFrame && navigator.languages.map(nearest).find(Boolean)) || "en";
  return { tag, isNamed: Boolean(granted) || tag !== "en" };
}

/**
 * The same language in the same script: pt-BR for pt-PT, and zh-TW for zh-HK.
 * @param {string} wanted
 */
function nearest(wanted) {
  const tags = Object.keys(LANGUAGES);
  const same = tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase());
  return same ?? tags.find((tag) => writing(tag) === writing(wanted));
}

/** @param {string} tag */
function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replace("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    // It is no tag at all.
    return undefined;
  }
}
