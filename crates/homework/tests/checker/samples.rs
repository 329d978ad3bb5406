//! Stored outputs, each with the reading that it must get.

use crate::report;
use homework::{Puzzle, Report, Status};
use serde_json::{Value, json};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/");

pub(crate) fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}{name}")).unwrap()
}

/// Every key of `expected` that is a fact of the report must match it.
fn assert_reads(name: &Value, report: &Report, expected: &Value) {
    let facts = json!({
        "puzzle": if report.reading.puzzle == Puzzle::Queens { "queens" } else { "knight" },
        "size": report.reading.size.map(|size| [size.rows, size.cols]),
        "boards": report.boards,
        "valid": report.valid,
        "distinct_valid": report.distinct_valid,
        "claimed": report.claimed,
        "cause": report.causes.first().map(|cause| cause.bug.id()),
        "certain": report.causes.iter().any(|cause| cause.certain),
        "asks": report.question().is_some(),
        "status": format!("{:?}", report.status()).to_lowercase(),
    });
    let stated = facts
        .as_object()
        .unwrap()
        .iter()
        .filter_map(|(key, fact)| Some((key, fact, expected.get(key)?)));
    let compared =
        stated.inspect(|(key, fact, wanted)| assert_eq!(fact, wanted, "{key} of {name}"));
    assert!(compared.count() > 0, "{name} expects nothing");
}

#[test]
fn the_samples_get_their_verdicts() {
    let samples: Vec<Value> = serde_json::from_str(&fixture("expected.json")).unwrap();
    assert_eq!(samples.len(), 33);
    for mut sample in samples {
        let report = report(&fixture(sample["file"].as_str().unwrap()));
        let asks = sample.get("question").is_some();
        sample["asks"] = asks.into();
        if !asks {
            sample["claimed"] = sample["claimed"].take();
            assert_eq!(report.status() == Status::Right, sample["cause"].is_null(), "{sample}");
        }
        assert_reads(&sample["file"], &report, &sample);
    }
}

/// Generated outputs in the manner of many programs, consoles and languages, one to a line.
#[test]
fn other_programs_outputs_get_theirs() {
    for line in fixture("programs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        assert_reads(&case["name"], &report(case["text"].as_str().unwrap()), &case);
    }
}

#[test]
fn one_board_that_several_bugs_print_makes_none_certain() {
    let causes = report(&fixture("queens-pipes.txt")).causes;
    let causes: Vec<_> = causes.iter().map(|cause| (cause.bug.id(), cause.certain)).collect();
    assert_eq!(causes, [("no-diagonal-check", false), ("one-diagonal-missing", false)]);
}
