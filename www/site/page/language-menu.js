// The list of languages that the header's button opens.

import { element } from "../element.js";
import { speak } from "./language.js";

export function defineLanguageMenu() {
  customElements.define("lab-languages", class extends HTMLElement {
    connectedCallback() {
      const buttons = Object.entries(LANGUAGES).map(([lang, name]) =>
        element("button", { lang, ariaPressed: String(lang === document.documentElement.lang), onclick: () => speak(lang) }, [name]));
      this.replaceChildren(element("section", {}, buttons));
    }
  });
}
