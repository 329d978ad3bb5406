//! The marks as JSON, and as text to read. docs/command.md has the fields.

use crate::json::status_name;
use assignment::{Cell, Gradebook, Row, Standing, Submission, Trouble};
use homework::Status;
use messages::{Locale, marks as say};
use serde_json::{Value, json};

const VERSION: u32 = 1;

pub(crate) fn json(locale: Locale, book: Gradebook, submissions: &[Submission]) -> String {
    let marks = |hundredths: u32| {
        if hundredths.is_multiple_of(100) {
            json!(hundredths / 100)
        } else {
            json!(f64::from(hundredths) / 100.0)
        }
    };
    let line = |row: &Row| {
        let question = |cell: &Cell| {
            let mark = cell.marked.map(|(_, mark)| mark);
            json!({
                "status": cell.status.map_or("blank", status_name),
                "marks": marks(cell.earned),
                "summary": mark.map(|mark| say::verdict(locale, mark)),
                "bug": mark.filter(|_mark| cell.status == Some(Status::Wrong)).map(|mark| say::bug(locale, mark)),
            })
        };
        let questions: Vec<Value> = if row.papers.is_empty() {
            Vec::new()
        } else {
            book.cells(row).iter().map(question).collect()
        };
        let line = json!({
            "version": VERSION,
            "number": row.student.number,
            "name": row.student.name,
            "status": standing_name(&row.standing),
            "total": book.total(row).map(marks),
            "out_of": book.assignment.full_marks(),
            "questions": questions,
            "remarks": say::remarks(locale, row, submissions),
            "from": row.sources.iter().map(|&source| say::place(locale, &submissions[source])).collect::<Vec<_>>(),
        });
        format!("{line}\n")
    };
    say::in_order(book.class).into_iter().map(line).collect()
}

fn standing_name(standing: &Standing) -> &'static str {
    match standing {
        Standing::Counted => "counted",
        Standing::Superseded => "superseded",
        Standing::Missing => "missing",
        Standing::OtherAssignment => "other-assignment",
        Standing::CodeOf(_) => "not-own",
        Standing::Unreadable(Trouble::Damaged) => "damaged",
        Standing::Unreadable(_) => "unreadable",
    }
}

pub(crate) fn readable(locale: Locale, book: Gradebook, submissions: &[Submission]) -> String {
    let mut lines = Vec::new();
    for row in say::in_order(book.class) {
        let total = book
            .total(row)
            .map(|total| format!("{}/{}", say::amount(total), book.assignment.full_marks()));
        let from = row
            .sources
            .first()
            .filter(|_source| row.standing != Standing::Counted)
            .map(|&source| say::place(locale, &submissions[source]));
        let parts = [
            Some(say::person(&row.student)),
            total,
            Some(say::standing(locale, &row.standing).to_owned()),
            from,
        ];
        lines.push(
            parts
                .into_iter()
                .flatten()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join("  "),
        );
        for (cell, number) in book.cells(row).iter().zip(1..) {
            if let Some((_, mark)) =
                cell.marked.filter(|_marked| cell.status != Some(Status::Right))
            {
                lines.push(format!("  {number}. {}", say::verdict(locale, mark)));
                lines.extend(
                    say::advice(locale, mark).iter().map(|advice| format!("     {advice}")),
                );
            }
        }
        lines.extend(
            say::remarks(locale, row, submissions).iter().map(|remark| format!("  {remark}")),
        );
    }
    // A name must not drive the terminal.
    lines.iter().map(|line| line.replace(char::is_control, "?") + "\n").collect()
}
