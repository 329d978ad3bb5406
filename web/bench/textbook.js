// Watch's baselines: the two searches as a textbook writes them, which keep nothing. They run in the page.

/** The number of solutions at n = 13. */
export function plainScan() {
  const n = 13;
  const columns = new Int32Array(n);
  const isSafe = (row, col) => {
    for (let above = 0; above < row; above++) {
      if (columns[above] === col || Math.abs(columns[above] - col) === row - above) return false;
    }
    return true;
  };
  const count = (row) => {
    if (row === n) return 1;
    let found = 0;
    for (let col = 0; col < n; col++) {
      columns[row] = col;
      if (isSafe(row, col)) found += count(row + 1);
    }
    return found;
  };
  return count(0);
}

/** The placements up to the first tour of 8 × 8 from the corner. */
export function plainClockwise() {
  const [across, down] = [Int32Array.of(-2, -1, 1, 2, 2, 1, -1, -2), Int32Array.of(-1, -2, -2, -1, 1, 2, 2, 1)];
  const board = new Int32Array(64);
  let placements = 0;
  const visit = (row, col, step) => {
    board[8 * row + col] = step;
    placements++;
    if (step === 64) return true;
    for (let move = 0; move < 8; move++) {
      const nextRow = row + down[move];
      const nextCol = col + across[move];
      const isFree = nextRow >= 0 && nextRow < 8 && nextCol >= 0 && nextCol < 8 && board[8 * nextRow + nextCol] === 0;
      if (isFree && visit(nextRow, nextCol, step + 1)) return true;
    }
    board[8 * row + col] = 0;
    return false;
  };
  visit(0, 0, 1);
  return placements;
}
