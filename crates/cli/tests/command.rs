//! The built command, as a grader's script calls it.

use serde_json::{Value, json};
use std::io::Write;
use std::mem::discriminant;
use std::process::{Command, Stdio};

/// The exit status and the standard output. Files are named from the samples' folder.
fn check(arguments: &str, input: &[u8]) -> (i32, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_backtrack-lab"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../homework/tests/fixtures"))
        .env("LC_ALL", "C")
        .arg("check")
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

fn json_of(arguments: &str, input: &[u8]) -> (i32, Value) {
    let (status, line) = check(&format!("--json {arguments}"), input);
    (status, serde_json::from_str(&line).unwrap())
}

#[test]
fn the_json_of_version_1_keeps_every_field() {
    let frozen: Value = serde_json::from_str(include_str!("fixtures/verdict-v1.json")).unwrap();
    let (status, line) = json_of("queens-disc-glyphs.txt", b"");
    assert_eq!(status, 1);
    for (key, value) in frozen.as_object().unwrap() {
        assert_eq!(&line[key], value, "{key}");
    }
}

/// The lines were printed by release 846d439, and are never made again.
#[test]
fn released_verdicts_keep_their_fields_and_their_numbers() {
    let sentences = ["summary", "reading", "question", "error", "findings", "faults"];
    for released in include_str!("fixtures/verdicts-846d439.jsonl").lines() {
        let released: Value = serde_json::from_str(released).unwrap();
        let (_, line) = json_of(released["file"].as_str().unwrap(), b"");
        for (key, value) in released.as_object().unwrap() {
            let now = line.get(key).expect(key);
            if sentences.contains(&key.as_str()) {
                assert_eq!(discriminant(now), discriminant(value), "{key} in {released}");
            } else {
                assert_eq!(now, value, "{key} in {released}");
            }
        }
    }
}

#[test]
fn every_file_gets_a_line_and_the_worst_sets_the_status() {
    assert_eq!(check("queens-grids.txt knight-tabbed-grid.txt", b"").0, 0);
    assert_eq!(check("queens-braces.txt queens-grids.txt", b"").0, 1);
    let (status, lines) = check("--json absent.txt queens-braces.txt knight-all-zeros.txt", b"");
    let lines: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, lines.len()), (2, 3));
    assert!(
        lines[0]["error"].is_string()
            && lines[1]["question"].is_null()
            && lines[2]["question"].is_string()
    );
}

#[test]
fn flags_answer_questions_and_bad_ones_are_refused() {
    assert_eq!(check("-", b"92").0, 2);
    assert_eq!(check("--size 8 -", b"92").0, 0);
    assert_eq!(check("--task all queens-fen.txt", b"").0, 1);
    assert_eq!(json_of("--puzzle knight --size 4x5 knight-packed-squares.txt", b"").1["valid"], 1);
    assert_eq!(check("--size 1001 queens-fen.txt", b"").0, 2);
}

#[test]
fn every_encoding_gives_the_same_verdict() {
    let text = "第1种：\r\n□■□□\r\n□□□■\r\n■□□□\r\n□□■□\r\n一共有2种摆法";
    let wide = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        [mark, text].concat().encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for bytes in [
        text.into(),
        ["\u{feff}", text].concat().into(),
        encoding_rs::GBK.encode(text).0.into(),
        wide("\u{feff}", u16::to_le_bytes),
        wide("\u{feff}", u16::to_be_bytes),
    ] {
        let (status, line) = json_of("-", &bytes);
        assert_eq!((status, &line["valid"], &line["claimed"]), (0, &json!(1), &json!(2)));
    }
    for bytes in [wide("", u16::to_le_bytes), wide("", u16::to_be_bytes)] {
        let (status, line) = json_of("-", &bytes);
        assert!(status == 2 && line["error"].as_str().unwrap().contains("UTF-8"), "{line}");
    }
}

#[test]
fn people_get_a_drawn_board_in_their_language_and_excel_a_table() {
    let english = check("queens-braces.txt", b"").1;
    assert!(english.contains("Wrong: 4 of 14 boards.") && english.contains("[Q]"), "{english}");
    assert!(check("--lang zh queens-braces.txt", b"").1.contains("只和上一行做了比较"));
    let table = check("--csv --lang zh queens-grids.txt =absent", b"").1;
    assert!(table.starts_with("\u{feff}\"文件\"") && table.contains("\r\n\"'=absent\""), "{table}");
}

#[test]
fn a_files_name_puts_no_control_character_in_the_table() {
    let table = check("--csv a\u{1b}[2Jb\u{7}", b"").1;
    assert!(!table.contains(['\u{1b}', '\u{7}']) && table.contains("[2Jb"), "{table}");
}

#[test]
fn a_folder_is_checked_whole_and_the_table_goes_to_a_file() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("class");
    for (name, text) in
        [("甲/output.txt", "1 3 0 2\n2 0 3 1"), ("乙/output.txt", "1 3 2 0"), (".git/config", "x")]
    {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), text).unwrap();
    }
    // The second run does not judge the first one's table.
    for _ in 0..2 {
        let mut command = Command::new(env!("CARGO_BIN_EXE_backtrack-lab"));
        let output = command
            .current_dir(&folder)
            .args(["check", "--csv", "--output", "marks.csv", "."])
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        let table = std::fs::read_to_string(folder.join("marks.csv")).unwrap();
        assert!(table.lines().count() == 3 && table.contains("甲"), "{table}");
    }
}
