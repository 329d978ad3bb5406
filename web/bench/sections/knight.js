// Hints and whole tours in Play, from the click to the drawn answer.
import { installStopwatch, percentile, seeded } from "../../probes.js";

const MOVES = [
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];
const POSITIONS = 300;

/** A random legal path on 8 × 8, of a random length or up to its dead end. */
function randomPath(below) {
  const path = [[below(8), below(8)]];
  for (let left = below(60); left > 0; left--) {
    const isFree = (square) =>
      square.every((index) => index >= 0 && index < 8) && !path.some((used) => `${used}` === `${square}`);
    const onward = MOVES.map(([down, across]) => [path.at(-1)[0] + down, path.at(-1)[1] + across]).filter(isFree);
    if (onward.length === 0) break;
    path.push(onward[below(onward.length)]);
  }
  return path.join(";");
}

/** For each link, the milliseconds from pressing the button to the answer, and the answer. */
const ask = (page, links, label) =>
  page.evaluate(
    async ([links, label]) => {
      const said = () => document.querySelector("[role=status]").textContent;
      const answer = () => said().match(/^Try |No tour|Not known|a full tour/)?.[0];
      const answers = [];
      for (const link of links) {
        await new Promise((resolve) => {
          addEventListener("hashchange", () => requestAnimationFrame(() => setTimeout(resolve)), { once: true });
          location.hash = `puzzle=knight&${link}&visit=${answers.length}`;
        });
        const button = [...document.querySelectorAll("button")].find((button) => button.textContent === label);
        answers.push([await globalThis.timeUntil(() => button.click(), answer), answer()]);
      }
      return answers;
    },
    [links, label],
  );

/** Every start of every square board that has a tour. */
function everyStart() {
  const links = [];
  for (let n = 5; n <= 32; n++) {
    for (let square = 0; square < n * n; square++) {
      if (n % 2 === 0 || square % 2 === 0) links.push(`n=${n}&path=${Math.floor(square / n)},${square % n}`);
    }
  }
  return links;
}

export default async function knight({ open, report }) {
  const page = await open("puzzle=knight", installStopwatch);
  const below = seeded(1);
  const hints = await ask(
    page,
    Array.from({ length: POSITIONS }, () => `path=${randomPath(below)}`),
    "Hint",
  );
  report(
    `hint on ${POSITIONS} random 8 × 8 positions, 95th percentile`,
    percentile(
      hints.map(([time]) => time),
      0.95,
    ),
    "ms",
    { atMost: 200 },
  );
  report("slowest hint", Math.max(...hints.map(([time]) => time)), "ms");
  report("hints that gave a move", hints.filter(([, answer]) => answer === "Try ").length, "");
  report("hints that did not know", hints.filter(([, answer]) => answer === "Not known").length, "");

  const starts = everyStart().filter((_, index) => process.env.EVERY_START || index % 25 === 0);
  const tours = await ask(page, starts, "Find me a tour");
  report(
    `slowest tour from ${starts.length} starts, 5 × 5 to 32 × 32`,
    Math.max(...tours.map(([time]) => time)),
    "ms",
    { atMost: 1000 },
  );
  report("starts with no tour found", tours.filter(([, answer]) => answer !== "a full tour").length, "", { atMost: 0 });
}
