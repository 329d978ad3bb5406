//! The words of the queens' searches.

messages::phrases! {
    same_row: "row", "同行";
    same_column: "col", "同列";
    scan: "Row by row", "逐行试探";
    permutations: "Permutations", "排列树";
    flags: "Flag arrays", "标记数组";
    looping: "No recursion", "非递归";
    brute: "No pruning", "不剪枝穷举";
    bits: "Bit masks", "位运算";
    cannot_continue:
        "No search can go on from queens that attack each other, so this one starts without yours. Mend the position in Play.",
        "皇后互相攻击时无法继续搜索，所以这次没有使用你放的皇后。请先回到“动手”里改好。";
    flags_checks:
        "A program with no return after a solution is still right, but tests one more column each time: at n = 8 it counts 16,456 checks, not 15,720.",
        "找到解之后不写 return 的程序也是对的，只是每次会多试一列：n = 8 时检查 16,456 次，而不是 15,720 次。";
    brute_checks: "With no pruning, one check is the test of one full board.", "不剪枝时，一次检查指的是检查一整盘。";
    bits_checks: "Each bit taken is a check that passes. Attacked squares are never tried.", "每取出一位算一次检查，而且必定通过；受攻击的格子根本不会试。";
    all_costs: "To find all solutions on an empty n × n board.", "在 n × n 空棋盘上求全部解。";
    first_costs(budget):
        "To the first solution on an empty n × n board. A run is cut off after {budget} placements.",
        "在 n × n 空棋盘上求第一个解，放置超过 {budget} 次即停止。";
    none_exists: "**There is no solution:** both searches end without one.", "**无解：**两个搜索都没有找到解就结束了。";

    row(number): "row {number}", "第 {number} 行";
    column(number): "column {number}", "第 {number} 列";
    list_comma: ", ", "、";
    array(name): "The array {name}", "数组 {name}";
    row_pointer: "Row pointer (no stack)", "行指针（不用栈）";
    no_flag_set(array): "{array}: all false", "{array}：全为假";
    flags_set(flags): "True: {flags}", "为真的有：{flags}";
    bit_order: "The lowest bit is on the left, like the first column.", "最低位画在最左边，对应最左一列。";

    scan_idea: "Each row tries its columns from the left, and the search backs up when a row has no safe square.",
        "逐行放皇后，每行从左到右逐列试探；某一行无处可放，就退回上一行。";
    swap_idea: "The array holds each column once. Swaps choose the order, so only diagonals need a test.",
        "数组里每个列号恰好出现一次，靠交换生成排列树，所以只需检查对角线。";
    flags_idea: "It goes column by column. Three arrays record which rows and diagonals are taken.",
        "逐列放皇后，用三个标记数组记下哪些行、哪些对角线已被占用。";
    loop_idea: "There is no recursion: a row pointer moves down and up, and unplaced queens wait on the right.",
        "不用递归：行指针上下移动，还没放的皇后在右侧等候。";
    brute_idea: "There is no pruning: every board is filled first, and only then tested.",
        "不做剪枝：先把每一种摆法都摆满，再检查。";
    bits_idea: "Three bit masks hold the attacked squares of the row, so those are never tried.",
        "用三个位掩码表示当前行受攻击的格子，这些格子根本不用试。";
    fixed_stay: "The framed queens stay where they are.", "带框的皇后固定不动。";

    blocked(square): "**{square} is blocked**, so no queen may stand there.", "**{square} 是障碍格**，不能放皇后。";
    scan_safe(square):
        "**{square} is safe:** no queen shares its column or a diagonal.",
        "**{square} 安全：**没有皇后与它同列或同对角线。";
    swap(a, b): "Swap q[{a}] and q[{b}].", "交换 q[{a}] 和 q[{b}]。";
    swap_self(a): "Try q[{a}] as it is.", "先试 q[{a}] 现在的值。";
    swap_safe(square):
        "**{square} is safe:** no queen shares a diagonal, and columns cannot repeat.",
        "**{square} 安全：**对角线上没有皇后，列号本来就不会重复。";
    flag_set(flag): "{flag} is set.", "{flag} 已被标记。";
    flags_safe(square, flags): "**{square} is safe:** {flags} are all clear.", "**{square} 安全：**{flags} 都没有标记。";
    loop_safe(square):
        "**{square} is safe:** no cell above it is in use, in its column or its diagonals.",
        "**{square} 安全：**沿所在列和两条对角线查看，都没有被占用的格子。";
    bits_safe(square, bit):
        "**Take the lowest free bit, {bit}:** that is {square}, and the masks already say that it is safe.",
        "**取出 free 最低位的 1（值为 {bit}）**，对应 {square}。掩码已经保证它安全。";
    board_tested: "The board is full, so it is tested at last.", "摆满了，现在才检查。";
    board_passes: "**The full board passes its test:** no two queens attack each other.", "**整盘检查通过：**任意两个皇后都不冲突。";
    try_next(line): "Next, try {line}.", "接着试{line}。";
    swap_back: "Swap back, and try the next.", "换回来，再试下一个。";
    was_last: "That was the last choice here.", "这一层已经没有别的选择了。";

    scan_place(square): "**Place a queen on {square}.**", "**把皇后放在 {square}。**";
    swap_place(square): "**Keep the swap:** {square} is settled.", "**保留这次交换：**{square} 就定下来了。";
    flags_place(square, flags): "**Place a queen on {square}**, and mark {flags}.", "**把皇后放在 {square}**，并标记 {flags}。";
    loop_place(square): "**The queen takes {square}**, and the cell is marked used.", "**皇后落在 {square}**，该格记为已占用。";
    brute_place(square): "**Set a queen on {square}**, with no test.", "**把皇后放在 {square}**，先不检查。";
    bits_place(square):
        "**Place a queen on {square}.** Her bit joins all three masks, and the two diagonal masks shift.",
        "**把皇后放在 {square}。**这一位并入三个掩码，两个对角线掩码随之移位。";
    recurse(line): "Recurse into {line}.", "递归进入{line}。";
    pointer_down(line): "The pointer moves down to {line}.", "行指针下移到{line}。";
    nothing_free(line): "That leaves nothing free in {line}.", "这样{line}就没有空位了。";
    board_full: "That was the last queen.", "这是最后一个皇后。";

    exhausted(line): "Nothing is left to try in {line}.", "{line}已经试完。";
    board_done: "There is nothing more to do with this full board.", "这一盘已经处理完。";
    lift(square): "**Backtrack:** lift the queen from {square}.", "**回溯：**拿走 {square} 的皇后。";
    swap_undo(square, a, b):
        "**Backtrack:** lift the queen from {square}, and swap q[{a}] and q[{b}] back.",
        "**回溯：**拿走 {square} 的皇后，把 q[{a}] 和 q[{b}] 换回来。";
    flags_undo(square, flags):
        "**Backtrack:** lift the queen from {square}, and clear {flags}.",
        "**回溯：**拿走 {square} 的皇后，清除 {flags}。";
    loop_undo(square):
        "**Backtrack:** the pointer moves up, and {square} is emptied. Its queen goes on from there.",
        "**回溯：**行指针上移，清空 {square}，这个皇后从这里继续往右试。";
    bits_undo(square):
        "**Backtrack** from {square}. There is nothing to undo: the caller still has its own masks.",
        "**回溯**，离开 {square}。不需要恢复什么，上一层的掩码从未被改动。";

    solution(number, array): "**Solution {number}:** {array}.", "**第 {number} 个解：**{array}。";
    after_solution: "Record it, then backtrack to look for more.", "记下它，然后回溯，继续找别的解。";
    loop_solution: "“Next solution” resumes from the last row of this one.", "“下一个解”会从这个解的最后一行接着找。";
    flags_solution: "These are rows, one for each column: printed as columns they draw the transposed board.",
        "这些数是每一列皇后的行号；若当作列号打印，得到的是转置后的棋盘。";

    forward: "Forward checking", "前向检查";
    forward_idea:
        "Each row keeps the squares that are left to it, and the row with the fewest goes next. A square is cut if it would leave some row with none.",
        "每行都记着还能放的位置，剩得最少的那一行先放。某个位置如果会让别的行无处可放，就剪掉。";
    forward_checks:
        "Attacked squares are never tried. One check looks at what a queen would leave of all the other rows.",
        "受攻击的格子根本不试。一次检查是看放下这个皇后以后，其余各行还剩哪些位置。";
    forward_safe(square): "**{square} passes:** every other row would keep a square.", "**{square} 通过检查：**其余各行都还有位置可放。";
    starves(square, row): "**A queen on {square} would leave {row} with no square.**", "**在 {square} 放皇后，{row}就无处可放了。**";
    fewest_next(row): "Next is {row}, which has the fewest squares left.", "接下来放{row}，它剩下的位置最少。";
    call_is_over: "The call below has nothing left to try.", "下一层调用已经没有可试的位置。";
    nth_queen(number): "queen {number}", "第 {number} 个";
}
