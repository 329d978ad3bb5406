//! The dialog's words.

use super::draft::Field;
use super::handout::Handout;
pub(super) use crate::components::text::{clear, close, copied, downloading, not_copied};
use crate::link::{Link, Lock, View};
use messages::{Locale, phrases};

pub fn field(locale: Locale, field: Field) -> &'static str {
    match field {
        Field::At => open_at(locale),
        Field::From => first_step(locale),
        Field::To => last_step(locale),
        Field::Pass => pass_mark(locale),
        Field::Position => position(locale),
    }
}

pub fn fault(locale: Locale, fault: Field) -> String {
    let say = match fault {
        Field::At => bad_target,
        Field::From => bad_step,
        Field::To => bad_last_step,
        Field::Pass => bad_pass,
        Field::Position => bad_position,
    };
    say(locale, &field(locale, fault))
}

pub fn lock(locale: Locale, lock: Lock, view: View) -> &'static str {
    match lock {
        Lock::Board => lock_board(locale),
        Lock::Algo => lock_algo(locale),
        Lock::Options if view == View::Watch => lock_breakpoints(locale),
        Lock::Options => lock_aids(locale),
        Lock::View => lock_view(locale),
    }
}

pub fn action(locale: Locale, handout: Handout) -> &'static str {
    match handout {
        Handout::Link => copy_link(locale),
        Handout::Snippet => copy_snippet(locale),
        Handout::File => save_file(locale),
        Handout::Scorm => save_package(locale),
    }
}

pub fn outcome(locale: Locale, handout: Handout, has_worked: bool) -> &'static str {
    match handout {
        Handout::Scorm if !has_worked => crate::components::text::worker_failed(locale),
        Handout::File | Handout::Scorm => downloading(locale),
        _ if has_worked => copied(locale),
        _ => not_copied(locale),
    }
}

pub fn scoring(locale: Locale, link: &Link) -> &'static str {
    match link.view {
        View::Practice if !link.set.is_empty() => scores_set(locale),
        View::Learn => scores_lessons(locale),
        View::Play => scores_play(locale),
        View::Watch => scores_watch(locale),
        _ => scores_nothing(locale),
    }
}

