//! gcc, OpenJDK and CPython.

use program::{Ending, Language};
use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

/// `None` if the language is not installed, except in CI.
fn real_output(language: Language, source: &str, input: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let (file, tool) = [("a.c", "gcc"), ("a.cpp", "g++"), ("A.java", "java"), ("a.py", "python3")]
        [language as usize];
    fs::write(folder.path().join(file), source).unwrap();
    fs::write(folder.path().join("input"), input).unwrap();
    if Command::new(tool).arg("--version").output().is_err() {
        assert!(env::var_os("CI").is_none(), "`{tool}` is not installed");
        // Written directly, since the test harness hides `eprintln!` when a test passes.
        let notice = format!("SKIPPED: `{tool}` is not installed\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    }
    let run = |command: &mut Command| {
        let input = Stdio::from(fs::File::open(folder.path().join("input")).unwrap());
        let output = command
            .current_dir(folder.path())
            .env("PYTHONUTF8", "1")
            .stdin(input)
            .output()
            .unwrap();
        (
            output.status.success(),
            String::from_utf8_lossy(&output.stdout).into_owned(),
            String::from_utf8_lossy(&output.stderr).into_owned(),
        )
    };
    let (has_worked, output, errors) = match language {
        Language::C | Language::Cpp => {
            let (has_compiled, _, errors) =
                run(Command::new(tool).args(["-w", "-fwrapv", file, "-o", "a", "-lm"]));
            assert!(has_compiled, "{errors}");
            // `void main` leaves any status behind.
            (true, run(&mut Command::new(folder.path().join("a"))).1, errors)
        }
        Language::Java => {
            run(Command::new(tool).args(["-Dfile.encoding=UTF-8", "-XX:TieredStopAtLevel=1", file]))
        }
        Language::Python => run(Command::new(tool).arg(file)),
    };
    assert!(has_worked, "{errors}");
    Some(output)
}

/// Byte for byte. A difference is reported by its first line.
pub(crate) fn assert_agrees(language: Language, source: &str, input: &str) {
    let Some(theirs) = real_output(language, source, input) else { return };
    let outcome = crate::run(language, source, input);
    let differences =
        outcome.output.lines().zip(theirs.lines()).filter(|(ours, theirs)| ours != theirs);
    assert_eq!(differences.take(12).collect::<Vec<_>>(), [], "ours, and then theirs");
    let line = outcome
        .ending
        .as_ref()
        .and_then(Ending::line)
        .and_then(|line| source.lines().nth(line as usize - 1));
    assert_eq!(outcome.ending, Some(Ending::Normally), "{line:?}");
    assert_eq!(outcome.output, theirs);
}

#[test]
fn a_tour_of_each_language_prints_the_same() {
    for name in ["language.c", "language.cpp", "Language.java", "language.py"] {
        let input = crate::read(if name.ends_with("java") {
            "tours/input.java.txt"
        } else {
            "tours/input.txt"
        });
        assert_agrees(
            Language::of_file_name(name).unwrap(),
            &crate::read(&format!("tours/{name}")),
            &input,
        );
    }
}
