//! The words of the maze's search.

messages::phrases! {
    been_here: "seen", "走过";
    one_path: "One path", "一条路径";
    all_paths: "All paths", "全部路径";
    shortest_path: "Shortest path", "最短路径";
    order: "Order of the directions", "方向的顺序";
    heat: "Times entered", "进入次数";
    about_checks:
        "Each look at a neighbour is one check, whether it is a wall or not. A direction that leaves the grid is none.",
        "每看一个相邻的格子算一次检查，不管它是不是墙；出界的方向不算。";
    marks_hide_paths:
        "**Keeping the marks is right only for one path.** Other paths share its squares, so this search misses them, and may miss the shortest.",
        "**保留标记只适用于找一条路径。**其他路径也要经过这些格子，所以会被漏掉，最短的那条也可能在其中。";
    walled_costs: "On an open n × n grid whose exit is walled in, where every way has to fail.", "n × n 的空网格，出口被墙围住，每条路都走不通。";
    open_costs: "On an open n × n grid, from corner to corner.", "n × n 的空网格，从左上角走到右下角。";
    none_from_here: "**There is no way on:** both searches end without a path.", "**从这里走不通：**两个搜索都没有找到路径就结束了。";

    idea(order): "From each square the search looks {order}, and marks the squares that it enters.", "每到一格，按{order}的顺序试探，并给走进的格子做标记。";
    unmark_idea: "It unmarks each on the way back.", "回溯时取消标记。";
    keep_idea: "The marks stay.", "回溯时不取消标记。";
    bound_idea: "It cuts off a path that is already no shorter than the best.", "路径一旦不短于目前最优的，就剪枝。";
    level(moves): "move {moves}", "第 {moves} 步";
    look(direction): "Look {direction}:", "向{direction}看：";
    is_open(square): "**{square} is open.**", "**{square} 可以走。**";
    on_the_path(square): "**{square} is on the path already.**", "**{square} 已经在路径上。**";
    still_marked(square): "**{square} is still marked** from an earlier visit.", "**{square} 还留着之前的标记。**";
    bounded(square): "**{square} is cut off:** the path would be no shorter than the best.", "**{square} 被剪枝：**再走就不短于目前最优的路径了。";
    bounded_by(square, moves, best):
        "**{square} is cut off.** The path would have {moves}, and the best has {best}.",
        "**{square} 被剪枝。**走过去就是 {moves}，而目前最优的是 {best} 步。";
    entered(square): "**Enter {square}**, and mark it.", "**走进 {square}**，做上标记。";
    at_exit: "It is the exit.", "这里就是出口。";
    entered_again(visits): "This is visit {visits}, by another way: that is why it was unmarked.", "这是第 {visits} 次走进来，来路不同；取消标记正是为了这个。";
    entered_in_vain(visits):
        "This is visit {visits}. It led nowhere before and cannot now, so for one path the unmarking is wasted.",
        "这是第 {visits} 次走进来。之前从这里走不通，现在也不会通；只找一条路径时，取消标记是白费功夫。";
    left_unmarked(square): "**Backtrack:** {square} has nothing left to try, and is unmarked.", "**回溯：**{square} 已无路可试，取消它的标记。";
    left_marked(square): "**Backtrack:** {square} has nothing left to try, and stays marked.", "**回溯：**{square} 已无路可试，标记保留。";
    found(number, moves): "**Path {number}:** {moves}.", "**第 {number} 条路径：**共 {moves}。";
    new_best: "It is the best so far.", "这是目前最短的。";
    over_with_shortest(moves): "**The search is over: the shortest path has {moves}.**", "**搜索结束：最短路径是 {moves}。**";
    over_with_marks: "**The search is over after one path.** The marks hid any others.", "**搜索结束，只找到一条路径。**即使还有别的，也被标记挡住了。";
}
