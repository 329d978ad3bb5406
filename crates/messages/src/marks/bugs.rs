//! What the class fell on. A bug is named only where an edit or the output proves it, and otherwise its effect is.

use crate::{Locale, homework as say, phrases, plain};
use ::homework::{Status, TaskReport};
use ::program::Ending;
use ::program::diagnosis::Idea;
use assignment::{Finding, Gradebook, Mark, Standing};
use solver::exercise::Mistake;

/// One question, over the rows that count.
#[derive(Debug, Default, PartialEq)]
pub struct Insight {
    pub right: usize,
    pub wrong: usize,
    pub undecided: usize,
    pub blank: usize,
    /// The commonest first, each with the number of students.
    pub bugs: Vec<(String, usize)>,
}

impl Insight {
    pub fn of_each(locale: Locale, book: Gradebook) -> Vec<Self> {
        let mut insights: Vec<Self> =
            book.assignment.items.iter().map(|_| Self::default()).collect();
        for row in book.class.rows.iter().filter(|row| row.standing == Standing::Counted) {
            for ((cell, insight), item) in
                book.cells(row).iter().zip(&mut insights).zip(&book.assignment.items)
            {
                let has_full_marks =
                    cell.is_corrected && cell.earned >= 100 * u32::from(item.marks);
                match (cell.status, cell.marked) {
                    _ if cell.is_waiting => {}
                    _ if has_full_marks => insight.right += 1,
                    (Some(Status::Wrong), Some((_, mark))) => insight.add_wrong(bug(locale, mark)),
                    _ if cell.is_corrected => insight.wrong += 1,
                    (Some(Status::Right), _) => insight.right += 1,
                    (Some(_), _) => insight.undecided += 1,
                    (None, _) => insight.blank += 1,
                }
            }
        }
        insights
    }

    fn add_wrong(&mut self, bug: String) {
        self.wrong += 1;
        let count = self
            .bugs
            .iter()
            .position(|(name, _)| *name == bug)
            .map_or(0, |at| self.bugs.remove(at).1)
            + 1;
        let place = self.bugs.partition_point(|(_, other)| *other >= count);
        self.bugs.insert(place, (bug, count));
    }
}

/// A few words that name the fault of a wrong answer.
pub fn bug(locale: Locale, mark: &Mark) -> String {
    let fix = mark.diagnosis.as_ref().and_then(|diagnosis| diagnosis.fix.as_ref());
    let name = match (&mark.finding, fix) {
        (Finding::Printed(TaskReport::Read(report)), _)
            if let Some(cause) = report.causes.iter().find(|cause| cause.certain) =>
        {
            say::bug(locale, cause.bug)
        }
        (_, Some(fix)) => of_idea(locale, fix.idea),
        (Finding::Mistake(mistake), _) => of_mistake(locale, *mistake),
        (Finding::DoesNotFit, _) => other_question(locale),
        (Finding::NotSolved, _) => unfinished(locale),
        (Finding::Stopped(_, Ending::Syntax(_)), _) => syntax(locale),
        (Finding::Stopped(_, Ending::Never { .. }), _) => endless(locale),
        (Finding::Stopped(..), _) => crash(locale),
        (Finding::PrintsNothing, _) => silent(locale),
        _ => wrong_output(locale),
    };
    crate::board::capitalised(&plain(name))
}

pub(super) fn of_mistake(locale: Locale, mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Unfinished => unfinished(locale),
        Mistake::Clash(..) | Mistake::RuledOut(..) => ruled_out(locale),
        Mistake::Doomed { .. } => doomed(locale),
        Mistake::Innocent(..) => innocent(locale),
        Mistake::Tried(_) => tried(locale),
        Mistake::Skipped { .. } | Mistake::NoCandidate(_) => out_of_order(locale),
        Mistake::Untried(_) => too_early(locale),
        Mistake::Exhausted(_) => not_far_enough(locale),
        Mistake::OtherReason => other_reason(locale),
        Mistake::Differs { .. } => differs(locale),
    }
}

fn of_idea(locale: Locale, idea: Idea) -> &'static str {
    match idea {
        Idea::Punctuation | Idea::Semicolon => punctuation(locale),
        Idea::Comparison
        | Idea::Constant
        | Idea::OffByOne
        | Idea::Offset
        | Idea::ArraySize
        | Idea::FirstValue => bounds(locale),
        Idea::AssignsInTest
        | Idea::Logic
        | Idea::Operator
        | Idea::Absolute
        | Idea::ExtraTest
        | Idea::Else => logic(locale),
        Idea::MoveTable => move_table(locale),
        Idea::OtherVariable | Idea::OtherItem | Idea::Swapped => other_variable(locale),
        Idea::MissingTest => missing_test(locale),
        Idea::MissingUndo => missing_undo(locale),
        Idea::MissingMark => missing_mark(locale),
        Idea::MissingReturn | Idea::ResultIgnored | Idea::LeavesEarly => returns(locale),
        Idea::Misplaced | Idea::ExtraStatement => misplaced(locale),
        Idea::SharedVariable | Idea::Scope | Idea::Copy | Idea::SharedRows => shared(locale),
    }
}

phrases! {
    unfinished: "not finished", "没有做完";
    ruled_out: "a choice that the rules or the pruning forbid", "做了规则或剪枝不允许的选择";
    doomed: "a choice that leaves no solution", "走进了无解的分支";
    innocent: "a pair that breaks no rule", "选中的两处并不冲突";
    tried: "a branch that was already tried", "重复了试过的分支";
    out_of_order: "not the search’s order", "没有按搜索的顺序";
    too_early: "backs up with a candidate left", "还有候选就回溯了";
    not_far_enough: "does not back up far enough", "回溯得不够远";
    other_reason: "the right branch for the wrong reason", "分支对了，原因不对";
    differs: "a wrong entry in the array", "数组的内容不对";
    other_question: "an answer to another question", "答案与题目对不上";
    syntax: "does not compile", "不能通过编译";
    endless: "never ends", "死循环";
    crash: "stops with an error", "运行时出错";
    silent: "prints nothing", "没有输出";
    wrong_output: "wrong output, cause not named", "输出不对，未指出原因";
    punctuation: "a sign missing or astray", "符号缺漏或多余";
    bounds: "a wrong bound, index or starting value", "边界、下标或初值不对";
    logic: "a wrong test or operator", "判断条件或运算符写错";
    move_table: "a wrong table of moves", "走法表写错";
    other_variable: "the wrong variable", "变量用错";
    missing_test: "a test is missing", "少了一个判断";
    missing_undo: "a choice is not undone", "回溯时没有撤销";
    missing_mark: "a choice is not marked", "做了选择却没有标记";
    returns: "returns too early, or not at all", "返回得太早，或该返回时没有返回";
    misplaced: "a statement in the wrong place", "语句的位置不对";
    shared: "calls or solutions share one variable", "多层调用或多个解共用了一个变量";
}
