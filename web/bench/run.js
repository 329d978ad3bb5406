// Runs the named files of sections/, or all of them, against dist/index.html. A missed target is
// printed and is no failure, since it depends on the machine. A wrong result or a page error is one.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { browserPath, pageUrl } from "../browsers.js";

const known = readdirSync(new URL("sections", import.meta.url)).map((file) => file.replace(/\.js$/, ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`"${unknown}" is not a section. The sections are: ${known.join(" ")}`);
  process.exit(2);
}

const browser = await chromium.launch({ executablePath: browserPath("chromium") });
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);

function fail(why) {
  console.error(`  FAILED: ${why}`);
  process.exitCode = 1;
}

/** A new page at a laptop's size. `prepare` runs before it loads. */
async function open(fragment, prepare = async () => {}) {
  const page = await browser.newPage({ locale: "en-US", viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(600_000);
  page.on("pageerror", (error) => fail(`page error: ${error.message}`));
  page.on("console", (message) => message.type() === "error" && fail(`page error: ${message.text()}`));
  await prepare(page);
  await page.goto(`${pageUrl}#${fragment}`);
  await page.waitForSelector("main");
  return page;
}

/** Prints a figure, with its target as `{ atMost }` or `{ atLeast }` if it has one. */
function report(label, value, unit, { atMost, atLeast } = {}) {
  const figure = value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
  const target = atMost === undefined ? atLeast !== undefined && `≥ ${atLeast}` : `≤ ${atMost}`;
  const verdict = value > atMost || value < atLeast ? "MISSED" : "met";
  console.log(
    `  ${label.padEnd(64)} ${figure.padStart(10)} ${unit.padEnd(6)} ${target ? `${verdict} (${target})` : ""}`,
  );
}

for (const name of wanted) {
  console.log(`\n${name}`);
  const { default: section } = await import(`./sections/${name}.js`);
  await section({ browser, open, report, fail });
  await Promise.all(browser.contexts().map((context) => context.close()));
}
await browser.close();
