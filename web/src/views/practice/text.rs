//! Practice's words.

pub(super) use crate::components::text::{array_cell as cell, undo};
use crate::puzzles;
use messages::{Locale, phrases};
use solver::exercise::Exercise;
use solver::puzzle_api::{Kind, Level};

pub fn kind(locale: Locale, kind: Kind) -> &'static str {
    match kind {
        Kind::Finish => finish(locale),
        Kind::Clash => clash(locale),
        Kind::Trace => trace(locale),
        Kind::Next => next(locale),
        Kind::Backup => backup(locale),
        Kind::Array => array(locale),
        Kind::Fix => fix(locale),
        Kind::Gap => gap(locale),
        Kind::Cut => cut(locale),
    }
}

pub fn level(locale: Locale, level: Level) -> &'static str {
    match level {
        Level::Easy => easy(locale),
        Level::Medium => medium(locale),
        Level::Hard => hard(locale),
    }
}

pub fn title(locale: Locale, exercise: Exercise) -> String {
    let puzzle = puzzles::ui(exercise.method.puzzle()).name(locale);
    [kind(locale, exercise.kind), puzzle, level(locale, exercise.level)].join(" · ")
}

phrases! {
    finish: "Finish it", "补全";
    clash: "Find the clash", "找出冲突";
    trace: "Be the algorithm", "手工模拟算法";
    next: "Predict the next solution", "预测下一个解";
    backup: "Predict the backtrack", "预测回溯到哪里";
    array: "Predict the array", "预测数组内容";
    fix: "Fix the bug", "程序改错";
    gap: "Fill the gap", "程序填空";
    cut: "Which branch is cut?", "哪个分支被剪掉";
    easy: "Easy", "入门";
    medium: "Medium", "进阶";
    hard: "Hard", "挑战";
    kind_choice: "Kind of exercise", "题型";
    level_choice: "Level", "难度";
    right_so_far: "Right: ", "答对：";
    another: "Another one", "再来一题";

    preparing: "Preparing the exercise…", "正在出题……";
    the_array: "The array q", "数组 q";
    keys: "Keyboard: arrows move on the board, Enter or Space picks a square.", "键盘：方向键在棋盘上移动，回车或空格选中格子。";
    marked_on_submit: "Nothing is marked until you press Submit.", "点“提交”以后才会判分。";
    submit_when_ready: "Press Submit when you are ready.", "想好了就点“提交”。";
    kept_as_you_go: "Your answer is kept as you go.", "答案会随时保存。";
    is_kept: "You can change it until you hand in.", "交作业之前都可以修改。";
    check: "Check my answer", "看看对不对";
    not_yet: "**Not right yet.** Change it, and check again.", "**还不对。**改一改再试。";
    submit: "Submit", "提交";
    really_give_up: "Yes, give up", "确定放弃";
    one_attempt: "**Give up?** You will see the answer, and cannot try this exercise again. To go on instead, just keep answering.", "**确定放弃吗？**放弃后会显示答案，这道题不能再答。想继续的话，接着作答就行。";
    give_up: "Give up", "放弃，看答案";
    reset: "Reset", "重新开始";
    watch_it: "Watch it", "看演示";
    board_shows: "The board shows", "棋盘显示";
    your_answer: "Your answer", "你的答案";
    students_answer: "The student’s", "学生的答案";
    right_answer: "Right answer", "正确答案";

    exercises: "Exercises", "题目";
    exercise: "Exercise ", "题目 ";
    was_right: "right", "答对";
    was_wrong: "wrong", "答错";
    pass_mark(pass): "Pass mark {pass}%", "及格线 {pass}%";
    next_exercise: "Next exercise", "下一题";
    see_result: "See the result", "查看成绩";
    result: "Result", "成绩";
    passed: "**Passed.**", "**通过了。**";
    not_passed: "**Not passed yet.**", "**还没有通过。**";
    summary(earned, total, pass):
        "You got {earned} of {total} right, and the pass mark is {pass}%.",
        "共 {total} 题，答对 {earned} 题，及格线是 {pass}%。";
    review: "Pick an exercise to see its explanation again.", "点一道题可以重看它的讲解。";
    restart_question: "Clear all your answers and this result? That cannot be undone.", "确定清除全部作答和这次的成绩吗？清除后无法恢复。";
    keep_answers: "Keep my answers", "保留作答";
    really_restart: "Yes, clear them", "确定清除";
    restart: "Clear my answers and start again", "清除作答，重新开始";
}
