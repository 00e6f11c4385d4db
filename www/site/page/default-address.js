// The address that a saved offline file opens at.

const ATTRIBUTE = "data-address";

/**
 * @param {string} html The offline file.
 * @param {string} address
 */
export function withDefaultAddress(html, address) {
  const { documentElement } = new DOMParser().parseFromString(html, "text/html");
  documentElement.setAttribute(ATTRIBUTE, address);
  return `<!doctype html>\n${documentElement.outerHTML}`;
}

export function goToDefaultAddress() {
  const address = document.documentElement.getAttribute(ATTRIBUTE);
  if (address && !location.hash) history.replaceState(null, "", new URL(address, location.href));
}
