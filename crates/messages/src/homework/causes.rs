//! Bugs: what each is, what shows it, and what to look for in the code.

use crate::{Grouped, Locale, phrases};
use homework::{Bug, Cause, Evidence, Puzzle};
use solver::puzzles::queens::Line;

/// "Likely cause: …"
pub fn cause(locale: Locale, cause: Cause) -> String {
    let name = bug(locale, cause.bug);
    if cause.certain { certain(locale, &name) } else { likely(locale, &name) }
}

pub fn bug(locale: Locale, bug: Bug) -> &'static str {
    match bug {
        Bug::NoColumnCheck => column(locale),
        Bug::NoDiagonalCheck => diagonals(locale),
        Bug::OneDiagonalMissing(Some(Line::Diagonal)) => main_diagonal(locale),
        Bug::OneDiagonalMissing(Some(_)) => anti_diagonal(locale),
        Bug::OneDiagonalMissing(None) => one_diagonal(locale),
        Bug::AdjacentDiagonalOnly => adjacent(locale),
        Bug::NoUndo => undo(locale),
        Bug::StoredWithoutCopy => copy(locale),
        Bug::MirrorDuplicates => mirror(locale),
        Bug::GlobalState => global(locale),
        Bug::OffByOnePrint => print(locale),
        Bug::StartRevisited => start(locale),
        Bug::GreedyDeadEnd => greedy(locale),
        Bug::WrongMoveTable => table(locale),
        Bug::ImpossibleStart => impossible(locale),
        Bug::NoVisitedTest => visited(locale),
        Bug::EdgeNeverEntered => edge(locale),
        Bug::NeverBacksUp => onward(locale),
    }
}

pub fn evidence(locale: Locale, cause: Cause, puzzle: Puzzle) -> String {
    let shows = match cause.bug {
        Bug::NoColumnCheck => column_shows(locale),
        Bug::NoDiagonalCheck => diagonals_shows(locale),
        Bug::OneDiagonalMissing(_) => one_diagonal_shows(locale),
        Bug::AdjacentDiagonalOnly => adjacent_shows(locale),
        Bug::NoUndo if puzzle == Puzzle::Knight => knight_undo_shows(locale),
        Bug::NoUndo => undo_shows(locale),
        Bug::StoredWithoutCopy => copy_shows(locale),
        Bug::MirrorDuplicates => mirror_shows(locale),
        Bug::GlobalState => global_shows(locale),
        Bug::OffByOnePrint => print_shows(locale),
        Bug::StartRevisited => start_shows(locale),
        Bug::GreedyDeadEnd => greedy_shows(locale),
        Bug::WrongMoveTable => table_shows(locale),
        Bug::NoVisitedTest => visited_shows(locale),
        Bug::EdgeNeverEntered => edge_shows(locale),
        Bug::NeverBacksUp => onward_shows(locale),
        Bug::ImpossibleStart => return impossible_shows(locale).into(),
    };
    match cause.evidence {
        Evidence::SameBoards => same_boards(locale, &shows),
        Evidence::SameStart => same_start(locale, &shows),
        Evidence::SameTotal(total) => same_total(locale, &Grouped(total)),
        Evidence::Signs => shows.into(),
        Evidence::Logged => logged(locale).into(),
    }
}

/// What to look for in the code.
pub fn advice(locale: Locale, bug: Bug) -> &'static str {
    match bug {
        Bug::NoColumnCheck => column_fix(locale),
        Bug::NoDiagonalCheck => diagonals_fix(locale),
        Bug::OneDiagonalMissing(_) => one_diagonal_fix(locale),
        Bug::AdjacentDiagonalOnly => adjacent_fix(locale),
        Bug::NoUndo => undo_fix(locale),
        Bug::StoredWithoutCopy => copy_fix(locale),
        Bug::MirrorDuplicates => mirror_fix(locale),
        Bug::GlobalState => global_fix(locale),
        Bug::OffByOnePrint => print_fix(locale),
        Bug::StartRevisited => start_fix(locale),
        Bug::GreedyDeadEnd => greedy_fix(locale),
        Bug::WrongMoveTable => table_fix(locale),
        Bug::ImpossibleStart => impossible_fix(locale),
        Bug::NoVisitedTest => visited_fix(locale),
        Bug::EdgeNeverEntered => edge_fix(locale),
        Bug::NeverBacksUp => onward_fix(locale),
    }
}

