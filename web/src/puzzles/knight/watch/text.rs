//! The words of the knight's search.

messages::phrases! {
    clockwise: "Clockwise", "顺时针";
    warnsdorff: "Warnsdorff", "Warnsdorff 贪心";
    edges: "Edges first", "靠边优先";
    custom: "My own order", "自定义顺序";
    knight_checks:
        "Listing the candidates on arrival counts eight checks, and none on a tour’s last square. These checks are not steps.",
        "每到一格列出候选，算八次检查（走满棋盘的最后一格不算）。这些检查不单独占一步。";
    knight_costs(budget):
        "To the first open tour from the corner of n × n. A run is cut off after {budget} placements.",
        "从 n × n 棋盘的角上出发求第一个解（终点不限），放置超过 {budget} 次即停止。";
    no_tour_exists: "**There is no tour:** both searches end without one.", "**不存在周游路线：**两个搜索都没有找到就结束了。";

    step(number): "step {number}", "第 {number} 步";
    clockwise_idea: "The knight tries its eight moves clockwise, and backs up at a dead end.",
        "马按顺时针依次试八个方向，走不通就回溯。";
    warnsdorff_idea: "The knight first tries the square with the fewest unvisited squares beyond it.",
        "贪心：马先试剩余出口最少的格子，走不通再回溯。";
    edges_idea: "The knight first tries the square with the fewest moves on the board, visited or not.",
        "马先试靠边的格子：只数棋盘内的出口，不管是否走过。";
    custom_idea: "The knight tries its eight moves in your order, and backs up at a dead end.",
        "马按你排的顺序试八个方向，走不通就回溯。";
    pick_start: "Pick a square to start elsewhere.", "点一个格子可以更换起点。";
    path_stays: "Your path stays as it is.", "你走过的路线保持不动。";
    watch_it_fail: "Press Run to watch the search fail.", "点“播放”可以看到搜索怎样失败。";
    stepped(step, square): "**Write {step} on {square}.**", "**在 {square} 写下 {step}。**";
    first_in_order(count, square): "It has {count}, and the first in order is {square}.", "这里有 {count}，按顺序先试 {square}。";
    fewest_unvisited(count, square, score):
        "It has {count}. First comes {square}, with the fewest unvisited onward moves: {score}.",
        "这里有 {count}，先试剩余出口最少的 {square}（{score} 个）。";
    fewest_on_board(count, square, score):
        "It has {count}. First comes {square}, with the fewest moves on the board: {score}.",
        "这里有 {count}，先试棋盘内出口最少的 {square}（{score} 个）。";
    dead_end: "Dead end: no unvisited square is one move away.", "死路：一步之内已经没有未走过的格子。";
    last_square: "That is the last square.", "这是最后一格。";
    does_not_close: "The board is full, but the start is not one move away, so this is no closed tour.",
        "棋盘走满了，但不能一步跳回起点，不是闭合回路。";
    reset(square): "**Backtrack:** {square} has nothing left to try, and is reset to 0.", "**回溯：**{square} 已无路可试，重新置为 0。";
    back_and_on(back, next): "Back on {back}, the next candidate is {next}.", "退回 {back}，下一个候选是 {next}。";
    back_and_stuck(back): "Back on {back}, no candidate is left either.", "退回 {back}，那里的候选也试完了。";
    all_zeros: "The board is all zeros again.", "棋盘又变回全 0。";
    tour(number): "**Tour {number}:** every square has its step number.", "**第 {number} 个解：**每个格子都写上了步数。";

    start_row: "Start row", "起点行号";
    start_column: "Start column", "起点列号";
    heat: "Heat map", "热力图";
    reorder: "Reorder moves", "调整顺序";
    offset(down, across): "row {down}, column {across}", "行 {down}，列 {across}";
    earlier(name): "Try earlier: {name}", "提前：{name}";
    later(name): "Try later: {name}", "推后：{name}";

    map: "All starts", "各起点的步数";
    map_title: "Why does it hang from some squares?", "为什么换个起点就卡住？";
    budget: "Budget", "上限";
    budget_of(placements): "Up to {placements} placements", "最多放置 {placements} 次";
    map_key:
        "Each number is the placements to the first tour from that square, in the chosen order (k is a thousand, M a million). A “!” ran past the budget, and a hatched square has no tour. Pick a square to start there.",
        "每格的数字是按当前顺序、从该格出发找到第一个解所需的放置次数（k 是千，M 是百万）。“!”表示超过上限，画斜线的格子无解。点一个格子即可从那里出发。";
    map_progress(done, total): "Searching: {done} of {total} starts done…", "正在搜索：已完成 {done} / {total} 个起点……";
    map_all_within: "**No start ran past the budget** in this order.", "按这个顺序，**没有哪个起点超过上限**。";
    map_some_over(squares, budget):
        "**From {squares} the search ran past {budget} placements.** A correct program only seems to hang there: an early move doomed the tour, and every path after it must fail before that move is undone. A better order avoids it.",
        "**有 {squares}在放置 {budget} 次后仍未找到解。**程序没有写错，只是看起来卡住了：前面某一步已经注定失败，而要撤销它，得先试完它之后的所有走法。换一种更好的顺序就能避免。";
}
