// What the tests of assignments share: a class's codes, made by the product's own crates.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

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
  return execFileSync(example, [questions, count, ...sources], options).trim().split("\n");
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
