// The script inside index.html. It comes first, so that the program is fetched while the rest arrives.

import { attendApp } from "./attend.js";
import { reportFailureToStart } from "./failure.js";
import { fetchFile } from "./files.js";
import { loadProgram } from "./program.js";
import { serveTools } from "./tools.js";

const loading = loadProgram("www", fetchFile);

addEventListener("DOMContentLoaded", () => {
  attendApp({
    loadExporter: () => import(new URL(HASHED_NAMES["export.js"], location.href).href),

    async readOfflineFile() {
      const response = await fetch("rebalance-lab.html");
      if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
      return response.text();
    },
  });
  serveTools(fetchFile);
  loading.then((start) => start()).catch(reportFailureToStart);
});
