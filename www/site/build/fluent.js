import { readFile } from "node:fs/promises";

import { FluentResource } from "@fluent/bundle";

/**
 * Lets a script import a Fluent file already parsed. The scripts speak when the program, which has
 * the page's reader, cannot start or has stopped.
 * @type {import("esbuild").Plugin}
 */
export const fluent = {
  name: "fluent",
  setup(build) {
    build.onLoad({ filter: /\.ftl$/ }, async ({ path }) => {
      const { body } = new FluentResource(await readFile(path, "utf8"));
      const messages = body.map(({ id, value }) => {
        const parts = [value].flat();
        if (parts.every((part) => typeof part === "string" || part?.type === "var")) return [id, parts];
        throw new Error(`${id} in ${path} may hold only text and variables`);
      });
      return { loader: "json", contents: JSON.stringify(Object.fromEntries(messages)) };
    });
  },
};