phrases! {
    help: "Help with a wrong program", "程序有错时的帮助";
    help_result: "Only what is wrong with the result", "只指出结果错在哪里";
    help_moment: "Up to the first wrong step", "到第一处出错的步骤为止";
    help_line: "Up to the line and the idea", "到出错的行和原因为止";
    help_edit: "All, with the edit", "全部，包括改法";
    share: "Share", "分享";
    heading: "Share and embed", "分享与嵌入";
    choose: "1. Choose", "1. 设置活动";
    try_it: "2. Try it as a student", "2. 以学生身份试用";
    hand_out: "3. Hand it out", "3. 发给学生";

    view: "View", "页面";
    title: "Title", "标题";
    instructions: "Instructions", "任务说明";
    lesson: "Lesson", "课文";
    all_lessons: "Lessons 1 to 8", "第 1 到 8 课";
    still_loading: "Loading…", "加载中……";
    position: "Starting position", "初始局面";
    position_of(pieces): "Starting position ({pieces} placed)", "初始局面（已摆 {pieces} 步）";
    fix_queens: "Fix these queens", "固定这些皇后";
    aids: "Aids", "辅助";
    hints: "Allow hints", "允许提示";
    steps: "Steps", "步骤";
    open_at: "Open at", "打开时停在";
    first_step: "First step", "起始步";
    last_step: "Last step", "结束步";
    take_step(step): "Use {step}", "填入 {step}";
    take_step_for(step, field): "Use {step} for {field}", "填入 {step} 作为“{field}”";
    steps_note:
        "“Use” takes the step that the preview shows. Leave the first and last step empty for the whole search.",
        "“填入”取的是预览当前所在的步。起始步和结束步留空，即为完整的搜索过程。";
    panes: "Panes", "面板";
    locks: "Students cannot change", "不允许学生更改";
    lock_board: "The board", "棋盘";
    lock_algo: "The algorithm", "算法";
    lock_aids: "The aids", "辅助选项";
    lock_breakpoints: "Breakpoints", "断点";
    lock_view: "The view", "页面";
    language: "Language", "语言";
    students_own: "Student’s own", "随学生设置";

    exercises: "Exercises", "题目";
    kind_of(number): "Kind of exercise {number}", "第 {number} 题的题型";
    level_of(number): "Level of exercise {number}", "第 {number} 题的难度";
    method_of(number): "Puzzle of exercise {number}", "第 {number} 题的问题和算法";
    remove(number): "Remove exercise {number}", "删除第 {number} 题";
    add_exercise: "Add an exercise", "添加一题";
    reseed: "New questions", "换一批题";
    pass_mark: "Pass mark (%)", "及格线（%）";
    free_practice:
        "With no exercises, students practise freely and get no score.",
        "没有题目时，学生自由练习，不计成绩。";

    bad_target(field):
        "“{field}” must be a step number, or check:5, solution:1 or end.",
        "“{field}”应填步数，或 check:5、solution:1、end 这样的位置。";
    bad_step(field): "“{field}” must be a whole number, or empty.", "“{field}”应填非负整数，或者留空。";
    bad_last_step(field):
        "“{field}” must be a whole number that is not below the first step, or empty.",
        "“{field}”应填不小于起始步的整数，或者留空。";
    bad_pass(field): "“{field}” must be a whole number from 0 to 100.", "“{field}”应填 0 到 100 的整数。";
    bad_position(field):
        "“{field}” has queens that attack each other, so nothing can be built on it. Take one away.",
        "“{field}”里有皇后互相攻击，无法在此基础上继续。请拿掉其中一个。";
    fix_first(field): "Correct “{field}” first.", "请先改正“{field}”。";

    preview: "Preview", "预览";
    preview_width: "Width of the preview", "预览宽度";
    column: "600 px", "600 像素";
    phone: "Phone", "手机";

    for_platform: "Graded, in Moodle, Canvas and others", "计分活动：Moodle、Canvas 等平台";
    save_package: "Download SCORM package", "下载 SCORM 包";
    scores_set:
        "The score is the share of right answers.", "成绩按答对题目的比例计算。";
    scores_lessons: "The score is the share of lessons done.", "成绩按完成课文的比例计算。";
    scores_play: "Solving this board scores 100.", "解出这个棋盘即得 100 分。";
    scores_watch: "Reaching the last step scores 100.", "看到最后一步即得 100 分。";
    scores_nothing: "This view has no score. Opening it completes it.", "此页面不计分，打开即算完成。";
    forgeable:
        "It is computed in the browser and can be forged, so use it for practice, not for exams.",
        "成绩在浏览器里计算，可以伪造，因此只适合平时练习，不要用于考试。";
    for_offline: "One file that works offline", "单个文件，离线可用";
    save_file: "Download HTML file", "下载 HTML 文件";
    not_on_iphones: "An iPhone cannot run a file from a chat or a mail. For those students, send a link.", "iPhone 无法运行从聊天或邮件里收到的文件，这些学生需要用链接打开。";
    marking: "Marking it", "批改";
    how_it_comes_back:
        "Each student ends with a code to send you. Keep the HTML file: marking needs it, and it reopens here. Changing a question makes a new assignment.",
        "学生做完后会得到一个提交码，交给你即可。请留好这个 HTML 文件：批改时要用，也可以在这里重新打开。改动题目后就是另一份作业了。";
    open_marks: "Open the marks table", "打开成绩表";
    not_prevented:
        "A code holds answers and no score, so editing it earns nothing. It does not stop a student from having a friend, a solver or an AI answer.",
        "提交码里只有答案，没有分数，所以改它得不到分。但它防不住找人代做，也防不住用求解器或 AI 作答。";
    no_task: "No task is stated. To set one, close this and fill in “State the task” in Check.", "尚未填写题目要求。需要的话，请先关闭本窗口，在“查作业”的“题目要求”里填写。";
    for_web: "On the web", "放到网上";
    address: "Address of the hosted page", "本页的网址";
    host_first:
        "This file must be hosted first: put it on a website and enter its address above. Until then the link works only on this computer.",
        "需要先把这个文件放到网站上，再在上面填入它的网址。在此之前，链接只能在这台电脑上打开。";
    bad_address:
        "“Address of the hosted page” must be a web address that starts with https:// or http://.",
        "“本页的网址”应是以 https:// 或 http:// 开头的网址。";
    only_here: "This address works only on this computer.", "这个网址只能在这台电脑上打开。";
    link: "Link", "链接";
    copy_link: "Copy link", "复制链接";
    with_header: "The link opens the whole app", "链接打开完整应用";
    snippet: "Embed code", "嵌入代码";
    copy_snippet: "Copy embed code", "复制嵌入代码";
}
