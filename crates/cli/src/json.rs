//! One line of JSON for a file. Fields are only ever added.

use crate::args::shape_name;
use homework::{Checked, Filter, Obstacle, Puzzle, Status};
use messages::{Locale, homework as say, plain};
use serde_json::{Value, json};

const VERSION: u32 = 1;
const FAULTS_LISTED: usize = 20;

pub(crate) fn line(locale: Locale, file: &str, outcome: &Result<Checked, String>) -> Value {
    let unopened = Checked::refused(Obstacle::Empty);
    let checked = outcome.as_ref().unwrap_or(&unopened);
    let report = checked.report();
    let reading = report.reading;
    // The JSON numbers squares from 0, but a lone board is answered as its writer would count.
    let own = say::in_own_numbering(locale, report);
    let locale = if report.boards == 1 { own } else { locale };
    let summary =
        outcome.as_ref().err().cloned().unwrap_or_else(|| plain(&say::headline(locale, report)));
    let is_refused = report.obstacle.is_some() && report.question().is_none();
    let causes =
        report.causes.iter().map(|cause| json!({"id": cause.bug.id(), "certain": cause.certain}));
    let faults = checked.boards(Filter::Faulty, 0, FAULTS_LISTED).into_iter().map(|board| {
        json!({"board": board.number, "line": board.line, "message": plain(&say::board_verdict(locale, &board))})
    });
    let findings = report.findings.iter().map(|&finding| {
        json!({"fault": finding.is_fault(), "message": plain(&say::finding(locale, finding, report))})
    });
    let incident = report.incident.map(|incident| {
        json!({
            "id": incident.kind.id(),
            "line": incident.line,
            "source_line": incident.source_line,
            "message": plain(&say::incident(locale, incident)),
        })
    });
    json!({
        "version": VERSION,
        "file": file,
        "status": status_name(report.status()),
        "puzzle": (!is_refused).then_some(match reading.puzzle {
            Puzzle::Queens => "queens",
            Puzzle::Knight => "knight",
        }),
        "size": reading.size.map(|size| [size.rows, size.cols]),
        "boards": report.boards,
        "valid": report.valid,
        "distinct_valid": report.distinct_valid,
        "claimed": report.claimed,
        "causes": causes.collect::<Value>(),
        "question": report.question().map(|_| &summary),
        "error": is_refused.then_some(&summary),
        "summary": summary,
        "shape": if say::has_reading(report) { shape_name(reading.shape) } else { None },
        "reading": say::has_reading(report).then(|| say::reading(locale, report)),
        "findings": findings.collect::<Value>(),
        "faults": faults.collect::<Value>(),
        "incident": incident,
        "look_at": report.look_at.iter().map(|&part| say::look_at(locale, part)).collect::<Value>(),
        "unread_count": report.unread_count,
        "unread_lines": report.unread.iter().map(|excerpt| excerpt.line).collect::<Value>(),
    })
}

pub(crate) fn status_name(status: Status) -> &'static str {
    match status {
        Status::Right => "right",
        Status::Wrong => "wrong",
        Status::Undecided => "undecided",
    }
}
