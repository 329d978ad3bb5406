//! The words of Watch on a student's program.

messages::phrases! {
    on_board: "On the board", "在棋盘上看";
    starting: "Starting…", "正在启动……";
    runs_next(line): "**Line {line}** runs next.", "下一步执行**第 {line} 行**。";
    called(line, call): "Line {line} calls **{call}**, and waits for it.", "第 {line} 行调用 **{call}**，并等它返回。";
    returned_to(call, line): "**{call} returns** to line {line}.", "**{call} 返回**到第 {line} 行。";
    returned_with(call, value, line): "**{call} returns {value}** to line {line}.", "**{call} 返回 {value}**，回到第 {line} 行。";
    at_breakpoint(line): "**Breakpoint:** line {line} runs next.", "**到达断点：**下一步执行第 {line} 行。";
    travelling(steps): "On the way… {steps} steps have been run.", "正在查找……已执行 {steps} 步。";

    pane: "What to show", "显示内容";
    variables: "Stack and variables", "调用栈和变量";
    code: "Code", "代码";
    board: "Board", "棋盘";
    to_search: "Back to the search", "回到演示";
    too_far_for_board: "The board follows only the first million lines of a run.", "棋盘只跟随前一百万行。";
    play: "Run a line at a time", "自动逐行播放";
    pause: "Pause", "暂停";
    calls: "Calls", "调用树";
    output: "Output", "输出";
    globals: "Global variables", "全局变量";
    on_line(line): "line {line}", "第 {line} 行";
    more_calls(count): "Calls further out: {count}", "外面还有 {count} 层调用";
    in_all(count): "… {count} in all", "……共 {count} 个";
    unset: "no value yet", "尚未赋值";
    written_last: ", written last", "，最近一次写入";
    pick_a_cell: "Pick a cell, a call or a line of output to go to when it happened.", "点数组的格子、某次调用或某行输出，可以跳到它发生的那一步。";
    has_returned: "returned", "已返回";
    no_calls: "No function has been called yet.", "还没有调用任何函数。";
    nothing_printed: "Nothing has been printed yet.", "还没有输出。";

    first_step: "First step", "回到开头";
    last_step: "Last step", "跳到结尾";
    previous_breakpoint: "Previous breakpoint", "上一个断点";
    next_breakpoint: "Next breakpoint", "下一个断点";
    back: "Back", "后退";
    step: "Step", "单步";
    stop: "Stop", "停止";
    over: "Finish the line", "执行完这一行";
    over_why: "Finish the line, with any calls in it", "执行完这一行，不进入函数";
    over_back: "Back over a line", "后退一行，不进入函数";
    out: "Finish the call", "执行到返回";
    out_why: "Finish the call: run until it has returned", "执行到返回：运行完本次调用";
    out_back: "Back to where this call was made", "退回到调用处";
    timeline: "Timeline", "时间轴";
    step_number: "Step ", "步数 ";
}
