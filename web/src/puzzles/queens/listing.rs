//! What the queens' templates are filled with.

use listings::{Language, Program, comments, listed, pairs, template};
use messages::phrases;
use solver::puzzles::queens::{Algorithm, Givens};

pub fn fill(program: &mut Program, givens: &Givens, algorithm: Algorithm) {
    let locale = program.locale;
    let method = match algorithm {
        Algorithm::Scan => scan,
        Algorithm::Swap => swap,
        Algorithm::Flags => flags,
        Algorithm::Loop => looping,
        Algorithm::Brute => brute,
        Algorithm::Bits => bits,
        Algorithm::Forward => forward,
    };
    program.set("title", &queens(locale, &method(locale)));
    program.add_comments(comment_named);
    program.add_template(template!("queens"));
    program.add_template(match algorithm {
        Algorithm::Scan => template!("scan"),
        Algorithm::Swap => template!("swap"),
        Algorithm::Flags => template!("flags"),
        Algorithm::Loop => template!("loop"),
        Algorithm::Brute => template!("brute"),
        Algorithm::Bits => template!("bits"),
        Algorithm::Forward => template!("forward"),
    });
    let (n, has_fixed) = (i32::from(givens.n()), !givens.fixed().is_empty());
    program.add_conditions(&[
        ("fixed", has_fixed),
        ("blocked", !givens.blocked().is_empty()),
        ("givens", !givens.is_empty()),
        ("swap", algorithm == Algorithm::Swap),
        ("bits", algorithm == Algorithm::Bits),
    ]);

    let by_column = algorithm == Algorithm::Flags;
    let mut fixed = vec![-1; n as usize];
    for &queen in givens.fixed() {
        let queen = if by_column { queen.transposed() } else { queen };
        fixed[usize::from(queen.row)] = queen.col.into();
    }
    let mut unused = (0..n).filter(|col| !fixed.contains(col));
    let permutation: Vec<i32> =
        fixed.iter().filter_map(|&col| if col < 0 { unused.next() } else { Some(col) }).collect();
    let empty = match (program.language, has_fixed) {
        (Language::Python, true) => "fixed.copy()".into(),
        (Language::Python, false) => "[-1] * n".into(),
        (Language::Java, true) => "fixed.clone()".into(),
        (Language::Java, false) => format!("{{{}}}", listed(&fixed)),
        (Language::Cpp, true) => "fixed".into(),
        (Language::Cpp, false) => "std::vector<int>(n, -1)".into(),
    };
    program.set("n", &listed(&[n]));
    program.set("empty", &empty);
    program.set("fixed", &listed(&fixed));
    program.set("permutation", &listed(&permutation));
    program.set_pairs("blocked", &pairs(givens.blocked()));
    program.set("q_note", if by_column { row_of_column(locale) } else { column_of_row(locale) });
    program
        .set("fixed_note", if by_column { fixed_by_column(locale) } else { fixed_by_row(locale) });
}

phrases! {
    queens(method): "N queens: {method}.", "N 皇后：{method}";
    scan: "recursion, row by row", "逐行递归回溯";
    swap: "swapping through the permutation tree", "用交换法搜索排列树";
    flags: "column by column, with three arrays of flags", "用三个标记数组逐列递归";
    looping: "backtracking with a loop, no recursion", "非递归回溯";
    brute: "trying every board, with no pruning", "穷举所有摆法，不剪枝";
    bits: "bit masks", "位运算";
    forward: "forward checking, with the tightest row first", "前向检查，可放位置最少的行优先";
    column_of_row: "q[row] is the queen's column", "q[row] 是该行皇后所在的列";
    row_of_column: "q[col] is the queen's row", "q[col] 是该列皇后所在的行";
    fixed_by_row: "The column of each row's fixed queen, or -1.", "每行固定皇后所在的列，-1 表示没有";
    fixed_by_column: "The row of each column's fixed queen, or -1.", "每列固定皇后所在的行，-1 表示没有";
}

comments! {
    blocked_note: "No queen may stand on these (row, col).", "不能放皇后的格子（行，列）";
    fewest_note: "The empty row with the fewest squares left, or -1.", "可放位置最少的空行；没有空行就返回 -1";
    feeds_note: "With a queen here, does each row keep a square?", "在这里放皇后以后，每个空行都还有位置可放吗？";
    same_column: "same column", "同一列";
    diagonal: "diagonal", "对角线";
    column_or_diagonal: "same column, or same diagonal", "同一列，或同一条对角线";
    swap_back: "swap back", "换回来";
    only_diagonals: "No column repeats, so test only diagonals.", "列号互不相同，只需检查对角线";
    flags_note: "The rows, / diagonals and \\ diagonals that are taken.", "哪些行、副对角线、主对角线已被占用";
    test_when_full: "test only a full board", "摆满了才检查";
    bit_note: "bit c stands for column c", "第 c 位表示第 c 列";
    lowest_bit: "lowest 1", "最低位的 1";
    allowed_note: "The columns that the starting position leaves open.", "初始局面下，这一行还能放的列";
    waiting: "-1: waiting beside the board", "-1 表示还在棋盘外等待";
    row_used_up: "no column left: go up", "这一行试完了，退回上一行";
    down_or_up: "Go down if placed, or else back up.", "放下了就去下一行，否则退回上一行";
    resume: "resume at the end", "从最后一行接着找";
    skip_fixed: "Steps over the rows with a fixed queen.", "跳过有固定皇后的行";
}
