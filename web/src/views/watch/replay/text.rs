//! The words of a replay.

messages::phrases! {
    broken_search(size): "A search with this bug, {size}", "带有这个错误的搜索（{size}）";
    own_search(size): "Your program’s search, {size}", "你的程序的搜索过程（{size}）";
    your_program: "Your program", "你的程序";
    go_to_wrong(step): "First wrong step ({step})", "第一处出错（第 {step} 步）";
    tab: "Diagnosis", "诊断";
    first_wrong: "Where it first goes wrong", "第一处出错的地方";
    no_wrong: "Your log", "你的日志";
    sound: "No illegal placement, missing undo or skipped safe square was found.", "没有发现不合法的放置、遗漏的撤销或漏掉的格子。";
    the_bug(bug): "The bug: **{bug}**.", "错误：**{bug}**。";
    own_order:
        "Your program may try squares in another order. To see its very own steps, use “Replay my program” in Check.",
        "你的程序尝试的顺序可能与此不同。想看它自己的每一步，请在“查作业”里使用“回放我的程序”。";
    on_line(line, what): "Line {line}: {what}", "日志第 {line} 行：{what}";
    ends: "The replay ends here.", "回放到此结束。";
    cut: "The search goes on, but the replay stops here.", "搜索还没有结束，回放只到这里。";
    saved_board_changes:
        "**The saved solution changes too.** What was saved a step ago is this very board, so taking a piece back takes it off the saved one.",
        "**刚保存的解也被改掉了。**上一步保存的就是这个棋盘本身，所以撤销棋子时，保存的解里也少了一个。";
    mirrored_middle:
        "**This solution starts in the middle column.** So does its mirror image, which the search finds by itself. Mirroring it counts both twice.",
        "**这个解的第一个皇后在正中间。**它的镜像也是如此，搜索自己就能找到；再做一次镜像，两个解就都重复了。";
    second_run:
        "**The second run finds its first solution**, and adds it to a list that still holds the first run’s.",
        "**第二次运行找到了第一个解**，而结果列表里还留着上一次的解。";
    last_not_printed:
        "**The print loop stops here**, one short. The search was right, but the last piece is never printed.",
        "**打印的循环到这里就停了**，少了一次。搜索没有错，只是最后一个位置没打印出来。";
    stops_at_dead_end:
        "**This row has no safe square, and the search stops.** It should take back the last queen and try her next square.",
        "**这一行没有安全的格子，搜索就此停下了。**它本应撤销上一个皇后，再试她的下一个位置。";
    edge_left_out:
        "**The path ends here, and a whole edge of the board was never entered.** The bounds test takes that edge to be off the board.",
        "**路线到此结束，棋盘有一整条边从未走到。**边界判断把那条边当成了棋盘之外。";
    start_again:
        "**The knight steps on its start again.** That square holds 0, so it looks unvisited.",
        "**马又踩回了起点。**起点上写的是 0，看起来就像没走过。";
}
