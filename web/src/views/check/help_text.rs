//! The words of the help with a wrong program.

messages::phrases! {
    find_my_bug: "Find my bug", "帮我找错";
    first_wrong_step: "The first wrong step", "第一处出错的步骤";
    no_wrong_step:
        "No step was seen to break the rules. The fault may be in how solutions are counted or printed, or in a part that cannot be followed on a board.",
        "没有看到哪一步违反规则。问题可能出在计数或输出上，也可能出在无法放到棋盘上观察的部分。";
    nothing_proven:
        "No wrong step and no edit that helps were found. That does not show that the program is right.",
        "没有找到出错的步骤，也没有找到有效的改法。这并不能说明程序是对的。";
    watch_it: "Watch it happen", "看它怎么出错";
    which_line: "Which line is it?", "是哪一行？";
    where_to_look: "Where to look", "该看哪里";
    trying_edits: "Trying small edits…", "正在尝试各种小改动……";
    cancel: "Cancel", "取消";
    certain: "This is certain: one small edit here makes the program right. Try it yourself first.", "可以确定：在这里做一处小改动，程序就对了。先自己试一试。";
    not_certain: "No small edit makes the program right, so this is all that is known. The fault may be on another line.", "没有哪一处小改动能让程序变对，所以只知道这么多。错误也可能在别的行。";
    cancelled: "The search for an edit was stopped, so this is all that is known.", "查找改法已中止，所以只知道这么多。";
    no_lines: "No line can be pointed to. Step through the program on a small case.", "无法指出具体的行。请换一组小一点的数据，单步调试看看。";
    show_edit: "Show me the edit", "看看怎么改";
    the_edit: "The edit", "改法";
    apply: "Apply", "应用";
    undo: "Undo the edit", "撤销这处改动";
}
