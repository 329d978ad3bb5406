//! The comments in the programs.

use messages::{Voice, phrases};
use solver::knight::Order;
use solver::queens::Algorithm;
use solver::search::Problem;

pub(crate) fn title(voice: Voice, problem: &Problem) -> String {
    let method = match problem {
        Problem::Queens(_, Algorithm::Scan) => scan,
        Problem::Queens(_, Algorithm::Swap) => swap,
        Problem::Queens(_, Algorithm::Flags) => flags,
        Problem::Queens(_, Algorithm::Loop) => looping,
        Problem::Queens(_, Algorithm::Brute) => brute,
        Problem::Queens(_, Algorithm::Bits) => bits,
        Problem::Knight(_, Order::Clockwise) => clockwise,
        Problem::Knight(_, Order::Warnsdorff) => warnsdorff,
        Problem::Knight(_, Order::Edges) => edges,
        Problem::Knight(_, Order::Custom(_)) => custom,
        Problem::Recorded(_) => return String::new(),
    };
    let puzzle = if matches!(problem, Problem::Queens(..)) { queens } else { knight };
    puzzle(voice, &method(voice))
}

pub(crate) fn array(voice: Voice, by_column: bool) -> &'static str {
    if by_column { row_of_column(voice) } else { column_of_row(voice) }
}

pub(crate) fn fixed(voice: Voice, by_column: bool) -> &'static str {
    if by_column { fixed_by_column(voice) } else { fixed_by_row(voice) }
}

pub(crate) fn onward(voice: Voice, order: Order) -> &'static str {
    if order == Order::Edges { onward_on_board(voice) } else { onward_unvisited(voice) }
}

phrases! {
    queens(method): "N queens: {method}.", "N 皇后：{method}";
    knight(method): "The knight's tour: {method}.", "马踏棋盘：{method}";
    scan: "recursion, row by row", "逐行递归回溯";
    swap: "swapping through the permutation tree", "用交换法搜索排列树";
    flags: "column by column, with three arrays of flags", "用三个标记数组逐列递归";
    looping: "backtracking with a loop, no recursion", "非递归回溯";
    brute: "trying every board, with no pruning", "穷举所有摆法，不剪枝";
    bits: "bit masks", "位运算";
    clockwise: "trying the moves clockwise", "按顺时针顺序试探";
    warnsdorff: "Warnsdorff's rule", "Warnsdorff 贪心规则";
    edges: "squares near the edge first", "靠边的格子优先";
    custom: "trying the moves in your own order", "按自定义顺序试探";
    column_of_row: "q[row] is the queen's column", "q[row] 是该行皇后所在的列";
    row_of_column: "q[col] is the queen's row", "q[col] 是该列皇后所在的行";
    fixed_by_row: "The column of each row's fixed queen, or -1.", "每行固定皇后所在的列，-1 表示没有";
    fixed_by_column: "The row of each column's fixed queen, or -1.", "每列固定皇后所在的行，-1 表示没有";
    onward_unvisited: "How many unvisited squares lie one move on.", "从这一格还能跳到几个没走过的格子";
    onward_on_board: "How many moves stay on the board, visited or not.", "从这一格有几种跳法不出界（不管走没走过）";
}

/// Phrases that the templates call by name.
macro_rules! named_phrases {
    ($($name:ident: $en:literal, $zh:literal;)*) => {
        phrases! { $($name: $en, $zh;)* }

        pub(crate) fn named(voice: Voice, name: &str) -> &'static str {
            match name {
                $(stringify!($name) => $name(voice),)*
                _ => unreachable!("no value or comment is called {name}"),
            }
        }
    };
}

named_phrases! {
    run: "Run it with:", "运行方法：";
    undo: "backtrack", "回溯";
    blocked_note: "No queen may stand on these (row, col).", "不能放皇后的格子（行，列）";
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
    call_a_square: "one nested call for each square", "每走一格就多一层递归";
    moves_note: "The eight moves: rows down, columns right.", "马的八种跳法（行的增量，列的增量）";
    path_note: "The squares (row, col) visited before the search.", "搜索开始前已经走过的格子（行，列）";
    board_note: "step numbers; 0 is unvisited", "记录步数，0 表示没走过";
    fewest_first: "fewest first", "出路少的优先";
    closes_note: "Is the first square one move away?", "能否一步跳回起点";
}
