// The main journeys in Firefox and WebKit, and that of an assignment in Chromium too. A missing browser is a skip, except in CI.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { browserPath, pageUrl } from "../browsers.js";
import { RIGHT_PROGRAM, WRONG_PROGRAM, sheetOf, solveQueens } from "./assignment.js";
import * as drivers from "./drivers.js";

const square = (row, col) => `[role=gridcell][data-row="${row}"][data-col="${col}"]`;

for (const engine of ["chromium", "firefox", "webkit"]) {
  test.describe(engine, () => {
    test.describe.configure({ mode: "default", timeout: 90_000 });
    let browser;

    const poll = (script, ...values) => expect.poll(() => browser.run(script, ...values), { timeout: 30_000 });
    const text = (selector) => poll((selector) => document.querySelector(selector)?.textContent ?? "", selector);
    const stat = (name) => poll((name) => Number(document.querySelector(`[data-stat=${name}]`)?.dataset.value), name);

    async function open(fragment) {
      await browser.goto("about:blank");
      await browser.goto(`${pageUrl}#lang=en&${fragment}`);
      await text("main").not.toBe("");
    }

    async function press(label) {
      await poll((label) => {
        const button = [...document.querySelectorAll("button")].find((button) => button.textContent === label);
        document.getElementById("pressed")?.removeAttribute("id");
        return button && (button.id = "pressed");
      }, label).toBeTruthy();
      await browser.click("#pressed");
    }

    test.beforeAll(async () => {
      let path;
      try {
        path = browserPath(engine);
      } catch (error) {
        if (process.env.CI) throw error;
        console.log(`Skipped: ${error.message}`);
        test.skip();
      }
      browser = await drivers[engine](path);
    });
    test.afterEach(async () => writeFileSync(test.info().outputPath("end.png"), await browser.screenshot()));
    test.afterAll(() => browser?.close());

    /** Has the browser's next download written to a file. */
    async function download(label, name) {
      await browser.run(() => {
        const address = URL.createObjectURL;
        globalThis.saved = null;
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = (blob) => {
          const reader = Object.assign(new FileReader(), { onload: () => (globalThis.saved = reader.result) });
          return (reader.readAsDataURL(blob), address(blob));
        };
      });
      await press(label);
      await poll(() => globalThis.saved !== null).toBe(true);
      const [path, saved] = [test.info().outputPath(name), await browser.run(() => globalThis.saved)];
      writeFileSync(path, Buffer.from(saved.split("base64,")[1], "base64"));
      return path;
    }

    async function choose(selector, name, content) {
      await poll((selector) => Boolean(document.querySelector(selector)), selector).toBe(true);
      const give = (selector, name, content) => {
        const [input, chosen] = [document.querySelector(selector), new DataTransfer()];
        chosen.items.add(new File([content], name));
        input.files = chosen.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));
      };
      await browser.run(give, selector, name, content);
    }

    async function answer(name, number, program) {
      await text(".sign-in").toMatch(/2 questions, 6 marks/);
      await browser.type("#student-name", name);
      await browser.type("#student-number", number);
      await press("Start");
      await poll(() => document.querySelectorAll("[data-piece]").length).toBe(2);
      const fixed = await browser.run(() =>
        [...document.querySelectorAll("[data-piece]")].map(({ dataset }) => [+dataset.row, +dataset.col]),
      );
      for (const [row, col] of solveQueens(6, fixed)) await browser.click(square(row, col));
      await press("Next question");
      await choose("#task-file", "main.py", program);
      await text(".cm-content").toMatch(/def place/);
      await press("Go to hand-in");
    }

    test("an assignment is set, exported, done, handed in, marked and saved", async () => {
      await open("view=play&n=6");
      await press("Share");
      await poll(() => {
        const view = document.querySelector("dialog [aria-label=View]");
        if (view) view.selectedIndex = view.length - 1;
        return view?.dispatchEvent(new Event("change", { bubbles: true }));
      }).toBe(true);
      await browser.click("[aria-label='Remove exercise 2']");
      await browser.type("[aria-label=Title]", "Week 3");
      await browser.click("[aria-label='Remove exercise 1']");
      await text(".share-items").toMatch(/^1\. Solve it by hand.*Few variants.*2\. Write a program/);
      const exported = await download("Download HTML file", "week-3.html");

      await browser.goto(`${pathToFileURL(exported)}#lang=en`);
      await answer("Ann", "0021", RIGHT_PROGRAM);
      const file = await download("Save the file", "hand-in.txt");
      await press("Not you?");
      await answer("Bo", "0022", WRONG_PROGRAM);
      await text(".handing-in").toMatch(/Nothing has been sent/);
      const code = await browser.run(() => document.querySelector("[data-hand-in]").value);

      await browser.goto(`${pageUrl}#lang=en&view=marks`);
      await choose("#marks-assignment", "week-3.html", readFileSync(exported, "utf8"));
      await choose("#marks-files", "hand-in.txt", readFileSync(file, "utf8"));
      await text("tbody").toMatch(/0021Ann6/);
      await choose("#marks-files", "export.csv", `学号,姓名,答案\n0022,Bo,"Here: ${code}"`);
      await text(".marks-insights").toMatch(/diagonal is never tested \(1\)/);
      await text("tbody").toMatch(/0022Bo2/);
      const rows = sheetOf(await download("Save as Excel", "marks.xlsx"));
      expect(rows[1]).toMatch(/^"0021","Ann","Handed in",6,2,4,/);
      expect(rows[2]).toMatch(/^"0022","Bo","Handed in",2,2,0,.*Wrong: 79 of 83/);
    });

    // Every other test file runs in Chromium.
    if (engine === "chromium") return;

    test("eight queens are placed by hand, with a conflict on the way", async () => {
      await open("n=8");
      await browser.click(square(0, 0));
      await browser.click(square(1, 1));
      await text("[role=status]").toMatch(/↘ diagonal/);
      await browser.click(square(1, 1));
      for (const [row, col] of [4, 7, 5, 2, 6, 1, 3].entries()) await browser.click(square(row + 1, col));
      await text("[role=status]").toMatch(/Solved!/);
    });

    test("the search replays to its first solution and to its end", async () => {
      await open("view=watch");
      await stat("step").toBe(0);
      await press("Next solution");
      await stat("checks").toBe(876);
      await browser.click("[aria-label='Go to the end']");
      await stat("solutions").toBe(92);
      await press("Back");
      await stat("step").toBe(19_923);
    });

    test("the tree is drawn and copied as SVG, and the listing runs line by line", async () => {
      await open("view=watch&n=4&at=44");
      await poll(() => document.querySelectorAll("[role=treeitem]").length).toBe(61);
      await browser.run(() => {
        URL.createObjectURL = (blob) => (blob.text().then((svg) => (globalThis.saved = svg)), "#");
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press("More");
      await browser.click("[aria-label='Save the tree as SVG']");
      await poll(() => globalThis.saved ?? "").toMatch(/>17</);
      writeFileSync(test.info().outputPath("tree.svg"), await browser.run(() => globalThis.saved));
      await browser.click("[aria-label='Save the board as SVG']");
      await poll(() => globalThis.saved).not.toMatch(/>17</);
      writeFileSync(test.info().outputPath("board.svg"), await browser.run(() => globalThis.saved));
      await press("Line by line");
      await text(".listing [aria-current]").toMatch(/for r in range/);
      await poll(() => document.querySelectorAll("[data-piece]").length).toBe(2);
    });

    test("the knight is given a tour", async () => {
      await open("puzzle=knight&start=2,3");
      await press("Find me a tour");
      await text("[role=status]").toMatch(/This is a full tour/);
    });

    test("solutions are counted and drawn", async () => {
      await open("view=solutions&n=14");
      await stat("total").toBe(365_596);
      await stat("unique").toBe(45_752);
      await press("Watch it being found");
      await stat("solutions").toBe(1);
    });

    test("homework is checked as it is typed", async () => {
      await open("view=check");
      await browser.type("textarea", "[1, 3, 0, 2] [2, 0, 3, 1] [0, 1, 2, 3]");
      await stat("boards").toBe(3);
      await stat("valid").toBe(2);
    });

    test("a lesson opens, and an exercise is marked", async () => {
      await open("view=learn&lesson=4");
      await text("main").toMatch(/256/);
      await open("view=practice&set=clash:1:1");
      await text("[role=status]").toMatch(/Submit/);
      await browser.click(square(2, 0));
      await browser.click(square(3, 0));
      await press("Submit");
      await stat("right").toBe(1);
    });
  });
}
