// Playwright's `test`, against the built site: `page.goto("#/play")` opens the playground.
// SITE names another folder than dist, and SITE_URL a server that is already running.

import { resolve } from "node:path";

import { test as base, expect } from "@playwright/test";

import { serve } from "./server.js";

export { expect };

export const siteFolder = resolve(process.env.SITE ?? "dist");

/**
 * @typedef {object} TestFixtures
 * @property {string[]} complaints Console errors, uncaught exceptions and requests to other origins, from
 *   every page and frame. Any that are left fail the test, so one that expects some takes them out.
 * @property {boolean} isQuick Whether the browser remembers the quick pace, which spares tests the reading
 *   time. `test.use({ isQuick: false })` gives a first visit.
 *
 * @typedef {object} WorkerFixtures
 * @property {string} siteUrl
 */

export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<TestFixtures, WorkerFixtures, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions>} */ ({
    siteUrl: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        if (process.env.SITE_URL) return use(process.env.SITE_URL);
        const server = await serve(siteFolder);
        await use(server.url);
        return server.close();
      },
      { scope: "worker" },
    ],

    baseURL: ({ siteUrl }, use) => use(siteUrl),

    isQuick: [true, { option: true }],

    storageState: ({ isQuick, siteUrl }, use) => {
      const localStorage = isQuick ? [{ name: "rebalance-lab:quick", value: "1" }] : [];
      return use({ cookies: [], origins: [{ origin: new URL(siteUrl).origin, localStorage }] });
    },

    complaints: [
      async ({ context, siteUrl }, use) => {
        /** @type {string[]} */
        const complaints = [];
        context.on("console", (message) => {
          if (message.type() === "error") complaints.push(`console: ${message.text()} (${message.location().url})`);
        });
        context.on("weberror", (error) => complaints.push(`exception: ${error.error().stack}`));
        context.on("request", (request) => {
          const { protocol, origin, href } = new URL(request.url());
          if (protocol.startsWith("http") && origin !== new URL(siteUrl).origin) complaints.push(`request: ${href}`);
        });
        await use(complaints);
        expect(complaints).toEqual([]);
      },
      { auto: true },
    ],
  }),
);
