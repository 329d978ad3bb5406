//! A report for a person at a terminal.

use homework::{Checked, Drawing, Fault, Filter, Obstacle, Puzzle, Question, Report};
use messages::{Grouped, Locale, homework as say, phrases, plain};
use solver::Square;

const FAULTS_LISTED: usize = 5;
const MISSING_DRAWN: usize = 2;

pub(crate) fn report(locale: Locale, file: &str, outcome: &Result<Checked, String>) -> String {
    // A file's name must not drive the terminal.
    let file = file.replace(char::is_control, "?");
    let checked = match outcome {
        Ok(checked) => checked,
        Err(error) => return format!("{file}: {error}"),
    };
    let report = checked.report();
    let locale = say::in_own_numbering(locale, report);
    let mut lines: Vec<String> = report
        .question()
        .map(|question| answer_with(locale, &flags(question)))
        .into_iter()
        .collect();
    if let Some(incident) = report.incident {
        lines.push(at(locale, &say::line(locale, incident.line), &say::incident(locale, incident)));
    } else if matches!(report.obstacle, Some(Obstacle::Empty | Obstacle::NothingFound))
        && report.unread_count == 0
    {
        lines.extend(say::silent_failures(locale));
    }
    lines.extend(say::has_reading(report).then(|| say::reading(locale, report)));
    lines.extend(
        say::other_findings(report)
            .into_iter()
            .map(|finding| say::finding(locale, finding, report)),
    );
    add_faults(locale, checked, &mut lines);
    for drawing in report.missing.iter().take(MISSING_DRAWN) {
        lines.push(missing(locale).into());
        lines.extend(draw(report, drawing, None));
    }
    for &cause in &report.causes {
        lines.push(format!("{} [{}]", say::cause(locale, cause), cause.bug.id()));
        lines.push(format!("  {}", say::evidence(locale, cause, report.reading.puzzle)));
        lines.push(format!("  {}", say::advice(locale, cause.bug)));
    }
    if !report.look_at.is_empty() {
        lines.push(say::look_at_heading(locale).into());
        lines.extend(
            report.look_at.iter().map(|&part| format!("  - {}", say::look_at(locale, part))),
        );
    }
    let mut lines: Vec<String> = lines.iter().map(|line| plain(line)).collect();
    if report.unread_count > 0 {
        lines.push(say::unread(locale, report.unread_count));
        lines.extend(report.unread.iter().map(|excerpt| {
            format!("  {}", at(locale, &say::line(locale, excerpt.line), &excerpt.text))
        }));
    }
    lines.insert(0, format!("{file}: {}", plain(&say::headline(locale, report))));
    lines.join("\n  ").replace('\u{a0}', " ")
}

fn add_faults(locale: Locale, checked: &Checked, lines: &mut Vec<String>) {
    let report = checked.report();
    let boards = checked.boards(Filter::Faulty, 0, FAULTS_LISTED);
    for (index, board) in boards.iter().enumerate() {
        let place = numbered(locale, &board.number, &say::line(locale, board.line));
        // The headline has said what is wrong with a lone board.
        if report.boards > 1 {
            lines.push(at(locale, &place, &say::board_verdict(locale, board)));
        }
        if index == 0 && board.fault.is_some() {
            lines.extend(draw(report, &board.drawing, board.fault));
        }
    }
    if boards.len() == FAULTS_LISTED {
        let rest = u64::from(report.boards - report.distinct_valid) - FAULTS_LISTED as u64;
        lines.extend((rest > 0).then(|| more(locale, &Grouped(rest))));
    }
}

/// The board as text, with the squares at fault in brackets.
fn draw(report: &Report, drawing: &Drawing, fault: Option<Fault>) -> Vec<String> {
    let Drawing { size, marks } = drawing;
    let is_tour = report.reading.puzzle == Puzzle::Knight;
    let width = if is_tour { size.area().to_string().len() } else { 1 };
    let marked = fault.map(Fault::squares).unwrap_or_default();
    let cell = |square: Square| {
        let mark = marks.iter().find(|mark| mark.square == square);
        let text = mark
            .map_or(".".into(), |mark| if is_tour { mark.step.to_string() } else { "Q".into() });
        if marked.contains(&square) {
            format!("[{text:>width$}]")
        } else {
            format!(" {text:>width$} ")
        }
    };
    let row = |row| (0..size.cols).map(|col| cell(Square::new(row, col))).collect::<String>();
    let rows = if marks.is_empty() { 0 } else { size.rows };
    (0..rows).map(|index| format!("  {}", row(index).trim_end())).collect()
}

fn flags(question: Question) -> &'static str {
    match question {
        Question::Puzzle | Question::OtherPuzzle => "--puzzle queens|knight",
        Question::Size => "--size N",
        Question::PathOrGrid => "--shape square-ids|step-grids",
        Question::Queen(..) => "--queen CHAR",
        Question::Marks(_) => "--first-grid answer|fixed|blocked",
        Question::CountSizes(_) => "--count-sizes N,N,...",
        Question::Start => "--start ROW,COL",
    }
}

phrases! {
    answer_with(flags): "Answer with {flags}", "请用 {flags} 回答";
    at(place, what): "{place}: {what}", "{place}：{what}";
    numbered(number, line): "{line}, board {number}", "{line}，第 {number} 个棋盘";
    missing: "A solution that is not listed:", "没有列出的一个解：";
    more(count): "…and {count} more.", "……还有 {count} 个。";
}
