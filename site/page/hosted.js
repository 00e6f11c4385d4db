// The script inside index.html, where Trunk's own script starts the app.

import { attendApp } from "./attend.js";

attendApp({
  loadExporter: () => import(new URL("export.js", location.href).href),

  async readOfflineFile() {
    const response = await fetch("rebalance-lab.html");
    if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
    return response.text();
  },
});
