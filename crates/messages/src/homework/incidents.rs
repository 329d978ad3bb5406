//! Crashes, compilers' errors and pasted source, in a first-year's words.

use crate::{Locale, phrases, sentences};
use homework::{Incident, IncidentKind};

/// What happened, in one sentence.
pub(super) fn headline(locale: Locale, kind: IncidentKind) -> &'static str {
    match kind {
        IncidentKind::Source => source(locale),
        IncidentKind::CompileError => compile(locale),
        IncidentKind::BadIndex => index(locale),
        IncidentKind::StackOverflow => stack(locale),
        IncidentKind::NullValue => null(locale),
        IncidentKind::BadMemory => memory(locale),
        IncidentKind::DivisionByZero => division(locale),
        IncidentKind::OutOfMemory => full(locale),
        IncidentKind::UnknownName => name(locale),
        IncidentKind::WrongType => mismatch(locale),
        IncidentKind::BadInput => input(locale),
        IncidentKind::Crash => crash(locale),
        IncidentKind::TimeOut => time(locale),
        IncidentKind::Interrupted => stopped(locale),
        IncidentKind::Rejected => rejected(locale),
    }
}

/// The line of the program that the message names, and the usual reason.
pub fn incident(locale: Locale, incident: Incident) -> String {
    let reason = match incident.kind {
        IncidentKind::Source => source_why(locale),
        IncidentKind::CompileError => compile_why(locale),
        IncidentKind::BadIndex => index_why(locale),
        IncidentKind::StackOverflow => stack_why(locale),
        IncidentKind::NullValue => null_why(locale),
        IncidentKind::BadMemory => memory_why(locale),
        IncidentKind::DivisionByZero => division_why(locale),
        IncidentKind::OutOfMemory => full_why(locale),
        IncidentKind::UnknownName => name_why(locale),
        IncidentKind::WrongType => mismatch_why(locale),
        IncidentKind::BadInput => input_why(locale),
        IncidentKind::Crash => crash_why(locale),
        IncidentKind::TimeOut | IncidentKind::Interrupted => never_ends(locale),
        IncidentKind::Rejected => rejected_why(locale),
    };
    let place = incident.source_line.map(|line| names_line(locale, &line)).unwrap_or_default();
    sentences(locale, &[&place, reason])
}

/// Help for the two failures that leave nothing to paste.
pub fn silent_failures(locale: Locale) -> [String; 2] {
    [
        sentences(locale, &[if_silent(locale), prints_nothing(locale)]),
        sentences(locale, &[if_endless(locale), never_ends(locale)]),
    ]
}

