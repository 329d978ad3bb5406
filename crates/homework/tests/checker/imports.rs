//! The reader's stages import only those before them.

use std::path::Path;

/// From the first to the last.
const MODULES: [&str; 24] = [
    "options",
    "incident",
    "bug",
    "report",
    "packed",
    "tally",
    "table",
    "boards",
    "text",
    "rules",
    "lines",
    "shapes",
    "choose",
    "judge",
    "cause",
    "log",
    "replay",
    "checked",
    "pipeline",
    "on_slots",
    "puzzles",
    "program_verdict",
    "set_task",
    "lib",
];

fn source_of(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn imports_run_one_way() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let place = MODULES.iter().position(|&module| module == name).expect(name);
        for import in source_of(&path).split("use crate::").skip(1) {
            let statement = import.split(';').next().unwrap();
            let named = statement.split("::").next().unwrap();
            for word in named.split(|c: char| !c.is_ascii_alphabetic()) {
                assert!(!MODULES[place + 1..].contains(&word), "{name} imports {word}");
            }
        }
    }
}
