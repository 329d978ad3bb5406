//! `cargo xtask test`: every test and check. A failed step does not stop the later ones.

use crate::process::{root, run};
use crate::tools::{self, WASM, WasmTools, cargo};
use crate::{Profile, dist};
use anyhow::{Result, ensure};
use std::process::ExitCode;

const MAX_PAGE_BYTES: u64 = 3_000_000;
const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

type Step = fn(&mut Session) -> Result<()>;

const STEPS: [(&str, Step); 8] = [
    ("format", format),
    ("imports", |_| crate::imports::check()),
    ("clippy", clippy),
    ("clippy-wasm", clippy_wasm),
    ("native", native),
    ("js", js),
    ("size", size),
    ("browser", browser),
];

struct Session<'a> {
    browser_profile: Profile,
    playwright_arguments: &'a [String],
    built: Option<Profile>,
}

pub(crate) fn step_names() -> [&'static str; STEPS.len()] {
    STEPS.map(|(name, _)| name)
}

pub(crate) fn test(
    wanted: &[String],
    browser_profile: Profile,
    playwright_arguments: &[String],
) -> ExitCode {
    let mut session = Session { browser_profile, playwright_arguments, built: None };
    let mut results = Vec::new();
    for (name, step) in
        STEPS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|step| step == name))
    {
        println!("\n== {name}");
        results.push((name, step(&mut session)));
    }
    println!();
    for (name, result) in &results {
        match result {
            Ok(()) => println!("ok      {name}"),
            Err(error) => println!("FAILED  {name}: {error:#}"),
        }
    }
    let failed = results.iter().filter(|(_, result)| result.is_err()).count();
    println!("{} passed, {failed} failed", results.len() - failed);
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Session<'_> {
    fn build(&mut self, profile: Profile) -> Result<()> {
        if self.built != Some(profile) {
            dist(profile)?;
            self.built = Some(profile);
        }
        Ok(())
    }
}

fn format(_: &mut Session) -> Result<()> {
    tools::ensure_component("fmt", "rustfmt")?;
    run(cargo().args(["fmt", "--all", "--check"]))
}

fn clippy(_: &mut Session) -> Result<()> {
    tools::ensure_component("clippy", "clippy")?;
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--locked"]).args(DENY_WARNINGS))
}

fn clippy_wasm(_: &mut Session) -> Result<()> {
    tools::ensure_component("clippy", "clippy")?;
    let mut cargo = WasmTools::ensure()?.command("cargo")?;
    cargo.args(["clippy", "--package", "web", "--package", "worker", "--target", WASM]);
    run(cargo.args(DENY_WARNINGS))
}

fn native(_: &mut Session) -> Result<()> {
    run(cargo().args(["test", "--workspace", "--locked", "--no-fail-fast"]))
}

fn js(_: &mut Session) -> Result<()> {
    tools::node()?;
    run(tools::node_program("npm")?.args(["run", "lint"]))
}

fn size(session: &mut Session) -> Result<()> {
    session.build(Profile::Release)?;
    let bytes = root().join("dist/index.html").metadata()?.len();
    ensure!(bytes <= MAX_PAGE_BYTES, "the page has {bytes} bytes; the limit is {MAX_PAGE_BYTES}");
    Ok(())
}

fn browser(session: &mut Session) -> Result<()> {
    let mut node = tools::node()?;
    session.build(session.browser_profile)?;
    node.args(["node_modules/@playwright/test/cli.js", "test"]);
    run(node.args(session.playwright_arguments))
}
