import { choose, fill, linkTo, press } from "./page-helpers.js";
import { expect, test } from "./support/test.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const card = (page, name) => region(page, `Changing to ${name}`);

async function whatIf(page, pasted, name) {
  await page.goto("#/import");
  await page.getByLabel("Tool output and settings").fill(pasted);
  await fill(page, "Records a second", "60");
  await press(page, name);
}

const COMPARISON = `
topics: { orders: { partitions: 6, rate: 60 } }
groups: { shop: { consumers: 3, strategy: range, processing: 10ms } }
events: [{ at: 12s, do: kill, consumer: C2 }]
compare:
  - { title: As it is }
  - { title: Sticky, strategy: sticky }
  - { title: KIP-848, strategy: uniform }
`;

test("librdkafka's cooperative group is stopped for KIP-848, and its figures are its own", async ({ page }) => {
  await whatIf(page, "group.id=shop\npartition.assignment.strategy=cooperative-sticky", "A consumer crashes");
  await expect(card(page, "KIP-848").locator("ol")).toContainText(/Stop every consumer.*When the group is empty/s);
  await expect(region(page, "Assumptions")).toContainText("a crash then loses it");
  await expect(region(page, "Assumptions")).not.toContainText("These results are");
  await expect(page.getByRole("columnheader").filter({ hasText: /^(Duplicates|Skipped|Errors)$/ })).toHaveCount(3);
  await expect(page.locator(".remedies")).not.toContainText("org.apache");
});

test("figures that are known to differ for a client are left out of the table, the cards and the advice", async ({ page }) => {
  await page.goto(linkTo(COMPARISON));
  await page.getByRole("slider").first().press("End");
  const [columns, marks] = [page.getByRole("columnheader"), page.locator(".side .mark")];
  await expect(columns.filter({ hasText: /^(Duplicates|Skipped|Errors)$/ })).toHaveCount(3);
  await expect(marks.first()).toBeVisible();
  await choose(page, "Spring YAML");
  await expect(columns.filter({ hasText: /^(Duplicates|Skipped|Errors)$/ })).toHaveText(["Duplicates", "Skipped"]);
  await choose(page, "librdkafka");
  await expect(page.getByText(/^(Duplicates|Skipped|Errors)\s*$/)).toHaveCount(0);
  await expect(marks).toHaveCount(0);
});

test("KafkaJS is offered none of the usual alternatives, and is told why", async ({ page }) => {
  await whatIf(page, "const { Kafka } = require('kafkajs')\nkafka.consumer({ groupId: 'shop', sessionTimeout: 20000 })", "A consumer crashes");
  await expect(page.locator(".side h2")).toHaveText(["As it is", "Session 10s"]);
  await expect(card(page, "Session 10s").locator("pre")).toHaveText("sessionTimeout: 10000,");
  await expect(card(page, "Session 10s").locator(".losses")).toContainText("is removed from the group");
  await expect(page.locator(".remedies")).toContainText("KafkaJS has no cooperative strategy, no static ids and no KIP-848");
  await expect(region(page, "Assumptions")).not.toContainText("These results are");
});

test("the figures are said to be Java's where it stands in", async ({ page }) => {
  await whatIf(page, "config := sarama.NewConfig()\nconfig.Consumer.Offsets.AutoCommit.Enable = false", "A consumer crashes");
  await expect(region(page, "Assumptions")).toContainText("These results are the Java client’s, and those of Sarama may differ.");
});

test("advice is for the scenario's client until another is chosen, also after a reload", async ({ page }) => {
  await page.goto(linkTo(COMPARISON.replace("consumers: 3", "client: librdkafka, consumers: 3").replace(/.*Sticky.*\n/, "")));
  const columns = page.getByRole("columnheader").filter({ hasText: /^(Duplicates|Skipped|Errors)$/ });
  await expect(card(page, "KIP-848")).toContainText("librdkafka needs 2.12");
  await expect(columns).toHaveCount(3);
  await choose(page, "Properties");
  await expect(page).toHaveURL(/config=properties/);
  await page.reload();
  await expect(region(page, "Assumptions")).toContainText("These results are those of librdkafka");
  await expect(columns).toHaveCount(0);
});

test("a group's own assignor stays in the first roll, also after a reload", async ({ page }) => {
  await whatIf(page, "group.id=shop\npartition.assignment.strategy=com.example.ZonedAssignor", "A scale-out");
  for (const load of [() => {}, () => page.reload()]) {
    await load();
    await expect(card(page, "Cooperative").locator("pre").first()).toContainText("strategy=YOUR_ASSIGNOR,org.apache");
    await expect(card(page, "KIP-848")).toContainText("Stop every consumer");
  }
  await page.getByLabel("The group has its own assignor").uncheck();
  await expect(card(page, "KIP-848")).toContainText("The group changes protocol while it runs");
});

test("a configuration that the client cannot have gets the reason in place of advice", async ({ page }) => {
  await page.goto(linkTo(COMPARISON, "&config=librdkafka"));
  await expect(card(page, "Sticky")).toHaveText("Stickylibrdkafka does not have the Sticky strategy.");
  await choose(page, "Sarama");
  await expect(card(page, "KIP-848")).toHaveText("KIP-848Sarama does not have KIP-848.");
  await expect(card(page, "Sticky").locator("pre").last()).toContainText("sarama.NewBalanceStrategySticky()");
});

test.describe("Copy", () => {
  /** Presses each kind of Copy button, and expects its notice. */
  async function copyEach(page, [ofLines, ofLink]) {
    await page.goto(linkTo(COMPARISON));
    await press(card(page, "KIP-848"), "Copy");
    await expect(page.getByText(ofLines, { exact: true })).toBeVisible();
    await page.reload();
    await press(page, "Share");
    await page.getByRole("button", { name: /^Copy: / }).first().click();
    await expect(page.getByText(ofLink, { exact: true })).toBeVisible();
  }

  test("says so once the text is on the clipboard", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await copyEach(page, ["The lines are on the clipboard.", "Copied."]);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#/compare");
  });

  test("says that the browser refused, and throws nothing", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
    });
    const refusal = "The browser did not allow copying. Select the text and copy it yourself.";
    await copyEach(page, [refusal, refusal]);
  });
});
