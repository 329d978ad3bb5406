//! The project's automation.

mod checks;
mod imports;
mod inline;
mod pack;
mod process;
mod tools;

use anyhow::Result;
use clap::Parser;
use process::{root, run};
use std::process::ExitCode;
use tools::WasmTools;

/// Each command first installs the tools that it lacks: in the user's cache folder, or in
/// BACKTRACK_LAB_TOOLS if that is set.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build, serve on http://127.0.0.1:8080, and rebuild on every change
    Serve {
        #[arg(long)]
        release: bool,
        #[arg(last = true)]
        trunk_arguments: Vec<String>,
    },
    /// Build dist/index.html
    Dist {
        /// Build a larger, slower page in seconds
        #[arg(long)]
        debug: bool,
    },
    /// Run the named steps, or all of them
    Test {
        #[arg(value_parser = checks::step_names())]
        steps: Vec<String>,
        /// Run the browser tests on the debug page
        #[arg(long)]
        debug: bool,
        #[arg(last = true)]
        playwright_arguments: Vec<String>,
    },
    /// Build the page, and measure the named sections or all of them in Chromium
    Bench { sections: Vec<String> },
    /// Trunk's hook
    #[command(hide = true)]
    Inline,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Profile {
    Debug,
    Release,
}

fn main() -> ExitCode {
    match dispatch(Command::parse()) {
        Ok(code) => code,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: Command) -> Result<ExitCode> {
    let profile = |is_debug| if is_debug { Profile::Debug } else { Profile::Release };
    match command {
        Command::Serve { release, trunk_arguments } => {
            trunk("serve", profile(!release), &trunk_arguments)?
        }
        Command::Dist { debug } => dist(profile(debug))?,
        Command::Test { steps, debug, playwright_arguments } => {
            return Ok(checks::test(&steps, profile(debug), &playwright_arguments));
        }
        Command::Bench { sections } => {
            let mut node = tools::node()?;
            if sections.is_empty() {
                // The searches that are too slow for `test`.
                run(tools::cargo().args([
                    "test",
                    "--release",
                    "--package",
                    "solver",
                    "--",
                    "--ignored",
                ]))?;
            }
            dist(Profile::Release)?;
            run(node.current_dir(root()).arg("web/bench/run.js").args(sections))?;
        }
        Command::Inline => inline::staged_page()?,
    }
    Ok(ExitCode::SUCCESS)
}

fn dist(profile: Profile) -> Result<()> {
    trunk("build", profile, &[])
}

fn trunk(action: &str, profile: Profile, extra: &[String]) -> Result<()> {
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
