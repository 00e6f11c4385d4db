// The host's end of the message API, for one frame.

import { CHANNEL } from "../protocol.js";

/** @import { HostCommand, HostEvent } from "../protocol.js" */

export class Connection {
  #frame;
  #listening = new AbortController();
  #lastId = 0;
  /** @type {Map<unknown, () => void>} */
  #unanswered = new Map();

  /**
   * @param {HTMLIFrameElement} frame
   * @param {(event: HostEvent) => void} listener
   */
  constructor(frame, listener) {
    this.#frame = frame;
    const receive = (/** @type {MessageEvent} */ { source, data }) => {
      if (source !== frame.contentWindow || data?.channel !== CHANNEL) return;
      if (data.type === "done") {
        this.#unanswered.get(data.id)?.();
        this.#unanswered.delete(data.id);
      }
      listener(data);
    };
    addEventListener("message", receive, { signal: this.#listening.signal });
  }

  /** Whether the app has carried out every command. */
  get isIdle() {
    return this.#unanswered.size === 0;
  }

  /**
   * @param {HostCommand} command
   * @returns {Promise<void>} Settles when the app has carried it out, or the connection is closed.
   */
  send(command) {
    const id = ++this.#lastId;
    this.#frame.contentWindow?.postMessage({ ...command, channel: CHANNEL, id }, "*");
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  close() {
    this.#listening.abort();
    this.#unanswered.forEach((resolve) => resolve());
  }
}
