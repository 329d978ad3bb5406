//! Finds the build tools and installs the missing ones.
//!
//! What is installed already comes first, then micromamba if it is on `PATH`, then rustup and
//! `cargo install`.

use crate::process::{output, root, run_within};
use anyhow::{Context, Result};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// conda-forge has no wasm library for 1.95.
const CONDA_RUST: &str = "1.96.0";

/// A Rust that builds for wasm, with Trunk and wasm-bindgen.
pub(crate) struct WasmTools {
    search_path: OsString,
}

impl WasmTools {
    pub(crate) fn ensure() -> Result<Self> {
        let cache = cache_folder()?;
        let mut tools = Self::find(&cache)?;
        if !(tools.has_wasm_target() && tools.has("trunk")) && tools.has("micromamba") {
            tools.create_conda_environment(&cache.join("conda"))?;
            tools = Self::find(&cache)?;
        }
        if !tools.has_wasm_target() {
            eprintln!("Installing the {WASM} target in your Rust toolchain");
            tools
                .command("rustup")
                .and_then(|mut rustup| run_within(10, rustup.args(["target", "add", WASM])))
                .with_context(|| {
                    format!("Rust lacks the wasm target; `rustup target add {WASM}` installs it")
                })?;
        }
        if !tools.has("trunk") {
            cargo_install("trunk", TRUNK, "trunk", &cache)?;
        }
        let lock = std::fs::read_to_string(root().join("Cargo.lock"))?;
        let wanted =
            locked_version(&lock, "wasm-bindgen").context("no wasm-bindgen in Cargo.lock")?;
        let found = tools.ask("wasm-bindgen", &["--version"]).unwrap_or_default();
        if found.split(' ').nth(1) != Some(wanted) {
            cargo_install("wasm-bindgen-cli", wanted, "wasm-bindgen", &cache)?;
        }
        Ok(tools)
    }

    /// Builds in a target folder of its own, since the wasm compiler may not be the native one.
    pub(crate) fn command(&self, program: &str) -> Result<Command> {
        let path = which::which_in(program, Some(&self.search_path), root())
            .with_context(|| format!("`{program}` is not on PATH"))?;
        let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
        let mut command = Command::new(path);
        command.current_dir(root()).env("PATH", &self.search_path).env_remove("CARGO");
        command.env("CARGO_TARGET_DIR", root().join(target).join("wasm"));
        Ok(command)
    }

    pub(crate) fn has(&self, program: &str) -> bool {
        self.command(program).is_ok()
    }

    /// The conda environment's Rust is used only if the user's own cannot build for wasm.
    fn find(cache: &Path) -> Result<Self> {
        let ours = [cache.join("bin")];
        let users: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let conda = [cache.join("conda/bin"), cache.join("conda/Library/bin")];
        let searching = |folders: [&[PathBuf]; 3]| -> Result<Self> {
            Ok(Self { search_path: env::join_paths(folders.concat())? })
        };
        let tools = searching([&ours, &users, &conda])?;
        if tools.has_wasm_target() { Ok(tools) } else { searching([&ours, &conda, &users]) }
    }

    fn has_wasm_target(&self) -> bool {
        let library = self.ask("rustc", &["--print", "target-libdir", "--target", WASM]);
        library.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    fn ask(&self, program: &str, arguments: &[&str]) -> Option<String> {
        output(self.command(program).ok()?.args(arguments))
    }

    fn create_conda_environment(&self, folder: &Path) -> Result<()> {
        eprintln!("Installing Rust for wasm, Trunk and wasm-opt in {}", folder.display());
        let mut micromamba = self.command("micromamba")?;
        micromamba.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]);
        micromamba.arg(folder).args([
            &format!("rust={CONDA_RUST}"),
            &format!("rust-std-{WASM}={CONDA_RUST}"),
            &format!("trunk={TRUNK}"),
            "binaryen=121",
        ]);
        run_within(20, &mut micromamba)
    }
}

/// The user's own Cargo, at the top of the repository.
pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root());
    cargo
}

/// Makes sure that `cargo <subcommand>` works, by adding the rustup component that has it.
pub(crate) fn ensure_component(subcommand: &str, component: &str) -> Result<()> {
    if output(cargo().args([subcommand, "--version"])).is_some() {
        return Ok(());
    }
    eprintln!("Installing {component} in your Rust toolchain");
    run_within(10, Command::new("rustup").args(["component", "add", component])).with_context(
        || format!("{component} is missing; `rustup component add {component}` adds it"),
    )
}

/// Node.js in `web/`, with the packages of the lock file installed.
pub(crate) fn node() -> Result<Command> {
    let web = root().join("web");
    let modified = |file: &str| web.join(file).metadata().and_then(|meta| meta.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        eprintln!("Installing the Node.js packages in {}", web.join("node_modules").display());
        run_within(10, node_program("npm")?.args(["ci", "--no-audit", "--no-fund"]))?;
    }
    node_program("node")
}

pub(crate) fn node_program(name: &str) -> Result<Command> {
    let install = match env::consts::OS {
        "windows" => "winget install OpenJS.NodeJS.LTS",
        "macos" => "brew install node",
        _ => "sudo apt-get install nodejs npm",
    };
    let path = which::which(name).with_context(|| {
        format!("this needs `{name}` from Node.js 20 or later; `{install}` installs it")
    })?;
    let mut command = Command::new(path);
    command.current_dir(root().join("web"));
    Ok(command)
}

fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("BACKTRACK_LAB_TOOLS").map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("backtrack-lab")));
    Ok(std::path::absolute(folder.context("no cache folder; set BACKTRACK_LAB_TOOLS to one")?)?)
}

fn cargo_install(package: &str, version: &str, binary: &str, cache: &Path) -> Result<()> {
    eprintln!("Installing {binary} {version} in {} (a few minutes)", cache.join("bin").display());
    let mut cargo = cargo();
    // Unoptimised, these tools install in a third of the time and still run in seconds.
    cargo.args(["install", package, "--version", version, "--bin", binary]);
    run_within(30, cargo.args(["--locked", "--force", "--debug", "--root"]).arg(cache))
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|&line| line != name).nth(1)?.split('"').nth(1)
}

#[test]
fn the_locked_version_is_that_of_the_exact_package() {
    let lock =
        "name = \"a-b\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"a\"\r\nversion = \"0.2.1\"\r\n";
    assert_eq!(locked_version(lock, "a"), Some("0.2.1"));
    assert_eq!(locked_version(lock, "b"), None);
}
