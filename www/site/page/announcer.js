// Reads the sentence to screen readers. The sentence itself would make a poor live region: it is
// replaced with its screen, and while playing it changes faster than anyone can listen.

import { onAppEvent } from "./app.js";
import { CODE_ARRIVED } from "./parts.js";

const SENTENCE = "[data-sentence]";
/** In milliseconds: the wait for more changes after the first, and the least time between announcements. */
const [SETTLING, PAUSE] = [400, 3000];

export function announceSentences() {
  const region = Object.assign(document.createElement("p"), { className: "spoken", ariaLive: "polite", ariaAtomic: "true" });
  document.body.append(region);
  let [isWaiting, spokenAt] = [false, -Infinity];

  function speakSoon() {
    if (isWaiting) return;
    isWaiting = true;
    setTimeout(speak, Math.max(SETTLING, spokenAt + PAUSE - performance.now()));
  }

  function speak() {
    isWaiting = false;
    const sentence = document.querySelector(SENTENCE);
    observer.disconnect();
    if (sentence) observer.observe(sentence, { subtree: true, childList: true, characterData: true });
    const text = sentence?.textContent ?? "";
    if (text !== region.textContent) [region.textContent, spokenAt] = [text, performance.now()];
  }

  const observer = new MutationObserver(speakSoon);
  // Every change of screen is reported as one of state.
  onAppEvent(({ type }) => type === "state" && speakSoon());
  // It may be drawn long after that.
  addEventListener(CODE_ARRIVED, speakSoon);
}
