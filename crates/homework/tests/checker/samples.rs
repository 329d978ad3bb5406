//! Stored outputs, each with the reading that it must get.

use crate::report;
use homework::{Puzzle, Report, Status};
use serde_json::{Value, json};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/");

pub(crate) fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}{name}")).unwrap()
}

fn listed(name: &str) -> Vec<Value> {
    serde_json::from_str(&fixture(name)).unwrap()
}

/// Every stored output.
pub(crate) fn all_texts() -> Vec<String> {
    let mut texts = Vec::new();
    for folder in ["", "kinds/"] {
        for sample in listed(&format!("{folder}expected.json")) {
            texts.push(fixture(&format!("{folder}{}", sample["file"].as_str().unwrap())));
        }
    }
    for program in listed("programs.json") {
        texts.push(program["stdout"].as_str().unwrap().to_owned());
    }
    texts
}

fn status_of(report: &Report) -> Value {
    format!("{:?}", report.status()).to_lowercase().into()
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
        "status": status_of(report),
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
    let samples = listed("expected.json");
    assert_eq!(samples.len(), 33);
    for mut sample in samples {
        let report = report(&fixture(sample["file"].as_str().unwrap()));
        let asks = sample.get("question").is_some();
        sample["asks"] = asks.into();
        if !asks {
            sample["claimed"] = sample["claimed"].take();
            let is_right = sample["cause"].is_null() && sample["valid"] == sample["boards"];
            assert_eq!(report.status() == Status::Right, is_right, "{sample}");
        }
        assert_reads(&sample["file"], &report, &sample);
    }
}

#[test]
fn each_kind_of_misleading_text_gets_an_acceptable_verdict() {
    let samples = listed("kinds/expected.json");
    assert_eq!(samples.len(), 35);
    for mut sample in samples {
        let report = report(&fixture(&format!("kinds/{}", sample["file"].as_str().unwrap())));
        assert!(sample["status"].as_array().unwrap().contains(&status_of(&report)), "{sample}");
        sample["status"] = status_of(&report);
        sample["cause"] = sample["causes"][0].clone();
        assert_reads(&sample["file"], &report, &sample);
    }
}

#[test]
fn real_programs_get_no_false_verdict_and_no_false_cause() {
    for program in listed("programs.json") {
        let report = report(program["stdout"].as_str().unwrap());
        let cause = report.causes.first().map(|cause| cause.bug.id());
        assert_eq!(cause, program["cause"].as_str(), "{program}");
        if program["right"] == true {
            assert!(report.status() == Status::Right || report.question().is_some(), "{program}");
        } else if program["ends"] == "normally" {
            assert_ne!(report.status(), Status::Right, "{program}");
        }
    }
}
