import { readFileSync } from "node:fs";
import {
  PHONE,
  button,
  cell,
  expect,
  expectAccessible,
  expectStats,
  open,
  sentence,
  test,
  trackWorkers,
} from "./app.js";

const golden = readFileSync(new URL("../../crates/solver/tests/exercises/golden.txt", import.meta.url), "utf8");
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const squares = (digits) => digits.match(/../g).map((pair) => [...pair].map(Number));

/** The exercise with seed 1, as the solver's own tests pin it. */
function pinned(kind, level, algo) {
  const name = `(${capital(algo)}) ${capital(kind)} ${["Easy", "Medium", "Hard"][level - 1]} 1: `;
  const [, , given, answer] = golden.split(name)[1].split("\n")[0].split(" ");
  return { name: `${kind}:${level}:1:${algo}`, given: squares(given), answer: squares(answer) };
}

async function pick(page, list) {
  for (const [row, col] of list) await cell(page, row, col).click();
}

async function handIn(page, list) {
  await pick(page, list);
  await button(page, "Submit").click();
}

const expectNoOverflow = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

for (const algo of ["scan", "warnsdorff"]) {
  for (const [index, kind] of ["finish", "clash", "trace", "next", "backup", "array"].entries()) {
    test(`${kind} for ${algo} is answered on a phone and marked right`, async ({ page }) => {
      const { name, given, answer } = pinned(kind, 3 - (index % 3), algo);
      await page.setViewportSize(PHONE);
      await open(page, `view=practice&exercise=${name}`);
      await expect(button(page, "Submit")).toBeDisabled();
      if (kind === "array" && algo === "scan") {
        for (const [row, col] of answer) {
          const isLift = given.some((queen) => queen[0] === row && queen[1] === col);
          await page.getByRole("combobox", { name: `q[${row}]` }).selectOption(isLift ? "–" : String(col));
        }
      } else {
        await pick(page, answer);
      }
      await button(page, "Submit").click();
      await expect(sentence(page)).toContainText("Right.");
      await expectStats(page, { right: 1, tried: 1 });
      await expectNoOverflow(page);
    });
  }
}

test("a wrong move is explained, compared, watched and come back to", async ({ page }) => {
  const { name, given, answer } = pinned("trace", 1, "scan");
  await open(page, `view=practice&exercise=${name}`);
  await pick(page, [given[0]]);
  await expect(sentence(page)).toContainText("only the latest piece");
  const inFirstQueensColumn = [given.length, given[0][1]];
  await pick(page, [inFirstQueensColumn]);
  await button(page, "Give up").click();
  await expect(sentence(page)).toContainText(/Move 1 is not the search’s.*is attacked along its column/);
  await expect(cell(page, ...inFirstQueensColumn)).toHaveAttribute("data-conflict");
  await button(page, "Right answer").click();
  await expect(page.locator("[data-conflict]")).toHaveCount(0);
  await expect(sentence(page)).toContainText(`(${answer[0].join(", ")})`);

  await button(page, "Watch it").click();
  await expect(page).toHaveURL(/view=watch/);
  await expect(page.locator("[data-piece]")).toHaveCount(given.length);
  await expect(button(page, "Back to the exercise")).toBeFocused();
  await page.goBack();
  await button(page, "Watch it").click();
  await button(page, "Back to the exercise").click();
  await expect(sentence(page)).toContainText("Move 1 is not");
  await expectStats(page, { right: 0, tried: 1 });
});

test("free practice keeps its exercise, a half-made answer and its tally", async ({ page }) => {
  await open(page, "view=practice&puzzle=knight");
  await button(page, "Give up").click();
  await button(page, "Another one").click();
  await expect(page).toHaveURL(/exercise=finish:1:2:warnsdorff/);
  const kind = page.getByRole("combobox", { name: "Kind of exercise" });
  await expect(page.locator("#exercise")).toBeFocused();
  await kind.focus();
  await kind.selectOption("Be the algorithm");
  await expect(kind).toBeFocused();
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("Edges first");
  await button(page, "Medium").click();
  await expect(page).toHaveURL(/exercise=trace:2:5:edges/);
  await expect(page.getByRole("heading", { name: /Medium/ })).toBeVisible();
  await page.locator("[data-piece]").click();
  await page.goto("about:blank");
  await open(page, "view=practice&puzzle=knight");
  await expect(sentence(page)).toContainText("1 of 8: back from");
  await kind.selectOption("Finish it");
  await button(page, "Easy").click();
  await expectStats(page, { right: 0, tried: 1 });
});

