//! Diagnoses of the samples, of seeded slips in the right ones, and of sound searches that look odd.

mod mutants;
mod on_slots;
mod samples;
mod sound;

use homework::{Options, ProgramVerdict};
use program::{Language, Launch};
use serde_json::Value;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../runner/tests/samples");

/// The samples of queens and the knight, each with what is known about it.
fn samples() -> Vec<(Launch, Value)> {
    let read = |name: &str| std::fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap();
    let cases: Vec<Value> = serde_json::from_str(&read("expected.json")).unwrap();
    let launch = |case: Value| {
        let file = case["file"].as_str().unwrap();
        let mut launch = Launch::new(
            &read(file),
            Language::of_file_name(file).unwrap(),
            case["stdin"].as_str().unwrap(),
        );
        launch.size = case["leetcode"].as_u64().unwrap_or(8) as u16;
        (launch, case)
    };
    cases
        .into_iter()
        .filter(|case| case["puzzle"] == "queens" || case["puzzle"] == "knight")
        .map(launch)
        .collect()
}

fn sample(file: &str) -> Launch {
    samples().into_iter().find(|(_, case)| case["file"] == file).unwrap().0
}

/// A run is given up after some millions of steps.
fn judge(launch: &Launch) -> ProgramVerdict {
    let slices = std::cell::Cell::new(0);
    let is_out_of_time = || slices.replace(slices.get() + 1) > 500;
    diagnosis::run_and_judge(launch, &Options::default(), &is_out_of_time, &mut |_| {}).2
}
