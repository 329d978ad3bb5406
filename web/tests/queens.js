// The plainest counter and seeded positions, as an oracle that shares nothing with the page.
import { seeded } from "../probes.js";

/** Calls `found` with each solution's columns, in search order. Squares are `[row, col]`. */
export function solve({ n, fixed = [], blocked = [] }, found) {
  const allowed = Array(n).fill((1 << n) - 1);
  for (const [row, col] of fixed) {
    for (let other = 0; other < n; other++) {
      const [bit, distance] = [1 << col, Math.abs(other - row)];
      allowed[other] &= distance === 0 ? bit : ~(bit | (bit << distance) | (bit >> distance));
    }
  }
  for (const [row, col] of blocked) allowed[row] &= ~(1 << col);
  const columns = [];
  (function place(row, cols, down, up) {
    if (row === n) return found(columns);
    for (let free = allowed[row] & ~(cols | down | up); free; free &= free - 1) {
      const bit = free & -free;
      columns[row] = 31 - Math.clz32(bit);
      place(row + 1, cols | bit, (down | bit) << 1, (up | bit) >>> 1);
    }
  })(0, 0, 0, 0);
}

export function solutions(position) {
  const all = [];
  solve(position, (columns) => all.push([...columns]));
  return all;
}

export function count(position) {
  let total = 0;
  solve(position, () => total++);
  return total;
}

/** Positions with `open` rows that have no fixed queen, always the same ones for a seed. */
export function randomPositions(seed) {
  const below = seeded(seed);
  return (n, open) => {
    const [fixed, blocked] = [[], []];
    while (fixed.length < n - open) {
      const [row, col] = [below(n), below(n)];
      if (fixed.every(([r, c]) => r !== row && c !== col && Math.abs(r - row) !== Math.abs(c - col)))
        fixed.push([row, col]);
    }
    for (let left = below(n); left > 0; left--) {
      const [row, col] = [below(n), below(n)];
      if ([...fixed, ...blocked].every(([r, c]) => r !== row || c !== col)) blocked.push([row, col]);
    }
    return { n, fixed, blocked };
  };
}

export const keysOf = ({ n, fixed, blocked }) => `n=${n}&fixed=${fixed.join(";")}&blocked=${blocked.join(";")}`;