phrases! {
    certain(bug): "Certain cause: **{bug}**", "确定的原因：**{bug}**";
    likely(bug): "Likely cause: **{bug}**", "可能的原因：**{bug}**";
    same_boards(shows): "{shows} A search with this bug prints exactly your boards.", "{shows}带有这个错误的搜索，输出与你的完全一致。";
    same_start(shows): "{shows} A search with this bug begins with exactly your boards.", "{shows}带有这个错误的搜索，最先输出的正是你的这些结果。";
    same_total(total): "A search with this bug counts exactly {total}.", "带有这个错误的搜索，算出的总数正好是 {total}。";
    logged: "The log shows it at the line above.", "日志在上面指出的那一行暴露了这个问题。";

    column: "columns are never compared", "没有检查同列";
    column_shows: "Queens share a column on the wrong boards.", "出错的棋盘上都有皇后同列。";
    column_fix: "The safety test must also reject q[i] == col, for every earlier row i.", "判断能否放置时，还要对前面每一行 i 排除 q[i] == col。";
    diagonals: "diagonals are never compared", "没有检查对角线";
    diagonals_shows: "Queens attack each other along diagonals.", "皇后沿对角线互相攻击。";
    diagonals_fix: "The safety test must also reject abs(q[i] - col) == row - i, for every earlier row i.", "判断能否放置时，还要对前面每一行 i 排除 abs(q[i] - col) == row - i。";
    one_diagonal: "one diagonal direction is never tested", "漏查了一个方向的对角线";
    main_diagonal: "the down-right ↘ diagonal is never tested", "漏查了主对角线（↘）";
    anti_diagonal: "the down-left ↙ diagonal is never tested", "漏查了副对角线（↙）";
    one_diagonal_shows: "Every clash slants the same way.", "所有冲突都在同一方向的斜线上。";
    one_diagonal_fix: "Look for a forgotten abs(), or test both row + col and row - col.", "看看是不是忘了写 abs()；或者 row + col 和 row - col 只查了一个。";
    adjacent: "only the previous row is compared", "只和上一行做了比较";
    adjacent_shows: "Queens in neighbouring rows never clash, but queens further apart do.", "相邻两行的皇后从不冲突，相隔更远的却有冲突。";
    adjacent_fix: "The diagonal test must loop over all earlier rows. Look for row - 1, or a return inside the loop.", "检查对角线时要遍历前面所有的行。看看是否只写了 row - 1，或者在循环里提前 return 了。";
    undo: "a mark is not cleared on the way back", "回溯时没有撤销标记";
    undo_shows: "Queens from abandoned attempts pile up on the board.", "已经放弃的尝试留下的皇后越积越多。";
    knight_undo_shows: "After a dead end the abandoned squares stay, and the knight goes on from an earlier square.", "走进死路后，放弃的格子还留在棋盘上，马却从更早的格子接着走。";
    undo_fix: "After the recursive call, undo everything done before it: the square, each flag, the list and the counter.", "递归调用返回后，要把调用前做的事全部还原：格子、各个标记、列表和计数器。";
    copy: "the live board is saved, not a copy", "保存的是棋盘本身，而不是副本";
    copy_shows: "There is one board for each solution, and they are all alike.", "棋盘的个数与解的个数相同，内容却完全一样。";
    copy_fix: "Save a copy: q[:] or copy.deepcopy(board) in Python, clone() of each row or new ArrayList<>(list) in Java.", "保存时要复制一份：Python 用 q[:] 或 copy.deepcopy(board)，Java 对每一行 clone() 或用 new ArrayList<>(list)。";
    mirror: "the middle column is mirrored too", "中间一列也做了镜像";
    mirror_shows: "Only boards whose first queen is in the middle repeat.", "重复的都是第一个皇后在正中间的解。";
    mirror_fix: "For odd n, mirror only the columns left of the middle, and count the middle column once.", "n 为奇数时，只对中间列左边的各列做镜像，中间列只算一次。";
    global: "results survive from an earlier run", "上一次运行的结果没有清空";
    global_shows: "The list of solutions starts over.", "整组解又从头出现了一遍。";
    global_fix: "Reset the result list and the counter for each run. Look for a global, a static field or a default argument like res=[].", "每次求解前清空结果列表和计数器。留意全局变量、static 字段，以及 res=[] 这样的默认参数。";
    print: "the print loop stops early", "打印的循环少了一次";
    print_shows: "One piece is missing, and the rest are in order.", "只少了一个位置，其余都没有问题。";
    print_fix: "Check the print loop’s bounds: counting from 1 needs i <= n, and from 0 needs i < n.", "检查打印循环的边界：从 1 开始要写 i <= n，从 0 开始要写 i < n。";
    start: "0 means both “start” and “unvisited”", "0 既表示起点，又表示没走过";
    start_shows: "The knight steps on its start square again, so a square is never reached.", "马又踩回了起点，于是有一个格子始终没有走到。";
    start_fix: "Number the start 1, or fill the board with -1 to mean “unvisited”.", "把起点记为 1，或者用 -1 表示没走过。";
    greedy: "the greedy rule has no backtracking", "只用了贪心，没有回溯";
    greedy_shows: "Every move goes to a square with the fewest ways on, until the knight is stuck.", "每一步都走向出路最少的格子，直到马无路可走。";
    greedy_fix: "Warnsdorff’s rule can fail. Keep the other candidates, and on a dead end undo the move and try the next.", "贪心（Warnsdorff 规则）不保证成功。要保留其余候选，走不通时撤销这一步再试下一个。";
    table: "the table of moves is wrong", "马的方向数组写错了";
    table_shows: "The path does not follow the knight’s eight moves.", "路线与马的八种走法不符。";
    table_fix: "Check that the eight offsets are all different, each a 1 with a 2, and that dx and dy take the same index.", "检查八个偏移量是否各不相同、都是一个 1 配一个 2，以及 dx 和 dy 是否用了同一个下标。";
    visited: "visited squares are not ruled out", "没有排除已经走过的格子";
    visited_shows: "Every move is a knight’s, but it goes round the same few squares.", "每一步都是马步，但总在同样几个格子之间打转。";
    visited_fix: "Before a move, test that its square is still unvisited, and mark each square as the knight lands on it.", "每走一步之前先判断目标格子是否还没走过，放置时立即做上标记。";
    edge: "the bounds test shuts out an edge of the board", "边界判断把棋盘的一条边排除在外了";
    edge_shows: "The knight covers most of the board, and never enters one of its outer rows or columns.", "马走遍了大半个棋盘，却从没进入最外面的某一行或某一列。";
    edge_fix: "Counting from 0, a square is on the board if x >= 0 and x < n. Look for x > 0 or x < n - 1, and the same for y.", "从 0 开始编号时，在棋盘上的条件是 x >= 0 且 x < n。看看是否写成了 x > 0 或 x < n - 1，y 也一样。";
    onward: "the search never backs up", "搜索从不回退";
    onward_shows: "Each piece takes the first square that is open, and none is moved when that leads nowhere.", "每一步都取第一个可行的格子，走不通时也没有回头换一个。";
    onward_fix: "When the recursive call fails, undo the choice and go on with the loop. Look for a break, or a return of the call’s result, inside the loop.", "递归调用失败后，要撤销这一步并继续循环。看看循环里是否有 break，或者直接 return 了递归调用的结果。";
    impossible: "no tour starts on that square", "从这个起点出发本来就无解";
    impossible_shows: "It is proven that no such tour exists, so even a right program ends with an empty board.", "可以证明这样的路线不存在，所以即使程序正确，最后棋盘也是空的。";
    impossible_fix: "Try a corner or another size, and print “no tour” when the search fails.", "换成从角上出发或换个棋盘大小，并在搜索失败时打印“无解”。";
}
