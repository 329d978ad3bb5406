//! The project's automation. Each command first installs the tools that it lacks.

mod checks;
mod inline;
mod pack;
mod process;
mod tools;

use anyhow::{Result, bail};
use process::{root, run};
use std::process::ExitCode;
use tools::WasmTools;

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [--release] [-- trunk arguments]
      Build, serve on http://127.0.0.1:8080, and rebuild on every change.
  dist [--debug]
      Build dist/index.html. --debug builds a larger, slower page in seconds.
  test [step...] [--debug] [-- Playwright arguments]
      Run the named steps, or all: format clippy clippy-wasm native js size browser.
      --debug runs the browser tests on the debug page.
  bench [section...]
      Build the page and measure it in Chromium.

Tools are installed in the user's cache folder, or in BACKTRACK_LAB_TOOLS if that is set.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Profile {
    Debug,
    Release,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match dispatch(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(code) => code,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: &[&str]) -> Result<ExitCode> {
    let mut halves = arguments.splitn(2, |&argument| argument == "--");
    match (halves.next().unwrap_or_default(), halves.next().unwrap_or_default()) {
        (["serve"], extra) => trunk("serve", Profile::Debug, extra)?,
        (["serve", "--release"], extra) => trunk("serve", Profile::Release, extra)?,
        (["dist"], []) => dist(Profile::Release)?,
        (["dist", "--debug"], []) => dist(Profile::Debug)?,
        (["test", steps @ ..], playwright) => return checks::test(steps, playwright),
        (["bench", sections @ ..], []) => {
            let mut node = tools::node()?;
            dist(Profile::Release)?;
            run(node.current_dir(root()).arg("web/bench/run.js").args(sections))?;
        }
        (["inline"], []) => inline::staged_page()?,
        ([] | ["help" | "--help" | "-h"], []) => println!("{USAGE}"),
        _ => bail!("`{}` is not a command.\n\n{USAGE}", arguments.join(" ")),
    }
    Ok(ExitCode::SUCCESS)
}

fn dist(profile: Profile) -> Result<()> {
    trunk("build", profile, &[])
}

fn trunk(action: &str, profile: Profile, extra: &[&str]) -> Result<()> {
    let tools = WasmTools::ensure()?;
    let mut trunk = tools.command("trunk")?;
    trunk.arg(action).args((profile == Profile::Release).then_some("--release"));
    // Without a wasm-opt of ours, Trunk has to stay online to download its own.
    if tools.has("wasm-opt") {
        run(tools.command("cargo")?.arg("fetch"))?;
        trunk.arg("--offline");
    }
    run(trunk.args(extra))
}
