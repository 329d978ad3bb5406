// A student's own program: run in Check, and stepped through in Watch.
import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PHONE, button, expect, expectAccessible, expectStats, open, sentence, trackWorkers } from "./app.js";
import { choose, file } from "./checking.js";
import { download, input, openDialog, test } from "./hosts.js";

const sample = (name) => readFileSync(new URL(`../../crates/runner/tests/samples/${name}`, import.meta.url), "utf8");
const editor = (page) => page.locator("[contenteditable]");
const output = (page) => page.locator("[data-output]");
const inputBox = (page) => page.getByLabel("Input", { exact: true });
const link = (source, keys) => `${keys}&source=${encodeURIComponent(source)}`;
const paste = (page, text) => page.locator("textarea, [contenteditable]").first().fill(text);

const SMALL = `def place(q, row):
    if row == 2:
        print(q)
        return 1
    q[row] = row + 5
    found = place(q, row + 1)
    return found
q = [0, 0]
place(q, 0)
print("done")
q[2] = 1
`;

test("a pasted program asks for its input, is judged, and outlasts a reload", async ({ page }) => {
  await open(page, "view=check");
  await paste(page, sample("queens-02.py"));
  await expect(sentence(page)).toContainText("waiting for input");
  await button(page, "Type the input").click();
  await expect(inputBox(page)).toBeFocused();
  await page.keyboard.type("6");
  await expectStats(page, { boards: 4, valid: 4, distinct: 4 });
  const expected = JSON.parse(sample("expected.json")).find(({ file }) => file === "queens-02.py");
  await expect(output(page)).toHaveJSProperty("textContent", expected.stdout);
  await expectAccessible(page);
  await page.reload();
  await expect(editor(page)).toContainText("def ");
  await expectStats(page, { valid: 4 });
  await paste(page, "1 3 0 2");
  await expect(editor(page)).toHaveCount(0);
  await expectStats(page, { boards: 1, valid: 1 });
});

test("a bare LeetCode class is called with the n that is picked, in C++ and Java", async ({ page }) => {
  await open(page, "view=check");
  for (const [name, n, count] of [
    ["queens-12.cpp", "5", 10],
    ["queens-20.java", "6", 4],
  ]) {
    await choose(page, file(name, sample(name)));
    await page.getByLabel("Call it with n").selectOption(n);
    await expectStats(page, { boards: count, valid: count });
  }
});

test("a file in GBK runs, a mistake is mended by typing, and undo brings it back", async ({ page }) => {
  await open(page, "view=check&lang=zh");
  // puts("皇后")；
  const text = ['#include <stdio.h>\r\nint main() {\r\nputs("', [0xbb, 0xca, 0xba, 0xf3], '")', [0xa3, 0xbb], "\r\n}"];
  await choose(page, file("a.c", Buffer.concat(text.map((part) => Buffer.from(part)))));
  await expect(sentence(page)).toContainText(/第 3 行第 11 列.*全角/);
  await expect(sentence(page)).toHaveAttribute("data-line", "3");
  await button(page, "转到第 3 行").click();
  for (const key of ["End", "Backspace", ";"]) await page.keyboard.press(key);
  await expect(output(page)).toHaveText("皇后");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(sentence(page)).toHaveAttribute("data-line", "3");
});

test("a fault stops at its line, can be run past, and can be stepped back from", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "view=check");
  await paste(page, sample("queens-13.c"));
  await expect(sentence(page)).toContainText("Index -1 is outside “down”, whose indices go from 0 to 14.");
  await button(page, "Step through my program").click();
  await expect(page.locator(".listing [aria-current]")).toContainText("down[d]");
  await button(page, "Back").click();
  await expect(sentence(page)).toContainText("Line 26 runs next");
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await button(page, "Back to Check").click();
  await button(page, "Run on").click();
  await expect(sentence(page)).toContainText("The fault is still there");
  await expect(output(page)).toContainText("solutions");
});

test("endless, slow and unsupported are told apart, and a dead worker is replaced", async ({ page }) => {
  const killWorkers = await trackWorkers(page);
  await open(page, link("k = 0\nwhile k < 8:\n    print(k)\n", "view=check"));
  await expect(sentence(page)).toContainText("never ends");
  await paste(page, "import numpy\nfor k in range(3):\n    numpy.zeros(k)\n");
  await expect(sentence(page)).toContainText(
    "cannot run “numpy”, on line 3. That does not mean that your program is wrong",
  );
  await paste(page, 'print("begun")\nfor n in range(10 ** 15): pass\n');
  await expect(output(page)).toHaveText("begun");
  await killWorkers();
  await button(page, "Stop").click();
  await expect(sentence(page)).toContainText("slow");
  await button(page, "Run 30 s more").click();
  await expect(sentence(page)).toContainText("steps so far");
});

test("every way of moving through a run works in both directions", async ({ page }) => {
  await open(page, link(SMALL, "view=watch&at=6"));
  await expect(page.locator(".variables [aria-current]")).toContainText("place(q, 0)");
  const moves = [
    [/^Finish the line/, 14],
    ["Back over a line", 6],
    [/^Finish the call/, 15],
    ["[5, 6]", 11],
    ["Back to where this call was made", 9],
    [/^q\[0\] = 5/, 5],
    ["Breakpoint on line 7", 5],
    ["Next breakpoint", 13],
    ["Next breakpoint", 14],
    [/^place\(q, 1\)/, 7],
    ["Step", 8],
  ];
  for (const [name, step] of moves) {
    await button(page, name).first().click();
    await expectStats(page, { step });
  }
  await expect(button(page, "q[0] = 5, written last").first()).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Timeline").fill("17");
  await expect(sentence(page)).toContainText("Index 2 is outside “q”");
  await expect(page).toHaveURL(/at=17/);
  await page.reload();
  await expectStats(page, { step: 17 });
  await button(page, "Edit and run").click();
  await expect(editor(page)).toContainText("def place");
});

test("a listing is edited and run", async ({ page }) => {
  await open(page, "view=watch&n=6&code=java");
  await button(page, "Edit and run").click();
  await expect(editor(page)).toContainText("class Main");
  await expectStats(page, { boards: 4, valid: 4 });
  await expect(page).not.toHaveURL(/source=/);
});

test("an export carries a program and its step, and one with no use for the runner leaves it out", async ({ page }) => {
  const { dialog, preview } = await openDialog(page, link(SMALL, "view=watch&at=6"));
  await expectStats(preview, { step: 6 });
  await input(dialog, "Title").fill("mine");
  const withProgram = await download(page, "Download HTML file");
  await input(dialog, "View").selectOption("Play");
  await input(dialog, "Title").fill("board");
  const without = await download(page, "Download HTML file");
  expect(statSync(without).size).toBeLessThan(statSync(withProgram).size - 500_000);
  await page.goto(pathToFileURL(withProgram).href);
  await expectStats(page, { step: 6 });
  await button(page, "Step").click();
  await expectStats(page, { step: 7 });
});
