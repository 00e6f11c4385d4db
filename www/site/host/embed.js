// dist/embed.js. Pasted snippets each bring the script, so a page may load it more than once.

import { RebalanceLab } from "./element.js";

if (!customElements.get("rebalance-lab")) customElements.define("rebalance-lab", RebalanceLab);
