//! `backtrack-lab run`, as a grader's script calls it.

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../runner/tests/samples");

/// The exit status and the JSON. Files are named from the samples' folder.
fn command(arguments: &str, input: &str) -> (i32, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backtrack-lab"));
    command.current_dir(SAMPLES).args(arguments.split(' ')).args(["--json", "--lang", "en"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn each_sample_gets_its_verdict_and_other_puzzles_get_none() {
    let cases: Vec<Value> =
        serde_json::from_str(&std::fs::read_to_string(format!("{SAMPLES}/expected.json")).unwrap())
            .unwrap();
    for case in cases {
        let (file, size) = (case["file"].as_str().unwrap(), case["size"].as_u64());
        let is_ours = case["puzzle"] == "queens" || case["puzzle"] == "knight";
        let needs_size = !case["leetcode"].is_null();
        let flag = if needs_size { format!(" --size {}", size.unwrap()) } else { String::new() };
        let (status, line) =
            command(&format!("run --input - {file}{flag}"), case["stdin"].as_str().unwrap());
        let wanted = match (case["ends"] == "normally", is_ours, case["right"] == true) {
            (true, false, _) => (2, "undecided"),
            (.., true) => (0, "right"),
            _ => (1, "wrong"),
        };
        assert_eq!(
            (status, line["status"].as_str().unwrap()),
            wanted,
            "{file}: {}",
            line["summary"]
        );
        assert_eq!((&line["ends"], &line["returned"]), (&case["ends"], &case["returns"]), "{file}");
        let suspects: Vec<&Value> =
            line["suspects"].as_array().unwrap().iter().map(|suspect| &suspect["line"]).collect();
        if case["right"] == true {
            assert!(suspects.is_empty() && line["fix"].is_null(), "{file}");
        } else if is_ours {
            assert!(
                case["lines"].as_array().unwrap().iter().any(|fair| suspects.contains(&fair)),
                "{file}"
            );
        }
        assert!(case["stdout"].is_null() || line["stdout"] == case["stdout"], "{file}");
    }
}

#[test]
fn a_fault_has_its_line_and_what_we_lack_is_not_the_students_fault() {
    let (_, line) = command("run queens-13.c", "");
    assert_eq!(
        (&line["language"], &line["stops_at"], &line["suspects"][0]["line"]),
        (&json!("c"), &json!(26), &json!(25))
    );
    let (status, line) = command("run --language python -", "import numpy\nnumpy.zeros(8)");
    assert_eq!(
        (status, &line["ends"], &line["stops_at"], &line["suspects"]),
        (2, &json!("unsupported"), &json!(2), &json!([]))
    );
}

#[test]
fn a_program_that_was_given_no_input_is_not_blamed() {
    let (status, line) = command("run queens-02.py", "");
    assert_eq!(status, 2);
    assert!(line["summary"].as_str().unwrap().contains("--input"));
}

#[test]
fn check_sends_a_source_to_run() {
    for file in ["queens-02.py", "queens-12.cpp", "queens-03.java", "queens-08.c"] {
        let (status, line) = command(&format!("check {file}"), "");
        assert_eq!(status, 2);
        assert!(
            line["incident"]["message"].as_str().unwrap().contains("backtrack-lab run"),
            "{file}"
        );
    }
}
