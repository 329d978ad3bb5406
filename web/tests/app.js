// Drives the built page through its public hooks. Any console error or panic fails the test.
import AxeBuilder from "@axe-core/playwright";
import { expect, test as base } from "@playwright/test";
import { pageUrl } from "../browsers.js";

export { expect };

export const test = base.extend({
  // A test that provokes errors on purpose empties this list before it ends.
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { width: 360, height: 740 };

export async function open(page, fragment = "view=play") {
  await page.goto(`${pageUrl}#${fragment}`);
  await expect(page.locator("main")).toBeVisible();
}

// `scope` is a page, a frame locator or a locator.
export const cell = (scope, row, col) => scope.locator(`[role=gridcell][data-row="${row}"][data-col="${col}"]`).first();
export const stat = (scope, name) => scope.locator(`[data-stat="${name}"]`);
export const sentence = (scope) => scope.getByRole("status").first();
export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

export async function pickPuzzle(page, name) {
  await page.locator(".puzzle-picker summary").click();
  await button(page, name).click();
}

export async function setSize(page, side) {
  const box = page.getByRole("spinbutton", { name: "Board size" });
  await box.fill(String(side));
  await box.press("Enter");
}

export async function expectStats(scope, values, options) {
  for (const [name, value] of Object.entries(values)) {
    await expect(stat(scope, name), name).toHaveAttribute("data-value", String(value), options);
  }
}

/** The first board's occupied squares as "row,col", in reading order. */
export async function expectPieces(scope, squares) {
  const pieces = scope.getByRole("grid").first().locator("[data-piece]");
  const read = () => pieces.evaluateAll((cells) => cells.map(({ dataset }) => `${dataset.row},${dataset.col}`));
  await expect.poll(read).toEqual(squares);
}

export const queensAt = (columns) => columns.map((col, row) => `${row},${col}`);

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`)).toEqual([]);
}

/** Call before `open`. Returns a function that kills every worker without a sound, as a system would. */
export async function trackWorkers(page) {
  await page.addInitScript(() => {
    globalThis.workers = [];
    globalThis.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        globalThis.workers.push(this);
      }
    };
  });
  return () => page.evaluate(() => globalThis.workers.splice(0).map((worker) => worker.terminate()).length);
}
