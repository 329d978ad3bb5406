// What the tests of Check share.
import { readFileSync } from "node:fs";
import { button, open } from "./app.js";

export const FIXTURES = new URL("../../crates/homework/tests/fixtures/", import.meta.url);
export const sample = (name) => readFileSync(new URL(`${name}.txt`, FIXTURES), "utf8");
export const box = (page) => page.locator("textarea");
export const file = (name, bytes) => ({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
export const choose = (page, files) => page.locator(".checker [type=file]").setInputFiles(files);

export async function check(page, text, fragment = "") {
  await open(page, `view=check&${fragment}`);
  await box(page).fill(text);
}

export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** A right tour of 5×5 from the corner. */
export const TOUR = "1 14 9 20 3\n24 19 2 15 10\n13 8 25 4 21\n18 23 6 11 16\n7 12 17 22 5\n";
