//! What was found in one answer.

use super::bugs;
use crate::{Grouped, Locale, homework as say, phrases, plain, program as say_program, sentences};
use ::homework::on_slots::Verdict as OnSlots;
use ::homework::puzzles::maze::Verdict as InMaze;
use ::homework::{Status, TaskReport};
use assignment::{Doubt, Finding, Mark};

pub fn verdict(locale: Locale, mark: &Mark) -> String {
    let doubt = match mark.doubt {
        None => String::new(),
        Some(Doubt::Language(language)) => other_language(locale, &language.name()),
        Some(Doubt::NoSearch(steps)) => no_search(locale, &steps),
        Some(Doubt::NoProgram) => no_program(locale).to_owned(),
        Some(Doubt::FromReport) => from_report(locale).to_owned(),
    };
    let is_output =
        mark.run.is_none() && mark.doubt.is_none() && matches!(mark.finding, Finding::Printed(_));
    plain(&sentences(
        locale,
        &[
            &doubt,
            &finding(locale, &mark.finding),
            if is_output { only_output(locale) } else { "" },
        ],
    ))
}

/// Where a wrong program goes wrong, once that has been looked for.
pub fn advice(locale: Locale, mark: &Mark) -> Vec<String> {
    let Some(diagnosis) = &mark.diagnosis else { return Vec::new() };
    let step =
        diagnosis.wrong_step.iter().filter(|_step| !matches!(mark.finding, Finding::Stopped(..)));
    let step = step.map(|step| {
        sentences(
            locale,
            &[
                &say_program::diagnosis::wrong_step(locale, step),
                &say_program::diagnosis::smaller_board(locale, step),
            ],
        )
    });
    let line =
        diagnosis.suspects.first().map(|&suspect| say_program::diagnosis::suspect(locale, suspect));
    step.chain(line).map(|sentence| plain(&sentence)).collect()
}

fn finding(locale: Locale, finding: &Finding) -> String {
    let said = match finding {
        Finding::Right => right(locale),
        Finding::Mistake(mistake) => return wrong_by(locale, &bugs::of_mistake(locale, *mistake)),
        Finding::DoesNotFit => does_not_fit(locale),
        Finding::NotSolved => not_solved(locale),
        Finding::Mismatch => mismatch(locale),
        Finding::Stopped(language, ending) => {
            return say_program::ending(locale, *language, ending);
        }
        Finding::PrintsNothing => prints_nothing(locale),
        Finding::Failed => failed(locale),
        Finding::Printed(TaskReport::Read(report)) => return say::summary(locale, report),
        Finding::Printed(TaskReport::OnlyCount) => only_count(locale),
        Finding::Printed(TaskReport::NoCount) => no_count(locale),
        Finding::Printed(report) if report.status() == Status::Right => right(locale),
        Finding::Printed(TaskReport::OnSlots(report)) => match report.verdict {
            OnSlots::Faulty(_) => no_solutions(locale),
            OnSlots::Repeats(_) => repeats(locale),
            OnSlots::Missing { total } => return missing(locale, &Grouped(total)),
            OnSlots::CountWrong { claimed, .. } => return wrong_total(locale, &Grouped(claimed)),
            OnSlots::NotBest { best, .. } if report.claimed == Some(best.into()) => {
                other_items(locale)
            }
            OnSlots::NotBest { .. } => not_best(locale),
            OnSlots::OtherInstance => other_instance(locale),
            OnSlots::NothingFound => nothing_found(locale),
            _ => cannot_tell(locale),
        },
        Finding::Printed(TaskReport::Maze(verdict)) => match *verdict {
            InMaze::Incident(incident) => return say::incident(locale, incident),
            InMaze::WrongPaths => no_solutions(locale),
            InMaze::Repeats => repeats(locale),
            InMaze::PathExists => solution_exists(locale),
            InMaze::NotShortest { .. } => not_best(locale),
            InMaze::Missing { total } => return missing(locale, &Grouped(total)),
            InMaze::NothingFound => nothing_found(locale),
            _ => cannot_tell(locale),
        },
    };
    said.to_owned()
}

phrases! {
    right: "Right.", "正确。";
    wrong_by(mistake): "Wrong: {mistake}.", "答错：{mistake}。";
    does_not_fit: "This is no answer to this student’s question.", "这个答案与该学生的题目对不上。";
    not_solved: "The board is not solved.", "没有解出来。";
    mismatch: "The program prints something other than a right one does.", "程序的输出与正确的程序不同。";
    prints_nothing: "The program prints nothing, and the task has a solution.", "这道题有解，但程序没有任何输出。";
    failed: "It could not be marked: the marker stopped each time.", "没能批改：批改程序每次都中断了。";
    only_count: "Solutions were asked for, and only their number is printed.", "题目要求输出解，这里只输出了解的个数。";
    no_count: "The solutions are right, but their number was asked for, and none was found.", "列出的解都对，但题目要求的是解的个数，输出里没有找到。";
    no_solutions: "Something that is printed is no solution.", "输出里有不合法的解。";
    repeats: "A solution is printed more than once.", "有的解重复输出了。";
    missing(total): "Solutions are missing: there are {total}.", "漏解了：一共有 {total} 个解。";
    wrong_total(claimed): "The total is not {claimed}.", "总数不是 {claimed}。";
    other_items: "The value is right, but the items printed with it are not worth that.", "最大价值是对的，但一起输出的物品达不到这个价值。";
    not_best: "The answer is not the best one.", "答案不是最优解。";
    solution_exists: "It says that there is no solution, and there is one.", "输出说无解，但这道题有解。";
    other_instance: "It seems to answer another task.", "这看起来是另一道题的答案。";
    nothing_found: "No answer was found in the output.", "输出里没有读到答案。";
    cannot_tell: "Nothing that was read is wrong, but not all of it could be read or checked.", "读懂的部分没有错，但没能全部读懂或核对。";
    other_language(language): "It is written in {language}, which the task does not allow.", "程序用的是 {language}，题目不允许这种语言。";
    no_search(steps): "The program takes only {steps} steps, which seems too few for a search.", "程序只执行了 {steps} 步，不像是搜索出来的。";
    no_program: "The task asks for a program, and only output came.", "题目要求交程序，但只收到了输出。";
    from_report: "This was picked out of a document, perhaps wrongly.", "这部分内容是从文档里挑出来的，可能挑得不准。";
    only_output: "This is printed output: no program was run.", "这是交上来的输出，没有运行程序。";
}
