//! Check's words. The verdicts themselves are in `messages`, which the command shares.

use super::intake::Refusal;
pub(super) use crate::components::text::clear;
pub(super) use crate::components::text::{choose_folder, folder_closed, open_files};
use messages::{Locale, phrases};

pub fn refusal(locale: Locale, refusal: Refusal) -> String {
    match refusal {
        Refusal::Limit(obstacle) => {
            messages::homework::obstacle(locale, obstacle, Default::default())
        }
        Refusal::Unreadable => cannot_read(locale).to_owned(),
        Refusal::Folder => folder_closed(locale).to_owned(),
        Refusal::Lost => lost(locale).to_owned(),
    }
}

phrases! {
    your_output: "Your program, or what it printed", "你的程序，或它的输出";
    your_program: "Your program", "你的程序";
    paste_here: "Paste C, C++, Java or Python to run it. Or paste output just as it is, prompts included.", "粘贴 C、C++、Java 或 Python 代码即可运行；也可以原样粘贴输出，提示语不用删。";
    drop_hint: "Or drop a file. Drop several, or a folder, for a table of verdicts. Nothing leaves this device.", "也可以把文件拖进来；一次拖入多个或整个文件夹，会得到一张批改表。内容不会上传。";
    try_example: "Try an example", "看个例子";
    restore: "Previous text", "找回上一份";
    folded(mark): "The text is long, so {mark} stands for the rest of it. All of it is checked.", "文本很长，其余部分用 {mark} 代替显示，检查的仍是全文。";
    not_kept: "It will not outlast a reload.", "刷新页面后不会保留。";
    cannot_keep:
        "This browser’s storage is blocked or full, so this text will be lost on reload. Keep your own copy.",
        "浏览器存储被禁用或已满，刷新页面后这段文字会丢失，请自己留一份。";
    save_text: "Save the whole text", "保存全文";
    cannot_read:
        "**This file cannot be read.** It may have changed since it was chosen. Open it again.",
        "**无法读取这个文件。**它可能在选中之后又被改动过。请重新打开。";
    lost:
        "**This file’s text did not outlast the reload.** Drop or open the file again.",
        "**刷新后没能保留这个文件的内容。**请重新拖入或打开它。";
    no_replay(most): "This bug can be watched on boards up to {most}×{most}. Run the program on a smaller one.", "只能在不超过 {most}×{most} 的棋盘上演示这个错误。请用小一些的棋盘再运行一次。";
    worker_failed:
        "The checker keeps stopping in this browser. Your text is safe. Change it to try again, or use a shorter one.",
        "检查程序在这个浏览器里反复中断。你的文本没有丢失，改动一下即可重试，或者换一份短一些的。";

    verdict: "Verdict", "检查结果";
    invitation:
        "**Is your homework right?** Paste your N queens or knight’s tour program, or what it printed, or type in a placement that you worked out by hand. You will see exactly what is wrong.",
        "**作业做对了吗？**把 N 皇后或马踏棋盘的程序（或它的输出）粘贴进来，或者输入自己手算的摆法，就能看到具体哪里不对。";
    no_output: "My program prints nothing, or never ends", "程序没有输出，或者一直不结束";
    checking: "Checking…", "正在检查……";
    counts: "Read |Right |Right and different ", "读到 |正确 |正确且不重复 ";
    look_for: "In your code: ", "检查代码：";
    watch_bug: "Watch this bug", "看这个错误怎么发生";
    answer: "Answer", "确定";
    answer_size: "The size", "棋盘边长";
    answer_start: "The start’s row and column", "起点的行号和列号";
    marks: "Queens|Fixed queens|Blocked squares", "皇后|预先放好的皇后|禁放的格子";

    change_reading: "Read it another way", "识别得不对？";
    puzzle: "Puzzle read", "题目";
    size: "Board size", "棋盘大小";
    own_start: "This tour’s start (row,column)", "这条路线的起点（行,列）";
    shape: "Written as", "输出形式";
    numbering: "Numbering", "编号";
    order: "Order", "行列顺序";
    queen: "The queen’s character", "表示皇后的字符";
    first_grid: "First grid", "第一个棋盘";
    count_sizes: "The n of each count", "每个数对应的 n";
    serials: "Lines start with a serial number", "每行开头是序号";
    ruler: "1 2 3 … is a heading", "1 2 3 … 那一行是表头";
    count_once: "An answer printed twice counts once", "同一个解打印两遍只算一次";
    claim: "The text states a total", "文本里写了总数";
    detect: "Detect again", "恢复自动识别";

    task: "State the task (optional)", "题目要求（选填）";
    asked_for: "What was asked for", "要求输出";
    task_kinds:
        "Not stated|One solution|The first few|All solutions|All, up to symmetry|Only the count",
        "不指定|一个解|前几个解|全部解|本质不同的全部解|只要解的个数";
    how_many: "How many", "前几个";
    fixed: "Fixed queens (row,column)", "预先放好的皇后（行,列）";
    blocked: "Blocked squares (row,column)", "禁放的格子（行,列）";
    start: "Start (row,column)", "起点（行,列）";
    size_of_all: "Board size in every file", "所有文件的棋盘大小";
    set_board(puzzle, size): "The task: {puzzle}, {size}.", "题目：{puzzle}，{size}。";
    closed: "The tour must be closed", "要求回到起点（闭合）";
    example(value): "e.g. {value}", "如 {value}";
    bad_size(most): "Not used: a side is a number from 1 to {most}.", "未生效：边长应是 1 到 {most} 的整数。";
    board_number(number): "Board {number}", "第 {number} 个棋盘";
    missing_number(number): "Missing solution {number}", "漏掉的第 {number} 个解";
    bad_count: "Not used: write one number, 1 or more.", "未生效：请填一个正整数。";
    bad_square(first): "Not used: write each square as row,column, counting from {first}.", "未生效：每个格子写成“行,列”，从 {first} 开始数。";

    replay: "Replay my program", "回放我的程序";
    log_idea:
        "Add two print lines, run your program on a small board, and paste what it prints. You can then step through your own search.",
        "在程序里加两行输出，用小棋盘运行一次，再把输出粘贴到上面，就能一步步回看你自己的搜索。";
    language: "Programming language", "编程语言";
    log_place: "Where a piece is put down, after its test has passed:", "通过检查、放下棋子的地方：";
    log_remove: "Where it is taken back, after the recursive call:", "递归调用返回、撤销棋子的地方：";
    example_log: "Try an example log", "看一份示例日志";

    your_boards: "Your boards", "你的解";
    missing: "Solutions that are not in your text (the first few)", "你的输出里没有的解（只画前几个）";
    show: "Boards to show", "显示哪些解";
    faulty_boards(count): "Wrong or repeated ({count})", "有错或重复（{count}）";
    all_boards(count): "All ({count})", "全部（{count}）";
    board_at(number): "No. {number} · ", "第 {number} 个 · ";
    too_large_to_draw(size): "{size} is checked, but too large to draw.", "{size} 的棋盘已检查，但太大，不画出来。";
    open_in_play: "Open in Play", "在“动手”中打开";
    first_page: "First page", "第一页";
    previous_page: "Previous page", "上一页";
    next_page: "Next page", "下一页";
    last_page: "Last page", "最后一页";

    verdicts: "Verdicts", "批改表";
    batch_running(done, total): "Checking: {done} of {total} files", "正在检查：{done} / {total} 份";
    batch_done(total, right, wrong, open):
        "Files: {total}. Right: {right}. Wrong: {wrong}. Need a look: {open}.",
        "共 {total} 份：正确 {right}，有错 {wrong}，待确认 {open}。";
    edited(name): "{name} (edited)", "{name}（已修改）";
    repeated(count): "Files that were already in the table, and are not added again: {count}.", "有 {count} 份文件已在表中，没有重复添加。";
    table_not_kept:
        "This browser’s storage is blocked or full, so the table will be lost on reload. Save it as CSV.",
        "浏览器存储被禁用或已满，刷新页面后批改表会丢失，请保存为 CSV。";
    save_csv: "Save as CSV", "保存为 CSV";
    close_table: "Close the table", "关闭批改表";
}
