// A virtual screen reader in the page: what it announces, and what it reads at an element.
import { readFileSync } from "node:fs";
import { expect, open } from "./app.js";

const LIBRARY = new URL("../node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js", import.meta.url);

export async function openAndListen(page, fragment) {
  await open(page, fragment);
  await page.evaluate(
    async (source) => {
      const { virtual } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      await virtual.start({ container: document.body });
      globalThis.reader = virtual;
    },
    readFileSync(LIBRARY, "utf8"),
  );
  const announced = async () =>
    (await page.evaluate(() => globalThis.reader.spokenPhraseLog()))
      .filter((phrase) => /^(polite|assertive): /.test(phrase))
      .map((phrase) => phrase.replace(/^polite: /, "").replaceAll("\u00a0", " "));
  const expected = [];
  return {
    /** The next message, with no other before it. */
    async says(message) {
      expected.push(message instanceof RegExp ? expect.stringMatching(message) : message);
      await expect.poll(announced).toEqual(expected);
    },
    async reads(locator, words) {
      await locator.focus();
      await expect.poll(() => page.evaluate(() => globalThis.reader.lastSpokenPhrase())).toContain(words);
    },
  };
}