test("the student's own knight order goes into the exercise and into Watch", async ({ page }) => {
  await open(page, "view=practice&exercise=trace:1:1:01234567");
  await expect(page.locator(".puzzle-picker summary")).toContainText("Knight");
  await page.getByText("Reorder moves").click();
  await button(page, /^Try later/)
    .first()
    .click();
  await expect(page).toHaveURL(/exercise=trace:1:2:10234567/);
  await page.keyboard.press("Escape");
  await button(page, "Give up").click();
  await button(page, "Watch it").click();
  await expect(page).toHaveURL(/view=watch.*algo=custom&order=10234567/);
});

const SET = [pinned("clash", 1, "scan"), pinned("backup", 1, "clockwise"), pinned("trace", 1, "flags")];
const setLink = (pass) => `view=practice&set=${SET.map(({ name }) => name).join(";")}&pass=${pass}`;

for (const [pass, verdict] of [
  [66, "Passed."],
  [67, "Not passed yet."],
]) {
  test(`an embedded set resumes, and two of three is "${verdict}" at ${pass}%`, async ({ page }) => {
    await page.setViewportSize({ width: 600, height: 700 });
    await open(page, `${setLink(pass)}&embed=1`);
    await expect(page.locator("header")).toHaveCount(0);
    await handIn(page, SET[0].answer);
    await button(page, "Next exercise").click();
    await handIn(page, [SET[1].given[0]]);
    await expect(sentence(page)).toContainText("too far back");
    await button(page, "Watch it").click();
    await button(page, "Back to the exercise").click();
    await page.reload();
    await button(page, "Next exercise").click();
    await handIn(page, SET[2].answer);
    await button(page, "See the result").click();
    await expect(sentence(page)).toContainText(verdict);
    await expectStats(page, { score: 66, right: 2 });
    await expectAccessible(page);
    await expectNoOverflow(page);
    await button(page, /^wrong 2\./).click();
    await expect(sentence(page)).toContainText("too far back");
    await button(page, "Result").click();
    await button(page, /start again/).click();
    await button(page, "Yes, clear them").click();
    await expectStats(page, { right: 0 });
    await expect(button(page, "Submit")).toBeVisible();
  });
}

test("a set is worked by keyboard alone", async ({ page }) => {
  await open(page, `${setLink(60)}&embed=1`);
  await expect(page.getByRole("grid")).toBeVisible();
  const press = async (key, times = 1) => {
    for (let time = 0; time < times; time++) await page.keyboard.press(key);
  };
  await press("Tab");
  await press("Enter");
  await press("Tab");
  for (const [row, col] of SET[0].answer) {
    await press("Control+Home");
    await press("ArrowDown", row);
    await press("ArrowRight", col);
    await press("Space");
  }
  await press("Tab");
  await press("Enter");
  await expect(button(page, "Next exercise")).toBeFocused();
  await press("Enter");
  await expect(page.getByRole("region", { name: /Predict the backtrack/ })).toBeFocused();
});

test("progress from a newer version is reported and left as it is", async ({ page }) => {
  const [key, record] = ["backtrack-lab:progress:free:", "v=2&answers=new"];
  await open(page);
  await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, record]);
  const { name, answer } = pinned("clash", 1, "scan");
  await page.goto("about:blank");
  await open(page, `view=practice&exercise=${name}`);
  await expect(page.getByRole("alert")).toContainText("left untouched");
  await handIn(page, answer);
  await expectStats(page, { right: 1 });
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(record);
});

test("a broken set is named, and a killed worker is replaced", async ({ page }) => {
  const kill = await trackWorkers(page);
  await open(page, "view=practice&set=trace:9:1");
  await expect(page.getByRole("alert")).toContainText("set=trace:9:1");
  await button(page, "Give up").click();
  expect(await kill()).toBe(1);
  await button(page, "Another one").click();
  await expect(button(page, "Submit")).toBeVisible({ timeout: 15000 });
});

for (const [theme, lang, exercise] of [
  ["light", "en", "array:3:1:swap"],
  ["dark", "zh", "trace:1:1:edges"],
]) {
  test(`${exercise} is accessible in the ${theme} theme, open and marked`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await open(page, `view=practice&exercise=${exercise}&theme=${theme}&lang=${lang}`);
    await expect(page.getByRole("grid")).toBeVisible();
    await expectAccessible(page);
    await expectNoOverflow(page);
    await button(page, /Give up|放弃/).click();
    await expectAccessible(page);
  });
}
