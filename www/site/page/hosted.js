// The script inside index.html.

import { attendApp } from "./attend.js";
import { reportFailureToStart } from "./failure.js";
import { loadAndStart } from "./loading.js";

attendApp({
  loadExporter: () => import(new URL("export.js", location.href).href),

  async readOfflineFile() {
    const response = await fetch("rebalance-lab.html");
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    return response.text();
  },
});
loadAndStart(PROGRAM_FILES).catch(reportFailureToStart);
