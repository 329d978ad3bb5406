//! The marks as tables to save.

use super::{Insight, advice, in_order, place, remarks, status, verdict};
use crate::{Locale, phrases};
use assignment::{Cell, Gradebook, Row, Sheet, Standing, Submission, Value};
use homework::Status;

/// The marks, and then what the class fell on.
pub fn sheets(locale: Locale, book: Gradebook, submissions: &[Submission]) -> Vec<Sheet> {
    let mut head = headings(before(locale));
    head.push(Value::Text(total(locale, &book.assignment.full_marks())));
    head.extend(
        book.assignment
            .items
            .iter()
            .zip(1..)
            .map(|(item, number)| Value::Text(question(locale, &number, &item.marks))),
    );
    head.extend(headings(after(locale)));
    let mut marks = vec![head];
    marks.extend(in_order(book.class).into_iter().map(|row| line(locale, book, row, submissions)));

    let mut questions = vec![headings(insight_head(locale))];
    for (insight, number) in Insight::of_each(locale, book).into_iter().zip(1..) {
        let counts = [number, insight.right, insight.wrong, insight.undecided, insight.blank];
        let bugs: Vec<String> =
            insight.bugs.iter().map(|(name, count)| format!("{name} ({count})")).collect();
        questions.push(
            counts
                .map(|count| Value::Number(count as f64))
                .into_iter()
                .chain([Value::Text(bugs.join("; "))])
                .collect(),
        );
    }
    vec![
        Sheet { name: marks_name(locale).to_owned(), rows: marks },
        Sheet { name: questions_name(locale).to_owned(), rows: questions },
    ]
}

pub fn csv(sheet: &Sheet) -> String {
    let text = |value: &Value| match value {
        Value::Empty => String::new(),
        Value::Number(number) => super::amount((number * 100.0).round() as u32),
        Value::Text(text) => text.replace(['\r', '\n'], " "),
    };
    crate::homework::csv(
        &sheet.rows.iter().map(|row| row.iter().map(text).collect()).collect::<Vec<Vec<String>>>(),
    )
}

fn headings(names: &str) -> Vec<Value> {
    names.split('|').map(|name| Value::Text(name.to_owned())).collect()
}

fn line(locale: Locale, book: Gradebook, row: &Row, submissions: &[Submission]) -> Vec<Value> {
    let text = |text: String| if text.is_empty() { Value::Empty } else { Value::Text(text) };
    // A second hand-in has no numbers here, so that no sum or look-up takes it for the student's mark.
    let total = book.total(row).filter(|_total| row.standing != Standing::Superseded);
    let number = |hundredths: u32| {
        if total.is_some() { Value::Number(f64::from(hundredths) / 100.0) } else { Value::Empty }
    };
    let cells = book.cells(row);
    let mut line = vec![
        text(row.student.number.clone()),
        text(row.student.name.clone()),
        text(status(locale, book, row).to_owned()),
        number(total.unwrap_or(0)),
    ];
    line.extend(cells.iter().map(|cell| number(cell.earned)));
    let details: Vec<String> = cells
        .iter()
        .zip(1..)
        .filter_map(|(cell, number)| Some(about(locale, &number, &detail(locale, cell)?)))
        .collect();
    let places: Vec<String> =
        row.sources.iter().map(|&source| place(locale, &submissions[source])).collect();
    line.extend(
        [
            book.comment(row).to_owned(),
            remarks(locale, row, submissions).join(" "),
            details.join(" "),
            places.join("; "),
        ]
        .map(text),
    );
    line
}

/// `None` for a blank answer, and for a right one with nothing to add.
fn detail(locale: Locale, cell: &Cell) -> Option<String> {
    if cell.is_corrected {
        return Some(corrected(locale).to_owned());
    }
    let (paper, mark) = cell.marked?;
    let is_plain = cell.status == Some(Status::Right)
        && (mark.run.is_some() || matches!(paper.work, assignment::Work::Answer(_)));
    (!is_plain).then(|| {
        crate::sentences(
            locale,
            &[&verdict(locale, mark), &advice(locale, mark).pop().unwrap_or_default()],
        )
    })
}

phrases! {
    marks_name: "Marks", "成绩";
    questions_name: "Questions", "各题情况";
    before: "Number|Name|Status", "学号|姓名|状态";
    total(full): "Total (of {full})", "总分（满分 {full}）";
    question(number, full): "Question {number} (of {full})", "第 {number} 题（{full} 分）";
    after: "Comment|Remarks|Details|From", "评语|备注|各题说明|来源";
    about(number, detail): "Question {number}: {detail}", "第 {number} 题：{detail}";
    corrected: "The mark was set by hand.", "分数由教师手工给出。";
    insight_head: "Question|Right|Wrong|Needs a look|Blank|Commonest mistakes", "题号|答对|答错|待确认|未作答|常见错误";
}
