//! Compiles and runs programs, with warnings as errors.

use listings::Language;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// What each program prints. `None` if the language is not installed, except in CI.
pub(crate) fn outputs(batch: &str, language: Language, texts: &[String]) -> Option<Vec<String>> {
    let candidates: &[&str] = match language {
        Language::Python => &["python3", "python"],
        Language::Java => &["javac"],
        Language::Cpp => &["g++", "clang++"],
    };
    let version = if language == Language::Java { "-version" } else { "--version" };
    let works = |tool: &&&str| {
        Command::new(tool).arg(version).output().is_ok_and(|output| output.status.success())
    };
    let Some(tool) = candidates.iter().find(works) else {
        let missing = format!("the {} {batch} need `{}`", language.name(), candidates[0]);
        assert!(env::var_os("CI").is_none(), "{missing}");
        // Written directly, since the test harness hides `eprintln!` when a test passes.
        let notice = format!("SKIPPED: {missing}, which is not installed\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../target/tmp")
        .join(format!("{batch}-{language:?}"));
    fs::create_dir_all(&folder).unwrap();
    Some(match language {
        Language::Python => texts.iter().map(|text| python(tool, &folder, text)).collect(),
        Language::Java => java(tool, &folder, texts),
        Language::Cpp => cpp(tool, &folder, texts),
    })
}

fn python(interpreter: &str, folder: &Path, text: &str) -> String {
    let file = Language::Python.file_name();
    fs::write(folder.join(file), text).unwrap();
    run(folder, Command::new(interpreter).args(["-S", "-Werror", file]))
}

/// Each program gets a package, so that one start of the slow compiler builds them all.
fn java(compiler: &str, folder: &Path, texts: &[String]) -> Vec<String> {
    let packages: Vec<String> = (0..texts.len()).map(|index| format!("case{index}")).collect();
    let mut javac = Command::new(compiler);
    javac.args(["-encoding", "UTF-8", "-Xlint:all", "-Werror"]);
    for (package, text) in packages.iter().zip(texts) {
        let file = Path::new(package).join(Language::Java.file_name());
        fs::create_dir_all(folder.join(package)).unwrap();
        fs::write(folder.join(&file), format!("package {package}; {text}")).unwrap();
        javac.arg(file);
    }
    run(folder, &mut javac);
    let output = |package| run(folder, Command::new("java").args(["-cp", "."]).arg(package));
    packages.iter().map(|package| format!("{package}.Main")).map(output).collect()
}

/// Headers take most of the compiler's time, so programs with the same ones are built as one,
/// each in a namespace.
fn cpp(compiler: &str, folder: &Path, texts: &[String]) -> Vec<String> {
    let mut groups: BTreeMap<Vec<&str>, (String, Vec<usize>)> = BTreeMap::new();
    for (index, text) in texts.iter().enumerate() {
        let (includes, code): (Vec<_>, Vec<_>) =
            text.lines().partition(|line| line.starts_with("#include"));
        let code = code.join("\n").replace("int main()", "void main()");
        let (source, members) = groups.entry(includes).or_default();
        *source += &format!("namespace case{index} {{\n{code}\n}}\n");
        members.push(index);
    }
    let file = Language::Cpp.file_name();
    let program = folder.join("search").with_extension(env::consts::EXE_EXTENSION);
    let mut outputs = vec![String::new(); texts.len()];
    for (includes, (source, members)) in groups {
        let call = |index| format!("case{index}::main(); std::printf(\"~\");");
        let calls: String = members.iter().map(call).collect();
        let includes = includes.join("\n");
        fs::write(folder.join(file), format!("{includes}\n{source}int main() {{ {calls} }}\n"))
            .unwrap();
        let flags = ["-std=c++11", "-Wall", "-Wextra", "-Werror", file, "-o"];
        run(folder, Command::new(compiler).args(flags).arg(&program));
        let printed = run(folder, &mut Command::new(&program));
        for (index, output) in members.into_iter().zip(printed.split('~')) {
            outputs[index] = output.to_owned();
        }
    }
    outputs
}

fn run(folder: &Path, command: &mut Command) -> String {
    let output = command.current_dir(folder).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8(output.stdout).unwrap()
}
