// What the tests and the benchmark of assignments share.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The link keys of an assignment with these questions. */
export const keys = (questions) => `assignment=1:7&${questions}`;

/** Students 0021000 and on. Every third has the first question wrong. */
export function handIns(questions, count, sources = []) {
  // With the whole workspace named, the libraries that the native tests have built are used again.
  const command = ["build", "--quiet", "--workspace", "--example", "hand_ins"];
  execFileSync("cargo", command, { cwd: root });
  const example = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/examples/hand_ins`;
  const options = { cwd: root, encoding: "utf8", maxBuffer: 1e8 };
  return execFileSync(example, [questions, count, ...sources], options)
    .trim()
    .split("\n");
}

export const RIGHT_PROGRAM = `n = int(input())
q = []

def place(row):
    if row == n:
        print(q)
        return
    for col in range(n):
        if all(col != c and abs(col - c) != row - r for r, c in enumerate(q)):
            q.append(col)
            place(row + 1)
            q.pop()

place(0)
`;
export const WRONG_PROGRAM = RIGHT_PROGRAM.replace("abs(col - c)", "(col - c)");

/** The queens that complete a board with these on it. */
export function solveQueens(n, fixed, row = 0) {
  if (row === n) return [];
  if (fixed.some(([r]) => r === row)) return solveQueens(n, fixed, row + 1);
  for (let col = 0; col < n; col++) {
    const isSafe = fixed.every(([r, c]) => c !== col && Math.abs(c - col) !== Math.abs(r - row));
    const rest = isSafe && solveQueens(n, [...fixed, [row, col]], row + 1);
    if (rest) return [[row, col], ...rest];
  }
  return null;
}

/** A saved table's first sheet as LibreOffice reads it, with text in quotes and numbers bare. */
export function sheetOf(file) {
  const folder = path.dirname(file);
  const [profile, filter] = [
    pathToFileURL(path.join(folder, "office")),
    "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true",
  ];
  execFileSync("soffice", [
    `-env:UserInstallation=${profile}`,
    "--headless",
    "--convert-to",
    filter,
    "--outdir",
    folder,
    file,
  ]);
  return readFileSync(file.replace(/xlsx$/, "csv"), "utf8").split("\n");
}
