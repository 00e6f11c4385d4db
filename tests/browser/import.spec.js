import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";

import { button, choose, expectOwners, fill, overflow, paste, press, sentence } from "./page-helpers.js";
import { expect, test } from "./support/test.js";

const recorded = (name) => `tests/kafka/live/tool-output/${name}.txt`;
const text = (page) => page.getByLabel("Tool output and settings");
const region = (page, name) => page.getByRole("region", { name, exact: true });

/** The scenario in the address, as JSON text. */
function linked(page) {
  const packed = new URLSearchParams(page.url().split("?")[1]).get("s");
  return inflateSync(Buffer.from(packed, "base64url")).toString();
}

async function openWith(page, pasted) {
  await page.goto("#/import");
  await text(page).fill(pasted);
}

test("a pasted group opens in the playground with its real assignment", async ({ page }) => {
  await openWith(page, readFileSync(recorded("billing"), "utf8") + readFileSync(recorded("billing-members"), "utf8"));
  await expect(sentence(page)).toHaveText("billing: four consumers on five partitions of two topics, 75 records behind.");
  await expect(region(page, "Worth a look")).toContainText("billing-4 has no partition");
  await press(page, "Open in the playground");
  await expectOwners(
    page,
    "billing-1: orders-0 payments.eu-west-0; billing-2: orders-1 payments.eu-west-1; billing-3: orders-2",
  );
});

test("a what-if plays the alternatives, advises in the pasted dialect, and survives a reload", async ({ page }) => {
  await page.goto("#/import");
  await press(page, "Try a sample");
  await fill(page, "Records a second", "120");
  await press(page, "A rolling deploy");
  for (const load of [() => {}, () => page.reload()]) {
    await load();
    await expect(page.locator(".side h2")).toHaveText(["As it is", "Cooperative", "Static ids", "KIP-848"]);
    await expect(region(page, "Assumptions")).toContainText("120 records a second");
    const advice = region(page, "Changing to Static ids");
    await expect(advice.locator(".gains")).toContainText("Rebalances 0 instead of 8");
    await expect(advice.locator(".losses")).toContainText("Unread time");
    await expect(advice.locator("pre")).toContainText("group.instance.id=${INSTANCE_NAME}-LISTENER");
    await expect(region(page, "Changing to KIP-848").locator("pre")).toContainText(/spring:\s+kafka:[^]*group.protocol: consumer/);
  }
  await page.getByRole("slider").first().press("End");
  await expect(region(page, "Static ids").locator(".outcome")).toContainText("No rebalance has taken a partition away.");
  await choose(page, "librdkafka");
  await expect(region(page, "Changing to Cooperative")).toContainText("Stop every consumer");
  await expect(region(page, "Changing to Cooperative").locator("pre")).toHaveText("partition.assignment.strategy=cooperative-sticky");
});

