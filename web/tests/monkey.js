// Seeded random clicks, double clicks, keys, links, tabs, Back, reloads and resizes, for the test and the benchmark.
import { expect } from "@playwright/test";
import { pageUrl } from "../browsers.js";
import { seeded } from "../probes.js";
import { count } from "./queens.js";

const VIEWS = ["learn", "play", "watch", "solutions", "check", "practice"];
const KEYS = [
  "Tab",
  "Shift+Tab",
  "Enter",
  "Space",
  "Escape",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Home",
  "End",
  "n",
  "p",
  "o",
  "u",
  "]",
  "[",
  "+",
  "3",
  "Control+z",
];
const WINDOWS = [
  [320, 568],
  [360, 740],
  [768, 1024],
  [1366, 768],
  [1920, 1080],
];
const TEXTS = [
  "",
  "0",
  "7",
  "-1",
  "99999999999999999999",
  "1 3 0 2",
  "2, 1",
  "0 1 2 3\n1 3 0 2",
  "place 0 0\nremove 1 1",
  "<b>皇后</b>",
  ".Q..\n...Q\nQ...\n..Q.",
];
const LINK_PARTS = [
  ["puzzle=queens", "puzzle=knight"],
  ["n=1", "n=2", "n=4", "n=5", "n=6", "n=8", "n=8", "n=12", "n=32", "rows=3&cols=7", "n=0"],
  [
    "",
    "",
    "algo=swap",
    "algo=flags",
    "algo=loop",
    "algo=brute",
    "algo=bits",
    "algo=clockwise",
    "algo=custom",
    "vs=bits",
    "vs=edges",
  ],
  ["", "", "at=17", "at=end", "at=solution:2", "at=check:9", "goal=all", "goal=first"],
  ["", "", "queens=0,1;1,1", "fixed=1,3&blocked=0,0&continue=1", "path=0,0;1,2&continue=1", "closed=1", "start=0,1"],
  ["", "lang=zh", "base=1", "theme=dark", "embed=1"],
];
const CONTROLS = "button, summary, nav a, select, input:not([type=file]), textarea, [role=grid], [role=tree]";

/** Runs in the page: fills a field or a list, or returns the point of a control to click. */
function useControl([selector, which, across, down, text]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll(selector)].filter((control) => control.checkVisibility());
  const control = controls[which % controls.length];
  if (!control) return null;
  if (control.matches("select, textarea, input:not([type=checkbox], [type=radio], [type=range], [readonly])")) {
    if (control.options) control.selectedIndex = across % control.options.length;
    else control.value = text;
    control.dispatchEvent(new InputEvent("input", { bubbles: true }));
    control.dispatchEvent(new Event("change", { bubbles: true }));
    return null;
  }
  control.scrollIntoView({ block: "center" });
  const { left, top, width, height } = control.getBoundingClientRect();
  return [left + (width * (across + 0.5)) / 100, top + (height * (down + 0.5)) / 100];
}

/** Returns a function that takes one random action on `page`, and gives whether it was a key or a click. */
export async function monkey(page, seed) {
  const below = seeded(seed);
  const pick = (list) => list[below(list.length)];
  page.on("filechooser", () => {});
  page.on("download", (download) => download.cancel());
  page.on("popup", (popup) => popup.close());
  const silencePrinter = () => void (globalThis.print = () => {});
  await page.addInitScript(silencePrinter);
  await page.evaluate(silencePrinter);
  return async () => {
    const kind = below(100);
    if (kind < 6) {
      const link = [`view=${pick(VIEWS)}`, ...LINK_PARTS.map(pick)].filter(Boolean).join("&");
      await page.evaluate((link) => (location.hash = link), link);
    } else if (kind < 9) {
      const [width, height] = pick(WINDOWS);
      await page.setViewportSize({ width, height });
    } else if (kind < 15) {
      const tab = pick([1, 1, 1, 0, 2, 3, 4, 5]);
      await page.evaluate(
        (tab) => document.querySelector("dialog[open]") ?? document.querySelectorAll("nav a")[tab]?.click(),
        tab,
      );
    } else if (kind < 17) {
      // The entry before the page's first is the browser's blank one.
      if (await page.evaluate(() => globalThis.navigation.currentEntry.index > 0)) await page.goBack();
    } else if (kind < 18) {
      await page.reload();
      await expect(page.locator("main")).toBeVisible();
    } else if (kind < 35) {
      await page.keyboard.press(pick(KEYS));
    } else {
      const selector = kind < 58 ? "[role=grid]" : CONTROLS;
      const point = await page.evaluate(useControl, [selector, below(1e6), below(100), below(100), pick(TEXTS)]);
      if (point) await page.mouse.click(...point, { clickCount: below(5) === 0 ? 2 : 1 });
    }
    return kind >= 18;
  };
}

