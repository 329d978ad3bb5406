//! The programs in `samples`, which are like those that students write.

use program::{Ending, Fault, Language, Launch, Returned};
use serde_json::{Value, json};

pub(crate) fn all() -> Vec<(Value, Launch)> {
    let cases: Vec<Value> = serde_json::from_str(&crate::read("samples/expected.json")).unwrap();
    let with_launch = |case: Value| {
        let file = case["file"].as_str().unwrap();
        let launch = Launch::new(
            &crate::read(&format!("samples/{file}")),
            Language::of_file_name(file).unwrap(),
            case["stdin"].as_str().unwrap(),
        );
        let size = case["leetcode"].as_u64().map_or(launch.size, |size| size as u16);
        (case, Launch { size, ..launch })
    };
    cases.into_iter().map(with_launch).collect()
}

fn as_json(returned: &Returned) -> Value {
    match returned {
        Returned::List(items) => items.iter().map(as_json).collect(),
        Returned::Text(text) => json!(text),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_ends_as_recorded_with_the_recorded_output() {
    for (case, launch) in all() {
        let (file, outcome) = (&case["file"], crate::run_to_end(&launch));
        let ending = outcome.ending.unwrap();
        let ends = match ending {
            Ending::Normally => "normally",
            Ending::Fault { .. } => "fault",
            Ending::Never { .. } => "never",
            Ending::Syntax(_) => "syntax",
            _ => "otherwise",
        };
        assert_eq!(ends, case["ends"], "{file}: {ending:?}");
        assert_eq!(case["stdout"].as_str().unwrap_or(&outcome.output), outcome.output, "{file}");
        assert_eq!(
            outcome.returned.as_ref().map_or(Value::Null, as_json),
            case["returns"],
            "{file}"
        );
        // Which call is the one too many depends on how an interpreter counts.
        if !matches!(
            ending,
            Ending::Never { .. } | Ending::Fault { fault: Fault::TooDeep { .. }, .. }
        ) {
            assert_eq!(json!(ending.line()), case["stops_at"], "{file}");
        }
    }
}

#[test]
fn the_right_ones_print_what_the_real_compilers_do() {
    for (_, launch) in
        all().iter().filter(|(case, _)| case["right"] == true && case["leetcode"].is_null())
    {
        crate::real::assert_agrees(launch.language, &launch.source, &launch.input);
    }
}

#[test]
fn each_is_known_as_source_in_its_language_and_its_output_is_not() {
    for (case, launch) in all() {
        assert!(program::is_source(&launch.source), "{}", case["file"]);
        assert_eq!(Language::detect(&launch.source), launch.language, "{}", case["file"]);
        assert!(
            !program::is_source(case["stdout"].as_str().unwrap_or_default()),
            "{}",
            case["file"]
        );
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for (case, launch) in all().into_iter().filter(|(case, _)| case["right"] == true) {
        let [source, input] = [&launch.source, &launch.input]
            .map(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
        assert_eq!(
            crate::run_to_end(&Launch { source, input, ..launch.clone() }),
            crate::run_to_end(&launch),
            "{}",
            case["file"]
        );
    }
}
