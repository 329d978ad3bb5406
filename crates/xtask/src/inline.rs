//! Trunk's `post_build` hook: folds everything that Trunk staged into its `index.html`.

use crate::process::root;
use crate::{Profile, pack, tools};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, fs};

const LOADER_PLACE: &str = "<!-- cargo xtask inline: the packed parts and web/loader.js -->";
const NO_CONNECTIONS: &str = "connect-src 'none'";
/// Found only in the reload script that `trunk serve` adds.
const RELOAD_SCRIPT: &str = "__TRUNK_ADDRESS__";

pub(crate) fn staged_page() -> Result<()> {
    let staging = env::var_os("TRUNK_STAGING_DIR")
        .map(PathBuf::from)
        .context("`inline` is run by Trunk; `cargo xtask dist` builds the page")?;
    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let profile = if release { Profile::Release } else { Profile::Debug };

    let take = |name: &str| -> Result<Vec<u8>> {
        let file = staging.join(name);
        let bytes = fs::read(&file).with_context(|| format!("Trunk did not build {name}"))?;
        fs::remove_file(file)?;
        Ok(bytes)
    };
    let take_script = |name| minify(&String::from_utf8(take(name)?)?, "js");
    let styles = minify(&styles(&root().join("web/styles"))?, "css")?;
    let texts = [
        styles,
        take_script("web.js")?,
        take_script("worker.js")?,
        take_script("program_worker.js")?,
        take_script("file_worker.js")?,
    ];
    let page = [(texts.join("\0") + "\0").into_bytes(), take("web_bg.wasm")?].concat();
    let worker = take("worker_bg.wasm")?;
    let runner = take("program_worker_bg.wasm")?;
    let files = take("file_worker_bg.wasm")?;
    let unpacker =
        [(take_script("unpack.js")? + "\0").into_bytes(), take("unpack_bg.wasm")?].concat();
    let editor = esbuild(&root().join("web/editor.js"), &["--bundle", "--global-name=editor"])?;
    ensure!(
        !staging.join("snippets").exists(),
        "a crate uses a JavaScript snippet, which the one-file page cannot load"
    );

    let loader = minify(&read(&root().join("web/loader.js"))?, "js")?;
    // The page starts as soon as the loader has arrived, so all that a first move needs is before it.
    let scripts = [
        script("unpacker", &unpacker, &pack::pack_plainly(&unpacker)?),
        packed_script("page", &page, &[], profile)?,
        format!("<script>{loader}</script>"),
        packed_script("worker", &worker, &[], profile)?,
        // Both hold the solver and the reader.
        packed_script("runner", &runner, &worker, profile)?,
        packed_script("editor", editor.as_bytes(), &[], profile)?,
        packed_script("files", &files, &[], profile)?,
    ]
    .join("\n");

    let index = staging.join("index.html");
    let page = assemble(&read(&index)?, &scripts)?;
    println!("{:>12} {:>9} bytes", "index.html", page.len());
    Ok(fs::write(index, page)?)
}

fn packed_script(name: &str, bytes: &[u8], base: &[u8], profile: Profile) -> Result<String> {
    Ok(script(name, bytes, &pack::pack(bytes, base, profile)?))
}

fn script(name: &str, bytes: &[u8], text: &str) -> String {
    println!("{name:>12} {:>9} bytes, packed {:>9}", bytes.len(), text.len());
    format!("<script type=\"text/plain\" id=\"packed-{name}\">{text}</script>")
}

fn minify(source: &str, language: &str) -> Result<String> {
    let file = env::temp_dir().join(format!("backtrack-lab-{}.{language}", std::process::id()));
    fs::write(&file, source)?;
    let minified = esbuild(&file, &[]);
    fs::remove_file(file)?;
    minified
}

/// The loader has to start in a browser that is too old, so scripts stay ES2017.
fn esbuild(file: &Path, options: &[&str]) -> Result<String> {
    tools::node()?;
    let mut npx = tools::node_program("npx")?;
    let output = npx
        .args(["--no", "--", "esbuild", "--minify", "--target=es2017"])
        .args(options)
        .arg(file)
        .output()?;
    ensure!(output.status.success(), "esbuild: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn assemble(shell: &str, scripts: &str) -> Result<String> {
    ensure!(shell.contains(LOADER_PLACE), "index.html lacks the line {LOADER_PLACE}");
    let connections =
        if shell.contains(RELOAD_SCRIPT) { "connect-src ws:" } else { NO_CONNECTIONS };
    Ok(in_ascii(shell).replace(NO_CONNECTIONS, connections).replace(LOADER_PLACE, scripts))
}

/// One wider character makes a browser decode and hold the whole file as UTF-16.
fn in_ascii(html: &str) -> String {
    let escape = |c: char| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) };
    html.chars().map(escape).collect()
}

/// Every style sheet: `base.css` first, then by name, then the puzzles'.
fn styles(folder: &Path) -> Result<String> {
    let entries = fs::read_dir(folder).with_context(|| format!("no {}", folder.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    // A puzzle's own styles are in its folder.
    for puzzle in fs::read_dir(root().join("web/src/puzzles"))? {
        files.push(puzzle?.path().join("style.css"));
    }
    files.retain(|file| file.is_file());
    files.retain(|file| file.extension().is_some_and(|extension| extension == "css"));
    files.sort_by_key(|file| {
        (!file.ends_with("base.css"), file.ends_with("style.css"), file.clone())
    });
    files.iter().map(|file| Ok(read(file)? + "\n")).collect()
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

#[test]
fn only_a_served_page_may_open_a_socket() {
    let shell = include_str!("../../../index.html");
    assert!(assemble(shell, "").unwrap().contains(NO_CONNECTIONS));
    let served = assemble(&format!("{shell}{RELOAD_SCRIPT}"), "").unwrap();
    assert!(served.contains("connect-src ws:") && !served.contains(NO_CONNECTIONS));
}
