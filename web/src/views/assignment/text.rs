//! The words of an assignment.

use homework::Asked;
use messages::{Locale, counted, phrases};
use program::Language;

pub fn marks(locale: Locale, count: u16) -> String {
    counted(locale, count.into(), ["mark", "marks", "分"])
}

pub fn asked(locale: Locale, asked: Asked) -> &'static str {
    match asked {
        Asked::All => all(locale),
        Asked::One => one(locale),
        Asked::Count => count(locale),
        Asked::Best => best(locale),
    }
}

pub fn in_languages(locale: Locale, languages: &[Language]) -> String {
    let names: Vec<&str> = languages.iter().map(|language| language.name()).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => use_one_of(locale, &others.join(comma(locale)), last),
        _ => use_only(locale, &names.concat()),
    }
}

phrases! {
    no_assignment: "This link holds no whole assignment. It may have been cut short: ask your teacher for it again.", "这个链接里没有完整的作业，可能是被截断了。请向老师重新要一次。";
    who: "Who you are", "填写身份";
    summary(questions, marks): "{questions}, {marks} in all", "共 {questions}，满分 {marks}";
    name: "Name", "姓名";
    number: "Student number", "学号";
    start: "Start", "开始作答";
    no_name: "Enter your name.", "请填写姓名。";
    no_number: "Enter your student number. It has at least one digit.", "请填写学号，学号里至少要有一位数字。";
    why_number:
        "Your number chooses your own questions, so type it with care. Type the same one later to go on with your work on this device.",
        "题目是根据学号生成的，请不要填错。以后在这台设备上填同一个学号，就能接着做。";
    not_you: "Not you?", "换人";
    not_kept: "This browser cannot save your work. Hand in before you close or reload the page.", "这个浏览器无法保存作答。请先交作业，再关闭或刷新页面。";

    questions: "Questions", "题目";
    question: "Question ", "题目 ";
    numbered(number): "Question {number}", "第 {number} 题";
    answered: "answered", "已作答";
    next_question: "Next question", "下一题";
    go_to_hand_in: "Go to hand-in", "去交作业";
    no_answer: "No answer was given.", "没有作答。";

    solve_board: "Solve it by hand", "动手求解";
    first_move: "Before the first move", "回到第一步之前";
    move_before: "One move back", "后退一步";
    move_after: "One move on", "前进一步";

    write_program: "Write a program", "编程题";
    print(what): "**Write a program that prints {what}.**", "**请写一个程序，输出{what}。**";
    all: "every solution", "所有的解";
    one: "one solution", "一个解";
    count: "the number of solutions", "解的个数";
    best: "the best answer", "最优解";
    comma: ", ", "、";
    use_one_of(others, last): "Use {others} or {last}.", "请用 {others} 或 {last}。";
    use_only(language): "Use {language}.", "请用 {language}。";
    may_skip_input: "Your program may read the input, or have it written in. This is the input:", "程序可以读入数据，也可以把数据直接写在程序里。输入如下：";
    write_here: "Write or paste your program. It is kept as you go, and Run tries it.", "请在这里编写或粘贴程序。内容会随时保存，点“运行”可以试一试。";
    open_file: "Open a file…", "打开文件…";
    not_a_source(limit): "**That was not taken.** A program is a text file of at most {limit} KB.", "**没有采用这份内容。**程序应是不超过 {limit} KB 的文本文件。";
    running: "Running…", "正在运行……";
    wrong_output: "**Not right yet.** The output is not what the task asks for.", "**还不对。**输出与题目的要求不符。";
    unread_output: "**The output could not be checked.** Print it in the form that the task describes.", "**没能核对输出。**请按题目说明的格式输出。";
    choice_is_kept: "Your choice is saved.", "你的选择已保存。";
    has_run: "The program has run. In this assignment, checking its output is up to you.", "程序运行完了。这份作业不提示对错，请自己检查输出。";
    find_bug: "Find my bug", "帮我找错";
    no_bug_found: "No line could be shown to be the cause.", "没能确定是哪一行的问题。";
    step_through: "Step through it", "单步运行";

    hand_in: "Hand in", "交作业";
    still_blank: "No answer yet:", "还没有作答：";
    send_code:
        "**Nothing has been sent yet.** Copy this code, and paste it where your teacher asked: the course site, a chat or a mail.",
        "**作业还没有交出去。**请复制下面的提交码，粘贴到老师指定的地方，如学习通、聊天或邮件。";
    send_file:
        "**Nothing has been sent yet.** Save the hand-in file, and send it where your teacher asked. The code does as well: it holds your program too.",
        "**作业还没有交出去。**请保存作业文件，交到老师指定的地方。只交提交码也可以，它同样包含你的程序。";
    your_code: "Your hand-in code", "你的提交码";
    copy_code: "Copy the code", "复制提交码";
    save_file: "Save the file", "保存作业文件";
    if_no_download: "If no download began, this app blocks them: copy the code instead.", "如果没有开始下载，说明当前应用不允许下载，请改交提交码。";
    after_changes: "If you change an answer, the code changes, and you must hand in again.", "改了答案，提交码也会变，需要重新交一次。";
}
