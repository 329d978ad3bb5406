//! The words of sudoku.

messages::phrases! {
    name: "Sudoku", "数独";
    scan: "Cell by cell", "逐格试填";
    scan_rule:
        "The first empty cell, in reading order, tries the digits from 1 on. One that is in its row, column or box is cut.",
        "按从左到右、从上到下的顺序找第一个空格，从 1 开始试；同行、同列或同宫已有的数字就剪掉。";
    forward: "Forward checking", "前向检查";
    forward_rule:
        "The first empty cell, in reading order, tries the digits from 1 on. One is cut if it is in the row, column or box, or if it leaves another cell there with no candidate.",
        "按从左到右、从上到下的顺序找第一个空格，从 1 开始试；同行、同列或同宫已有的数字要剪掉，会让那里别的空格没有候选数的也剪掉。";
    fewest: "Fewest candidates first", "候选数最少的优先";
    fewest_rule:
        "The cell with the fewest candidates goes next, and the first such in a tie. It tries the digits from 1 on. One is cut if it is in the row, column or box, or if it leaves another cell there with no candidate.",
        "先填候选数最少的空格，一样少时取靠前的，从 1 开始试；同行、同列或同宫已有的数字要剪掉，会让那里别的空格没有候选数的也剪掉。";
    easy: "9 × 9, easy", "9 × 9 简单";
    hard: "9 × 9, hard", "9 × 9 困难";
    empty: "Empty 4 × 4", "空白 4 × 4";
    how_to_type:
        "16 or 81 cells, in one line or in rows, with 0 or a dot for an empty cell. Spaces, commas and borders do no harm.",
        "16 或 81 个格子，写成一行或分行都可以，空格用 0 或点表示。夹杂空格、逗号或框线也没关系。";
    cell_count(count): "**That is {count} cells.** A sudoku has 16 or 81.", "**这里有 {count} 个格子。**数独应有 16 或 81 个。";
    uneven_row(row, cells): "**Row {row} has {cells} cells**, which is not as many as there are rows.", "**第 {row} 行有 {cells} 个格子，**与行数不一致。";
    letter(letter): "**“{letter}” is not a digit.** Write 0 or a dot for an empty cell.", "**“{letter}”不是数字。**空格请写 0 或点。";
    givens_clash(digit, a, b): "**The givens clash:** {a} and {b} both hold {digit}.", "**题目本身有冲突：**{a} 和 {b} 都是 {digit}。";
    summary(side, givens): "{side} × {side}, {givens} givens", "{side} × {side}，已知 {givens} 格";
    task(side): "**Fill the grid**, with 1 to {side} once in each row, column and box.", "**填满空格，**使每行、每列、每宫都恰好有 1 到 {side}。";
    row: "row", "行";
    column: "column", "列";
    block: "box", "宫";
    put(digit, cell): "put {digit} in {cell}", "在 {cell} 填 {digit}";
    clash(digit, cell, unit, other): "**{digit} cannot go in {cell}:** the same {unit} has a {digit}, in {other}.", "**{cell} 不能填 {digit}：**同一{unit}的 {other} 已经是 {digit}。";
    starves(digit, cell, other): "**With {digit} in {cell}, {other} would have no candidate left.**", "**在 {cell} 填 {digit}，{other} 就没有候选数了。**";
    no_clash: "Its row, column and box do not have that digit.", "同行、同列、同宫都没有这个数字。";
    all_fed: "It clashes with nothing, and leaves the other cells a candidate each.", "没有冲突，别的空格也都还有候选数。";
    left(cells): "{cells} to go.", "还剩 {cells}。";
    full: "Every row, column and box has each digit once.", "每行、每列、每宫里的数字都不重复。";
    reason(unit): "Its {unit} has that digit", "同一{unit}已有这个数字";
    reason_starves: "It leaves another cell with no candidate", "会让别的格子没有候选数";
    blank: "empty", "空格";
    no_candidates: "empty, no candidate", "空格，没有候选数";
    candidates(digits): "empty, candidates {digits}", "空格，候选数 {digits}";
    given(digit): "{digit}, given", "{digit}，已知";
    in_conflict(digit): "{digit}, in conflict", "{digit}，有冲突";
    program_terms:
        "The input is the grid, row by row, with 0 for an empty cell. Print the filled grid in the same way.",
        "输入是逐行给出的数独，0 表示空格。请按同样的格式输出填好的数独。";
}
