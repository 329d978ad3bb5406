import { mkdirSync, writeFileSync } from "node:fs";
import { button, expect, expectAccessible, open, sentence } from "./app.js";
import { TOUR, box, check, choose, file, sample, saved } from "./checking.js";
import { builtPage, test } from "./hosts.js";

const heading = (page) => page.locator(".batch h2");
const names = (page) => page.locator(".batch tbody th");

async function answer(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("dropped files make a table that follows the task and is safe in Excel", async ({ page }) => {
  await open(page, "view=check&lang=zh");
  const gbk = [...Buffer.from("1 3 0 2\n"), 0xb9, 0xb2, 0x32, 0xd6, 0xd6];
  const files = [
    ["=1+1.txt", [...Buffer.from(sample("queens-braces"))]],
    ["作业一.txt", gbk],
    ["作业二.txt", [...Buffer.from(`\ufeff${sample("queens-square-glyphs")}`, "utf16le")]],
    ["作业三.docx", [80, 75, 3, 4, 0, 0, 0, 0]],
  ];
  const dataTransfer = await page.evaluateHandle((files) => {
    const dragged = new DataTransfer();
    files.forEach(([name, bytes]) => dragged.items.add(new File([new Uint8Array(bytes)], name)));
    return dragged;
  }, files);
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".batch h2")).toHaveText("共 4 份：正确 2，有错 1，待确认 1。");
  const table = await saved(page, "保存为 CSV");
  expect(table).toMatch(/^\ufeff"文件",.*\r\n"'=1\+1.txt","有错"/);
  expect(table).toContain('"作业一.txt","正确","N 皇后","4×4","1","1","1","2"');
  await page.getByLabel("要求输出").selectOption({ label: "全部解" });
  await expect(page.locator(".batch h2")).toHaveText("共 4 份：正确 1，有错 2，待确认 1。");
  await button(page, "作业一.txt").click();
  await expect(box(page)).toHaveValue("1 3 0 2\n共2种");
  await expectAccessible(page);
});

test("an answer for one file changes no other, and outlasts another file and a reload", async ({ page }) => {
  await open(page, "view=check");
  const tours = ["a", "b", "c"].map((name) => file(`${name}.txt`, TOUR));
  await choose(page, [
    ...tours,
    file("bare.txt", "92"),
    file("six.txt", "1 3 5 0 2 4"),
    file("zeros.txt", sample("knight-all-zeros")),
  ]);
  await expect(heading(page)).toHaveText("Files: 6. Right: 4. Wrong: 0. Need a look: 2.");
  await button(page, "zeros.txt").click();
  await answer(page, "The start’s row and column", "0,0");
  await expect(heading(page)).toHaveText("Files: 6. Right: 4. Wrong: 1. Need a look: 1.");
  await button(page, "bare.txt").click();
  await answer(page, "The size", "8");
  const settled = "Files: 6. Right: 5. Wrong: 1. Need a look: 0.";
  await expect(heading(page)).toHaveText(settled);
  await button(page, "six.txt").click();
  await expect(sentence(page)).toContainText("1 of 4");
  await button(page, "bare.txt").click();
  await expect(sentence(page)).toHaveText("The count is correct.");
  const table = await saved(page, "Save as CSV");
  expect(table.match(/.txt","Right"/g)).toHaveLength(5);
  await page.reload();
  await expect(heading(page)).toHaveText(settled);
  await expect(sentence(page)).toHaveText("The count is correct.");
  expect(await saved(page, "Save as CSV")).toBe(table);
  await button(page, "Close the table").click();
  await page.reload();
  await expect(box(page)).toHaveValue("92");
  await expect(heading(page)).toHaveCount(0);
});

test("an answer given before the drop changes no file, and the task's size changes all", async ({ page }) => {
  await check(page, "92");
  await answer(page, "The size", "8");
  await expect(sentence(page)).toHaveText("The count is correct.");
  await choose(page, [file("four.txt", "1 3 0 2"), file("six.txt", "1 3 5 0 2 4")]);
  await expect(heading(page)).toHaveText("Files: 2. Right: 2. Wrong: 0. Need a look: 0.");
  await page.getByLabel("Board size in every file").fill("6");
  await expect(heading(page)).toContainText("Right: 1.");
});

test("namesakes are told apart, a file dropped again adds no row, and an edit is marked", async ({ page }) => {
  await open(page, "view=check");
  const [right, wrong] = [file("out.txt", "1 3 0 2\n2 0 3 1\n"), file("out.txt", "1 3 0 2\n2 0 3 3\n")];
  await choose(page, [right, wrong]);
  await expect(heading(page)).toHaveText("Files: 2. Right: 1. Wrong: 1. Need a look: 0.");
  await choose(page, wrong);
  await expect(page.getByText("are not added again: 1.")).toBeVisible();
  await expect(names(page)).toHaveText(["out.txt (1)", "out.txt (2)"]);
  await button(page, "out.txt (2)").click();
  await expect(box(page)).toHaveValue(/2 0 3 3/);
  await box(page).fill("1 3 0 2\n2 0 3 1\n");
  await button(page, "out.txt (1)").click();
  await expect(names(page)).toHaveText(["out.txt (1)", "out.txt (2) (edited)"]);
  await expect(heading(page)).toContainText("Right: 2.");
});

test("a platform's download, with a folder for each student, is taken whole", async ({
  page,
  context,
  serve,
}, info) => {
  const folder = info.outputPath("week3");
  for (const [student, text] of [
    ["2026001", "1 3 0 2\n2 0 3 1"],
    ["2026002", "1 3 2 0\n2 0 3 1"],
  ]) {
    mkdirSync(`${folder}/${student}`, { recursive: true });
    writeFileSync(`${folder}/${student}/output.txt`, text);
  }
  writeFileSync(`${folder}/.DS_Store`, "\0");
  async function drop() {
    await expect(box(page)).toBeVisible();
    const session = await context.newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 900, y: 300, data });
  }
  async function expectTable() {
    await expect(heading(page)).toHaveText("Files: 2. Right: 1. Wrong: 1. Need a look: 0.");
    expect((await names(page).allInnerTexts()).sort()).toEqual([
      "week3/2026001/output.txt",
      "week3/2026002/output.txt",
    ]);
  }
  await page.goto(`${await serve({ "/": builtPage() })}/#view=check`);
  await drop();
  await expectTable();

  // From a disk, Chromium lists only a folder that is chosen.
  await open(page, "view=check");
  await drop();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a folder…").click()]);
  await chooser.setFiles(folder);
  await expectTable();
});
