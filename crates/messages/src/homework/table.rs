//! The teacher's table: one row a file.

use super::{cause, finding, headline, in_own_numbering, other_findings, puzzle, size};
use crate::{Locale, phrases, plain, sentences};
use homework::{Report, Status};

pub type Row = [String; 10];

pub fn table_head(locale: Locale) -> Row {
    let mut names = head(locale).split('|').map(String::from);
    std::array::from_fn(|_| names.next().unwrap_or_default())
}

pub fn table_row(locale: Locale, file: &str, report: &Report) -> Row {
    let locale = in_own_numbering(locale, report);
    let verdict = match report.status() {
        Status::Right => right(locale),
        Status::Wrong => wrong(locale),
        Status::Undecided => undecided(locale),
    };
    let judged = |text: String| if report.obstacle.is_none() { text } else { String::new() };
    let causes: Vec<String> =
        report.causes.iter().map(|&each| plain(&cause(locale, each))).collect();
    [
        file.into(),
        verdict.into(),
        judged(puzzle(locale, report.reading.puzzle).into()),
        report.reading.size.map(size).unwrap_or_default(),
        judged(report.boards.to_string()),
        judged(report.valid.to_string()),
        judged(report.distinct_valid.to_string()),
        report.claimed.map(|claimed| claimed.to_string()).unwrap_or_default(),
        causes.join("; "),
        summary(locale, report),
    ]
}

/// The verdict with its first fault or doubt.
pub fn summary(locale: Locale, report: &Report) -> String {
    let locale = in_own_numbering(locale, report);
    let fault =
        other_findings(report).into_iter().find(|found| found.is_fault() || found.is_doubt());
    let fault = fault.map(|found| finding(locale, found, report)).unwrap_or_default();
    plain(&sentences(locale, &[&headline(locale, report), &fault]))
}

/// The row of a file that gave no text.
pub fn unread_row(locale: Locale, file: &str, why: String) -> Row {
    unjudged_row(locale, file, Status::Undecided, why)
}

/// The row of a file with no answer to judge, such as a program that stopped with a fault.
pub fn unjudged_row(locale: Locale, file: &str, status: Status, why: String) -> Row {
    let mut row = Row::default();
    row[0] = file.into();
    row[1] = if status == Status::Wrong { wrong(locale) } else { undecided(locale) }.into();
    row[9] = why;
    row
}

/// CSV for Excel: a byte order mark keeps Chinese intact, and no cell can start a formula or
/// drive a terminal.
pub fn csv(rows: &[impl AsRef<[String]>]) -> String {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in rows {
        writer
            .write_record(row.as_ref().iter().map(|cell| harmless(cell)))
            .expect("memory takes any row");
    }
    let bytes = writer.into_inner().unwrap_or_default();
    format!("\u{feff}{}", String::from_utf8_lossy(&bytes))
}

fn harmless(cell: &str) -> String {
    let cell = cell.replace(char::is_control, "?");
    let is_formula =
        cell.trim_ascii_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}

phrases! {
    head: "File|Verdict|Puzzle|Size|Boards|Valid|Distinct|Stated total|Cause|Details", "文件|结论|题目|大小|读到的解|正确|不重复|声称的总数|原因|说明";
    right: "Right", "正确";
    wrong: "Wrong", "有错";
    undecided: "Needs a look", "待确认";
}

#[test]
fn no_cell_starts_a_formula_and_quotes_are_doubled() {
    let report = Report::default();
    let row = table_row(Locale::default(), " =cmd|\"作业一\"", &report);
    assert!(csv(&[row]).starts_with("\u{feff}\"' =cmd|\"\"作业一\"\"\",\"Right\","));
}

#[test]
fn a_files_name_passes_on_no_control_character() {
    let row = table_row(Locale::default(), "\t=a\u{1b}[2J\r\n\u{9b}\0.txt", &Report::default());
    assert!(csv(&[row]).starts_with("\u{feff}\"?=a?[2J????.txt\","));
}