phrases! {
    names_line(line): "The message points to **line {line} of your program**.", "报错信息指向**程序的第 {line} 行**。";

    source: "**This is source code, not what it printed.**", "**这是源代码，不是它的输出。**";
    source_why:
        "To run it, open it on its own in the page’s Check, or use backtrack-lab run. Or give the checker only what appears in its console.",
        "要运行它，请在网页的“查作业”里单独打开，或使用 backtrack-lab run；也可以只把控制台里显示的内容交给检查器。";
    compile: "**The program did not compile**, so it never ran.", "**程序没有通过编译**，还没有运行。";
    compile_why:
        "Fix the first error and try again: later ones often follow from it. Look there and one line above for a missing semicolon, colon or bracket, a misspelt name, or Chinese punctuation.",
        "先改第一个错误再试，后面的错误往往由它引起。看看那一行和上一行：是否漏了分号、冒号或括号，名字是否拼错，是否用了中文标点。";
    index: "**The program crashed: it used an index outside its array.**", "**程序崩溃了：数组下标越界。**";
    index_why:
        "Usually a loop runs to i <= n where it needs i < n, the base case lacks its return, or a square is read before it is tested to be on the board. A diagonal array needs 2n - 1 places, with row - col shifted by n - 1.",
        "常见原因：循环该写 i < n 却写成了 i <= n；递归出口少了 return；还没判断格子在不在棋盘上就先访问了它。对角线数组要开 2n - 1 个位置，row - col 要加上 n - 1。";
    stack: "**The program crashed: its recursion went too deep.**", "**程序崩溃了：递归太深，栈溢出。**";
    stack_why:
        "Usually the calls never reach the base case: it lacks its return, the call passes row and not row + 1, or the knight’s square is not marked as visited. A very large local array does this too.",
        "常见原因是递归到不了出口：出口少了 return；递归调用传的是 row 而不是 row + 1；或者马走过的格子没有标记。局部数组开得太大也会这样。";
    null: "**The program crashed: it used a value that is null or None.**", "**程序崩溃了：用到了空值（null 或 None）。**";
    null_why:
        "Usually the board or the list of results was declared and never created, or one branch of a function returns nothing.",
        "常见原因：棋盘或结果列表只声明了却没有创建；或者函数的某个分支没有返回值。";
    memory: "**The program crashed: it touched memory that is not its own.**", "**程序崩溃了：访问了不属于它的内存（段错误）。**";
    memory_why:
        "Usually an index is outside its array, as with a negative row - col or a square off the board, or the recursion never reaches its base case. Also look for a scanf without &.",
        "常见原因：下标越界，比如 row - col 是负数、格子在棋盘之外；或者递归到不了出口。也看看 scanf 是不是漏了 &。";
    division: "**The program crashed: it divided by zero.**", "**程序崩溃了：除数为零。**";
    division_why:
        "Look at each / and %. A diagonal test by slope divides by zero for two queens in one row or column: compare the two distances instead.",
        "请检查每一处 / 和 %。用斜率判断对角线时，同行或同列会除以零，应改为比较行差和列差的绝对值。";
    full: "**The program ran out of memory.**", "**程序把内存用完了。**";
    full_why:
        "Usually a list grows on each call and is never popped, or every solution of a large board is stored. Try n = 4, and count solutions without keeping them.",
        "常见原因：列表每次递归都变长却从不弹出；或者把大棋盘的所有解都存了下来。先用 n = 4 试试，只计数而不保存。";
    name: "**The program crashed: it used a name that has no value there.**", "**程序崩溃了：用到了在那里还没有定义的名字。**";
    name_why:
        "Check its spelling. A counter that a Python function changes needs global or nonlocal.",
        "请检查拼写。在 Python 函数里修改外面的计数器，要先声明 global 或 nonlocal。";
    mismatch: "**The program crashed: a value is of the wrong type.**", "**程序崩溃了：值的类型不对。**";
    mismatch_why:
        "Usually n was read as text and needs int(), a row is a string and cannot be changed, or the recursive call lacks an argument.",
        "常见原因：读入的 n 还是字符串，需要 int()；棋盘的一行是字符串，不能修改；或者递归调用少传了参数。";
    input: "**The program crashed while it read its input.**", "**程序在读取输入时崩溃了。**";
    input_why:
        "It got no input, or not the kind that it expects. Give the numbers that it asks for, on the lines that it expects them on.",
        "它没有读到输入，或者输入的格式不对。请按程序要求的个数和分行方式输入数字。";
    crash: "**The program crashed.**", "**程序崩溃了。**";
    crash_why:
        "Run it with n = 4 and read the whole message. In a backtracking program the usual reasons are an index outside its array, and recursion that never reaches its base case.",
        "请用 n = 4 再运行一次，读完整条报错信息。回溯程序崩溃，多半是下标越界，或者递归到不了出口。";
    time: "**The program ran out of time.**", "**程序运行超时。**";
    stopped: "**The program was stopped before it had finished.**", "**程序还没运行完就被中止了。**";
    rejected: "**The judge did not accept this run**, though nothing is wrong in the output here.", "**评测系统没有通过这次提交**，但这里的输出本身没有发现问题。";
    rejected_why:
        "Only the panel’s own output is judged here, never the expected one. A judge may also insist on an order or a layout.",
        "这里只检查面板中你的输出，不看预期结果。评测系统还可能对顺序或格式有要求。";

    if_silent: "**Nothing is printed?**", "**什么都没有输出？**";
    prints_nothing:
        "The program may be waiting for input. If it has ended, the search never filled the board: check that the base case is row == n, that a queen is not compared with herself, and that every mark is undone after the call. 2 and 3 queens have no solution.",
        "程序可能正在等你输入。如果已经结束，说明搜索从没放满棋盘：看看递归出口是不是 row == n，皇后是否和自己做了比较，递归返回后是否撤销了所有标记。2 皇后和 3 皇后本来就无解。";
    if_endless: "**It never ends?**", "**一直运行不结束？**";
    never_ends:
        "Try 4 queens, or a knight from the corner of 5×5. If that ends, the search is only slow: test each queen as she is placed, or try the knight’s move with the fewest ways on first. If it does not, look for a loop whose counter never changes, or one that every call shares.",
        "先试试 4 皇后，或者让马从 5×5 的角上出发。如果能结束，说明只是太慢：每放一个皇后就立即检查，或者让马先走出路最少的格子。如果仍不结束，看看是否有循环变量一直不变，或者各层递归共用了同一个循环变量。";
}