test("nothing of the paste is sent, stored or linked, and names can be replaced", async ({ page }) => {
  await page.goto("#/import");
  await expect(text(page)).toBeVisible();
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url().split("#")[0]}`));
  await text(page).fill(`${readFileSync(recorded("billing"), "utf8")}bootstrap.servers=db.example.com:9092\nssl.key.password=hunter2`);
  await page.getByText("2 settings left out").click();
  await expect(region(page, "What was read")).toContainText("bootstrap.servers, ssl.key.password");
  expect(page.url()).toMatch(/#\/import$/);
  await press(page, "A consumer crashes");
  await expect(page.locator(".side")).toHaveCount(5);
  expect(linked(page)).toContain("billing");
  expect(linked(page)).not.toMatch(/hunter2|example|127\.0/);

  await page.goBack();
  await expect(text(page)).toHaveValue(/hunter2/);
  await page.getByLabel("Replace names with numbers").check();
  await press(page, "A scale-out");
  await expect(page.locator(".side")).toHaveCount(4);
  expect(linked(page)).not.toMatch(/billing|orders|payments/);
  expect(requests.filter((request) => !/^GET [^?]*\.(wasm|js|css|svg|txt)$/.test(request))).toEqual([]);
  expect(await page.evaluate(() => [Object.keys(localStorage), sessionStorage.length, document.cookie])).toEqual([["rebalance-lab:quick"], 0, ""]);
});

test("opened and dropped files merge, and a group can be chosen", async ({ page }) => {
  await page.goto("#/import");
  await page.getByLabel("Open files").setInputFiles([recorded("all-groups"), recorded("all-groups-state")]);
  await page.getByLabel("One of 5 groups").selectOption("analytics");
  await expect(sentence(page)).toContainText("295 records behind");
  await expect(page.getByLabel(/^Strategy/)).toHaveValue("uniform");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["max.poll.records=7"], "consumer.properties"));
    return transfer;
  });
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByLabel("max.poll.records")).toHaveValue("7");
  await press(page, "Remove consumer.properties");
  await expect(page.getByLabel("max.poll.records")).toHaveValue("500");
});

test("bad input is named and stays where it was typed", async ({ page }) => {
  await openWith(page, "group.id=<b>x</b>\nmax.poll.records=lots");
  await expect(page.getByRole("alert").first()).toContainText("line 2: for max.poll.records, expected a whole number");
  await press(page, "Show the line");
  await page.keyboard.type("max.poll.records=100");
  await fill(page, "Time for one record", "soon");
  await expect(region(page, "Assumptions").getByRole("alert")).toContainText("not a time");
  await fill(page, "Time for one record", "4s");
  await expect(region(page, "Worth a look")).toContainText("A batch can outlast the poll interval");
});

test("changed assumptions go with their paste, and can be had back", async ({ page }) => {
  await openWith(page, readFileSync(recorded("billing"), "utf8"));
  await fill(page, "Time for one record", "7ms");
  await paste(text(page), readFileSync(recorded("archive"), "utf8"));
  await expect(sentence(page)).toContainText("archive");
  await expect(page.getByLabel("Time for one record")).toHaveValue("10ms");
  await press(page, "Use them again");
  await expect(page.getByLabel("Time for one record")).toHaveValue("7ms");
  await button(page, "Reset assumptions").press("Enter");
  await expect(page.getByLabel("Time for one record")).toHaveValue("10ms");
  await expect(page.locator("main :focus")).toHaveCount(1);
  await expect(button(page, "Use them again")).toBeVisible();
});

test("a refused assumption holds up the what-ifs, and stays in its field", async ({ page }) => {
  await openWith(page, readFileSync(recorded("billing"), "utf8"));
  const rate = page.getByLabel("Records a second");
  await rate.fill("lots");
  await button(page, "A rolling deploy").click({ delay: 100 });
  await expect(region(page, "What if")).toContainText("First correct or empty the field “Records a second”");
  await page.getByRole("link", { name: "Keys" }).click();
  await page.getByRole("link", { name: "Your group" }).click();
  await expect(rate).toHaveValue("lots");
  await expect(rate).toHaveAttribute("aria-invalid", "true");
  await fill(page, "Records a second", "30");
  await press(page, "A rolling deploy");
  await expect(region(page, "Assumptions")).toContainText("30 records a second");
  await press(page, "Edit");
  await expect(rate).toHaveValue("30");
});

test("a long paste is listed as a file is, and a double click removes one file", async ({ page }) => {
  await openWith(page, "group.id=earlier");
  await paste(text(page), readFileSync(recorded("billing"), "utf8") + "a line of some log\n".repeat(11_000));
  await expect(sentence(page)).toContainText("billing: three consumers");
  await expect(text(page)).toHaveValue("");
  await page.getByLabel("Open files").setInputFiles([recorded("billing-members")]);
  await expect(sentence(page)).toContainText("billing: four consumers");
  await button(page, "Remove Long paste 1").dblclick();
  await expect(page.locator(".import-files li")).toHaveText(["billing-members.txt"]);
});

test("what is more than a name is not shown as one", async ({ page }) => {
  await openWith(page, "group.id=a<img/src>{n}");
  await expect(sentence(page)).toContainText("my-group: assuming three consumers");
  await expect(region(page, "The group as it opens")).toContainText("The text gives no plain value for group.id");
});

test("each value shows its origin, and the client can be changed", async ({ page }) => {
  await openWith(page, "const reader = kafka.consumer({\n  groupId: 'parcels',\n  heartbeatInterval: 2000,\n})");
  const client = page.getByLabel(/^Client/);
  await expect(client).toHaveValue("kafkajs");
  await expect(region(page, "The group as it opens")).toContainText("Guessed from line 1.");
  await expect(region(page, "The group as it opens")).not.toContainText("the Java client");
  await expect(region(page, "Assumptions")).toContainText("Guessed from line 3. It was found in code or in a fragment.");
  await expect(page.getByLabel("session.timeout.ms")).toHaveValue("30000");
  await client.selectOption("sarama");
  await expect(page.getByLabel("session.timeout.ms")).toHaveValue("10000");
  await expect(region(page, "Assumptions")).toContainText("The default for Sarama.");
  await expect(region(page, "The group as it opens")).toContainText("Set by you.");
  await client.selectOption("other");
  await expect(region(page, "The group as it opens")).toContainText("This client is simulated as the Java client.");
});

test("an empty group can be given members", async ({ page }) => {
  await openWith(page, readFileSync(recorded("archive"), "utf8"));
  await expect(button(page, "A consumer crashes")).toBeDisabled();
  await fill(page, "Consumers", "2");
  await expect(button(page, "A consumer crashes")).toBeEnabled();
});

test("the page and its what-if fit a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await page.goto("#/import");
  await press(page, "Try a sample");
  await expect(region(page, "Assumptions")).toBeVisible();
  expect((await overflow(page)).x).toBe(0);
  await press(page, "A consumer crashes");
  await expect(region(page, "Changing to KIP-848")).toBeVisible();
  expect((await overflow(page)).x).toBe(0);
});

test("the search before a what-if shows its progress, and can be cancelled", async ({ page }) => {
  await openWith(page, "group.id=shop");
  await fill(page, "Consumers", "100");
  await fill(page, "Partitions", "1000");
  // A stopped clock holds the search between two slices.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "A consumer crashes");
  await expect(region(page, "What if").getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await page.clock.resume();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(page.url()).toMatch(/#\/import$/);
  await press(page, "A consumer crashes");
  await expect(page.locator(".side h2").nth(1)).toHaveText("Session 10s");
});

test("with its manifests, a group's deploy is their rollout", async ({ page }) => {
  const files = ["kubernetes.yaml", "describe.txt", "application.yml"].map((name) => `tests/import/kubernetes/checkout-${name}`);
  await openWith(page, files.map((file) => readFileSync(file, "utf8")).join(""));
  await expect(region(page, "What was read")).toContainText(/maxSurge\s*25% Read on line 10\./);
  await expect(page.locator("[data-origin=guessed]", { hasText: "A pod starts in" })).toContainText("Guessed from line 23.");
  await fill(page, "A pod starts in", "20s");
  await press(page, "A rolling deploy");
  await expect(page.locator(".side h2")).toHaveText(["As it is", "Heartbeat 1s", "Cooperative", "KIP-848"]);
  const premises = region(page, "Assumptions");
  await expect(premises).toContainText("12 pods of 3 consumers");
  await expect(premises).toContainText(/20\ss to start a pod/);
  await expect(premises).toContainText("a rollout with up to 3 extra pods and 0 unavailable");
  expect(linked(page)).toContain("rollout");
  expect(linked(page)).not.toMatch(/registry|actuator|10\.42/);
});
