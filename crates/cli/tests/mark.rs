//! `backtrack-lab mark`, on the class that the page's tests use.

use serde_json::{Value, json};
use std::path::Path;
use std::process::{Command, Output};

const CLASS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/tests/fixtures/assignment");

fn mark(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backtrack-lab"));
    command
        .current_dir(folder)
        .arg("mark")
        .args(arguments.split(' '))
        .args(["--lang", "en"])
        .output()
        .unwrap()
}

fn class() -> tempfile::TempDir {
    let (folder, fixture) = (tempfile::tempdir().unwrap(), |name| {
        std::fs::read_to_string(format!("{CLASS}/{name}")).unwrap()
    });
    let files = [
        (
            "week.html",
            format!(
                "<script id=\"activity\">v=1&view=assignment&{}</script>",
                fixture("link.txt").trim()
            ),
        ),
        ("roster.csv", "学号,姓名\n0021000,学生0\n0021009,赵六\n0021010,钱七".to_owned()),
        ("in/chat.txt", fixture("codes.txt")),
        (
            "in/赵六_555_assignsubmission_file_/output.txt",
            "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2".to_owned(),
        ),
    ];
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn a_folder_is_marked_against_the_roster() {
    let output = mark(class().path(), "week.html --roster roster.csv --json .");
    // Three who handed in are not on the roster.
    assert_eq!(output.status.code(), Some(2));
    let rows: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
    let marks: Vec<Value> =
        rows.iter().map(|row| json!([row["number"], row["status"], row["total"]])).collect();
    let counted = [("0021000", 9), ("0021001", 9), ("0021002", 3), ("0021003", 9), ("0021009", 4)];
    let mut expected: Vec<Value> =
        counted.iter().map(|(number, total)| json!([number, "counted", total])).collect();
    expected.push(json!(["0021010", "missing", null]));
    assert_eq!(marks, expected);
    assert_eq!(rows[2]["questions"][2]["bug"], "The down-left ↙ diagonal is never tested");
}

#[test]
fn it_writes_its_own_files_and_never_over_an_input() {
    let folder = class();
    // The second run finds the first one's table among its files.
    for _ in 0..2 {
        assert_eq!(mark(folder.path(), "week.html in --xlsx in/marks.xlsx").status.code(), Some(0));
    }
    assert!(std::fs::read(folder.path().join("in/marks.xlsx")).unwrap().starts_with(b"PK"));
    let csv = String::from_utf8(mark(folder.path(), "week.html in/chat.txt --csv").stdout).unwrap();
    assert!(csv.contains("\r\n\"0021002\",\"学生2\",\"Handed in\",\"3\","), "{csv}");
    for (arguments, cause) in [
        ("week.html in --xlsx in/chat.txt", "written over"),
        ("week.html in --csv --output week.html", "written over"),
        ("roster.csv in", "holds no assignment"),
        ("week.html in --roster none.csv", "cannot be read"),
    ] {
        let output = mark(folder.path(), arguments);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
    let output = mark(folder.path(), "week.html none.zip");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Unreadable  none.zip"));
}
