//! Holds the code to docs/architecture.md: imports run one way, and only a puzzle's own folder and
//! the lists name that puzzle. Tests may use anything.

use crate::process::root;
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// A crate's source folder, and its modules in layers. A module may import from earlier layers only.
const CRATES: [(&str, &[&[&str]]); 4] = [
    (
        "crates/solver/src",
        &[
            &["board", "encoded", "random"],
            &["engine", "export"],
            &["keys"],
            &["puzzle_api"],
            &["puzzles"],
            &["exercise"],
        ],
    ),
    ("crates/protocol/src", &[]),
    ("crates/worker/src", &[]),
    (
        "web/src",
        &[
            &["browser"],
            &["components"],
            &["link"],
            &["state"],
            &["puzzle_api"],
            &["puzzles"],
            &["access", "host"],
            &["views::lecture", "views::names", "views::pictures", "views::skip", "views::source"],
            &["views::check", "views::play", "views::program", "views::solutions", "views::watch"],
            &["views::practice"],
            &["views::assignment", "views::learn"],
            &["views::marks"],
            &["views::share"],
            &["shell"],
        ],
    ),
];

pub(crate) fn check() -> Result<()> {
    let puzzles = folders_in(&root().join("crates/solver/src/puzzles"))?;
    let mut faults = Vec::new();
    for (folder, layers) in CRATES {
        let folder = root().join(folder);
        for file in rust_files(&folder)? {
            let parts: Vec<_> =
                file.strip_prefix(&folder)?.iter().map(|part| part.to_string_lossy()).collect();
            let module = parts.join("::").replace(".rs", "");
            for fault in faults_in(&module, &fs::read_to_string(&file)?, layers, &puzzles) {
                faults.push(format!("{}: {fault}", file.display()));
            }
        }
    }
    ensure!(faults.is_empty(), "\n{}", faults.join("\n"));
    Ok(())
}

fn faults_in(module: &str, source: &str, layers: &[&[&str]], puzzles: &[String]) -> Vec<String> {
    let mut faults = Vec::new();
    if module.contains("tests") {
        return faults;
    }
    let code = without_tests_and_comments(source);
    let is_inside = |name: &&str| module == *name || module.starts_with(&format!("{name}::"));
    if let Some(own) = layers.iter().position(|layer| layer.iter().any(is_inside)) {
        for name in layers[own..].concat().iter().filter(|name| !is_inside(name)) {
            if imports(&code, name) {
                faults.push(format!("may not import {name}"));
            }
        }
    }
    for puzzle in puzzles {
        let may_name =
            module == "puzzles::mod" || is_inside(&format!("puzzles::{puzzle}").as_str());
        let variant = puzzle[..1].to_uppercase() + &puzzle[1..];
        let signs = [
            format!("{puzzle}::"),
            format!("::{puzzle};"),
            format!("::{variant}"),
            format!("is_{puzzle}"),
        ];
        if !may_name && signs.iter().any(|sign| code.contains(sign)) {
            faults.push(format!("may not name the puzzle {puzzle}"));
        }
    }
    faults
}

/// Whether the code has `crate::a::b`, or `crate::a::{…, b, …}`.
fn imports(code: &str, module: &str) -> bool {
    let path = format!("crate::{module}");
    let (parent, name) = path.rsplit_once("::").unwrap_or_default();
    let in_braces = |rest: &str| {
        rest.split([',', ';', '{', '}'])
            .take_while(|word| !word.is_empty())
            .any(|word| word.trim() == name)
    };
    code.contains(&format!("{path}::"))
        || code.contains(&format!("{path};"))
        || code.split(&format!("{parent}::{{")).skip(1).any(in_braces)
}

/// A file's tests are at its end.
fn without_tests_and_comments(source: &str) -> String {
    let code = source.split("\n#[test]").next().unwrap_or_default();
    let code = code.split("\n#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let code = code.split("\n#[cfg(test)]\npub fn").next().unwrap_or_default();
    code.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

fn folders_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().is_dir() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    Ok(names)
}

fn rust_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(rust_files(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    Ok(files)
}

#[test]
fn an_import_against_the_order_and_a_named_puzzle_are_found() {
    let layers: &[&[&str]] = &[&["state"], &["views::play", "views::watch"]];
    let faults = |module, source| faults_in(module, source, layers, &["maze".to_owned()]);
    assert_eq!(
        faults("state::mod", "use crate::views::play::Play;"),
        ["may not import views::play"]
    );
    assert_eq!(
        faults("views::play::mod", "use crate::views::{names, watch};"),
        ["may not import views::watch"]
    );
    assert_eq!(
        faults("views::play::mod", "if puzzle == Puzzle::Maze {}"),
        ["may not name the puzzle maze"]
    );
    assert!(
        faults("views::play::mod", "use crate::state::App;\n#[test]\nfn a() { Puzzle::Maze }")
            .is_empty()
    );
    assert!(faults("puzzles::maze::mod", "use solver::puzzles::maze::Maze;").is_empty());
}