/** Runs in the page: the numbers on show, and the boards that they belong to. */
function readPage() {
  const numbers = [...document.querySelectorAll("[data-stat][data-value]")].map(({ dataset }) => [
    dataset.stat,
    Number(dataset.value),
  ]);
  const squares = (board, selector) =>
    [...(document.querySelector(board)?.querySelectorAll(selector) ?? [])].map(({ dataset }) => [
      Number(dataset.row),
      Number(dataset.col),
    ]);
  return {
    isBusy: document.querySelector("[role=grid][aria-busy]") !== null,
    isBlank: !document.querySelector("main > :nth-child(2)"),
    link: document.querySelector("nav [aria-current]")?.hash.slice(1),
    shown: Object.fromEntries(numbers),
    queens: squares(".play [role=grid]", "[data-piece]"),
    blocked: squares(".play [role=grid]", ".blocked"),
    steps: squares(".watch [role=grid]", "[data-step]:not([data-step='0'])").length,
  };
}

/** Each number on show agrees with the board on show, by an oracle of the test's own. */
export async function expectFreshResults(page) {
  const { isBlank, link, shown, queens, blocked, steps, isBusy } = await page.evaluate(readPage);
  expect(isBlank, link).toBe(false);
  const keys = new URLSearchParams(link);
  const n = Number(keys.get("n"));
  if (keys.get("puzzle") === "queens" && n <= 9) {
    if (keys.get("view") === "play" && "completions" in shown)
      expect(shown.completions, link).toBe(count({ n, fixed: queens, blocked }));
    const listed = (key) =>
      keys
        .get(key)
        ?.split(";")
        .map((square) => square.split(",").map(Number)) ?? [];
    const fixed = [...listed("fixed"), ...(keys.has("families") ? [] : listed("through"))];
    if ("total" in shown) expect(shown.total, link).toBe(count({ n, fixed, blocked: listed("blocked") }));
  }
  if (keys.get("view") === "watch" && steps > 0 && !isBusy && !/continue|replay/.test(link))
    expect(steps, link).toBe(shown.placements - shown.backtracks);
}

/** Takes one action with `act`. If that removes or hides the control that had the focus, something else must get it. */
export async function keepingFocus(page, act) {
  await page.evaluate(() => void (globalThis.focused = document.activeElement));
  await act();
  const isLost = () => {
    const { focused } = globalThis;
    return Boolean(focused) && !focused.checkVisibility() && document.activeElement === document.body;
  };
  await expect
    .poll(() => page.evaluate(isLost), { message: `focus lost at ${page.url()}`, intervals: [20] })
    .toBe(false);
}

/** The board in Play: which one it is, and what stands on it. `null` in any other view, and in an embed. */
async function playedBoard(page) {
  const keys = new URLSearchParams((await page.evaluate(readPage)).link);
  const only = (names) =>
    names
      .filter((name) => keys.has(name))
      .map((name) => `${name}=${keys.get(name)}`)
      .join("&");
  if (keys.get("view") !== "play") return null;
  return { board: only(["puzzle", "n", "rows", "cols", "fixed"]), position: only(["queens", "blocked", "path"]) };
}

/** Runs in a fresh tab: presses Undo, and then Redo, until the link holds `position`. */
async function walkHistory(position) {
  const keys = () => new URLSearchParams(document.querySelector("nav [aria-current]").hash.slice(1));
  const shown = () =>
    [...keys()]
      .filter(([name]) => ["queens", "blocked", "path"].includes(name))
      .map((pair) => pair.join("="))
      .join("&");
  for (const control of document.querySelectorAll(".side > .row:first-of-type button:not(:last-child)")) {
    while (shown() !== position && !control.ariaDisabled) await control.click();
  }
  return shown();
}

/** A second browser, started from this one's storage, can get back the board that the student last made. */
async function expectBoardKept(page, spare, { board, position }) {
  const records = await page.evaluate(() => ({ ...localStorage }));
  await spare.evaluate((records) => (localStorage.clear(), Object.assign(localStorage, records)), records);
  await spare.goto("about:blank");
  await spare.goto(`${pageUrl}#${board}`);
  await expect(spare.locator("main")).toBeVisible();
  expect(await spare.evaluate(walkHistory, position), board).toBe(position);
}

/** Returns a function that takes one action with `act`, and holds that no board made by hand is lost. */
export async function watchBoards(page, act) {
  const spare = await (await page.context().browser().newContext()).newPage();
  await spare.goto(pageUrl);
  page.once("close", () =>
    spare
      .context()
      .close()
      .catch(() => {}),
  );
  let [made, age] = [null, 0];
  return async () => {
    const before = await playedBoard(page);
    const isByHand = await act();
    const after = await playedBoard(page);
    const hasMoved = isByHand && after?.board === before?.board && after?.position !== before?.position;
    if (hasMoved && after.position) [made, age] = [after, 0];
    // Soon after, and again when much else has happened.
    if (made && [8, 40].includes(++age)) await expectBoardKept(page, spare, made);
  };
}
