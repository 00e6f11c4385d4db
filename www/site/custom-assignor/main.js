// Registers a custom strategy with the app, and shows it in Compare. The frame must have this
// page's origin, since a function cannot be posted.

/**
 * Gives each topic whole to the subscriber that has the fewest partitions so far.
 * @param {{ topics: Record<string, number>, members: { id: string, topics: string[] }[] }} group
 */
function wholeTopics({ topics, members }) {
  /** @type {Record<string, Record<string, number[]>>} */
  const answer = Object.fromEntries(members.map(({ id }) => [id, {}]));
  /** @param {{ id: string }} member */
  const load = ({ id }) => Object.values(answer[id]).flat().length;
  for (const [topic, partitions] of Object.entries(topics)) {
    const subscribers = members.filter((member) => member.topics.includes(topic));
    const [{ id }] = subscribers.sort((a, b) => load(a) - load(b) || (a.id < b.id ? -1 : 1));
    answer[id][topic] = [...Array(partitions).keys()];
  }
  return answer;
}

const scenario = `
topics: { A: 2, B: 2 }
groups: { orders: { consumers: 3 } }
events: [{ at: 20s, do: kill, consumer: C1 }]
compare: [range, sticky, "custom:whole-topics"]
`;

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));

addEventListener("message", ({ source, data }) => {
  const app = frame.contentWindow;
  if (!app || source !== app || data.type !== "ready") return;
  const detail = { name: "whole-topics", assign: wholeTopics };
  app.dispatchEvent(new CustomEvent("rebalance-lab:assignor", { detail }));
  app.postMessage({ channel: "rebalance-lab", type: "load", scenario }, location.origin);
});

frame.src = "../index.html#/compare?embed=1&view=change";
document.querySelector("pre")?.append(wholeTopics.toString());
