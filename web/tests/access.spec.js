// WCAG 2.2 AA, across every view.
import { PHONE, button, cell, expect, expectAccessible, expectStats, open, sentence, test } from "./app.js";

const openMenu = (name) => (page) => page.locator("summary", { hasText: name }).first().click();

// A link, what shows that it is drawn, and what to do then.
const SCENES = [
  ["view=learn&lesson=3", "[role=grid]"],
  ["queens=0,0;1,1;2,4&blocked=5,5&shade=1&n=0", "[role=alert]", openMenu(/Settings|设置/)],
  ["queens=0,0&heat=1", "[data-count]"],
  ["puzzle=knight&path=0,0;1,2&onward=1", "[data-count]", openMenu("×")],
  ["view=watch&algo=flags&at=140", ".listing .conflict", (page) => button(page, /^(More|更多)/).click()],
  ["view=watch&n=4&algo=bits&vs=loop&at=9", ".costs td"],
  ["puzzle=knight&view=watch&n=5&algo=custom&at=30", ".listing [aria-current]", openMenu(/Reorder|调整顺序/)],
  ["view=solutions&families=1", "[data-stat=unique][data-value]"],
  ["puzzle=knight&view=solutions&n=5", "[data-stat=total][data-value]"],
  [
    "view=check",
    "textarea",
    (page) =>
      page
        .locator("textarea")
        .fill("1 3 0 2\n0 1 2 3\ntotal: 2")
        .then(() => expectStats(page, { boards: 2 })),
  ],
  ["view=practice&set=clash:1:1", "[role=grid]"],
];

for (const [theme, lang, viewport] of [
  ["light", "en", { width: 1366, height: 768 }],
  ["dark", "zh", { width: 1366, height: 768 }],
  ["light", "zh", PHONE],
  ["dark", "en", PHONE],
]) {
  test(`axe finds nothing in any view: ${theme}, ${lang}, ${viewport.width} px`, async ({ page }) => {
    test.setTimeout(180_000);
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme: theme, reducedMotion: "reduce" });
    for (const [link, drawn, act] of SCENES) {
      await test.step(link, async () => {
        await open(page, `${link}&lang=${lang}`);
        await expect(page.locator(drawn).first()).toBeAttached();
        await expectAccessible(page);
        if (!act) return;
        await act(page);
        await expectAccessible(page);
        await page.keyboard.press("Escape");
      });
    }
  });
}

// 683 px is a laptop at 200% zoom.
for (const width of [320, 683, 768, 1024]) {
  test(`no view scrolls sideways at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 600 });
    for (const lang of ["en", "zh"]) {
      for (const [link, drawn, act] of SCENES) {
        await open(page, `${link}&lang=${lang}`);
        await expect(page.locator(drawn).first()).toBeAttached();
        await act?.(page);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${link} in ${lang}`).toBe(width);
        await page.keyboard.press("Escape");
      }
    }
  });
}

test("the board is one tab stop, and reads out square, piece and conflict", async ({ page }) => {
  await open(page, "queens=0,0;1,1");
  await button(page, "Board size: one more").focus();
  await page.keyboard.press("Tab");
  await expect(cell(page, 0, 0)).toBeFocused();
  await expect(cell(page, 0, 0)).toHaveAccessibleName("row 0, column 0, queen, in conflict");
  await expect(cell(page, 0, 0)).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("q[0]")).toBeFocused();
});

test("a choice made by keyboard keeps the focus", async ({ page }) => {
  await open(page, "puzzle=knight&view=watch&algo=edges");
  await page.getByLabel("Algorithm").press("ArrowDown");
  await expect(page.getByText("Reorder moves")).toBeVisible();
  await expect(page.getByLabel("Algorithm")).toBeFocused();
});

test("with reduced motion, nothing is animated", async ({ page }) => {
  for (const [reducedMotion, name] of [
    ["no-preference", "cheer"],
    ["reduce", "none"],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await open(page, "n=1&queens=");
    await cell(page, 0, 0).click();
    await expect(page.locator(".piece path")).toHaveCSS("animation-name", name);
  }
});

test("with forced colours, the squares stay apart and the chosen tab is outlined", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page);
  const colour = async (col) => {
    const { x, y } = await cell(page, 3, col).boundingBox();
    return (
      await page.screenshot({ clip: { x: Math.round(x) + 9, y: Math.round(y) + 9, width: 1, height: 1 } })
    ).toString("hex");
  };
  expect(await colour(0)).toBe(await colour(2));
  expect(await colour(0)).not.toBe(await colour(1));
  await expect(page.getByRole("link", { name: "Play" })).toHaveCSS("outline-style", "solid");
});

/** Presses Tab until `target` has the focus. Every stop on the way shows its focus. */
async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press("Tab");
    const stop = page.locator(":focus");
    if ((await stop.count()) === 0) continue;
    await expect(stop).toBeInViewport();
    await expect(stop).not.toHaveCSS("outline-style", "none");
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`Tab never reached ${target}`);
}

test("a lecture is given by keyboard alone", async ({ page }) => {
  await open(page);
  await tabTo(page, page.getByRole("link", { name: "Watch" }));
  await page.keyboard.press("Enter");
  await expectStats(page, { step: 0 });
  await page.keyboard.press("n");
  await expectStats(page, { checks: 876 });
  await tabTo(page, page.getByLabel("Algorithm"));
  await page.keyboard.press("ArrowDown");
  await expect(sentence(page)).toHaveText(/Swaps choose the order/);
  await tabTo(page, button(page, "Compare"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("grid")).toHaveCount(2);
  await tabTo(page, button(page, "Next solution"));
  await page.keyboard.press("Enter");
  await expectStats(page, { checks: 344 });
  await tabTo(page, page.getByRole("link", { name: "Solutions" }));
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByRole("listbox"));
  await page.keyboard.press("End");
  await tabTo(page, button(page, "Watch it being found"));
  await page.keyboard.press("Enter");
  await expectStats(page, { solutions: 92 });
});
