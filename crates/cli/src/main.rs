//! The homework checker as a command, for graders.

mod args;
mod files;
mod json;
mod mark;
mod marks_report;
mod readable;
mod running;

use args::{Check, Command, Running};
use clap::Parser;
use homework::{Checked, MAX_BYTES, Obstacle, Status};
use messages::homework::{csv, table_head, table_row, unread_row};
use messages::phrases;
use messages::program::verdict;
use program::{Language, Launch};
use running::Ran;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The parsers go as deep as a source is nested, and some systems give the main thread little room.
const STACK_BYTES: usize = 32 << 20;

fn main() -> ExitCode {
    let command = Command::parse_from(wild::args_os());
    let locale = match &command {
        Command::Check(check) | Command::Run { check, .. } => check.locale(),
        Command::Mark(marking) => marking.locale(),
    };
    let work = move || match &command {
        Command::Check(check) => check_files(check, None),
        Command::Run { check, running } => check_files(check, Some(running)),
        Command::Mark(marking) => mark::mark(marking),
    };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    match thread.and_then(|thread| thread.join().unwrap_or(Ok(Status::Undecided))) {
        Ok(Status::Right) => ExitCode::SUCCESS,
        Ok(Status::Wrong) => ExitCode::from(1),
        Ok(Status::Undecided) => ExitCode::from(2),
        Err(error) => {
            if error.kind() != io::ErrorKind::BrokenPipe {
                eprintln!("{}", cannot_write(locale, &error));
            }
            ExitCode::from(2)
        }
    }
}

fn check_files(check: &Check, running: Option<&Running>) -> io::Result<Status> {
    let files = files::named(&check.files, check.output.as_deref());
    let Some(path) = &check.output else {
        return judge_all(&files, check, running, &mut io::stdout().lock());
    };
    // The file is written last, so that a run that is stopped leaves an earlier one whole.
    let mut report = Vec::new();
    let status = judge_all(&files, check, running, &mut report)?;
    std::fs::write(path, report)?;
    Ok(status)
}

/// Judges every file, whatever becomes of the others, and gives the worst status.
fn judge_all(
    files: &[PathBuf],
    check: &Check,
    running: Option<&Running>,
    out: &mut dyn Write,
) -> io::Result<Status> {
    let locale = check.locale();
    let input = match running
        .and_then(|running| running.input.as_deref())
        .map(|path| (path, read_text(path)))
    {
        Some((path, Err(error))) => {
            eprintln!("{}: {}", path.display(), cannot_read(locale, &error));
            return Ok(Status::Undecided);
        }
        Some((_, Ok(text))) => text.unwrap_or_else(|| " ".repeat(program::limits::INPUT_BYTES + 1)),
        None => String::new(),
    };
    let mut worst = Status::Right;
    let mut table = vec![table_head(locale)];
    for (index, path) in files.iter().enumerate() {
        let name = path.to_string_lossy();
        let (ran, outcome) = match judge(path, check, running, &input) {
            Ok((ran, checked)) => (ran, Ok(checked)),
            Err(error) => (None, Err(cannot_read(locale, &error))),
        };
        let ran = ran.as_ref();
        let of_output =
            outcome.as_ref().map_or(Status::Undecided, |checked| checked.report().status());
        let status = ran.map_or(of_output, |ran| ran.verdict.status());
        let sentence = ran.and_then(|ran| verdict::sentence(locale, &ran.verdict));
        worst = worst.max(status);
        if check.json {
            let mut line = json::line(locale, &name, &outcome);
            if let Some(ran) = ran {
                ran.add_fields(locale, &mut line);
            }
            writeln!(out, "{line}")?;
        } else if check.csv {
            table.push(match (&outcome, ran) {
                (_, Some(ran)) => verdict::row(locale, &name, &ran.verdict),
                (Ok(checked), _) => table_row(locale, &name, checked.report()),
                (Err(why), _) => unread_row(locale, &name, why.clone()),
            });
        } else {
            let gap = if index > 0 { "\n" } else { "" };
            let report = sentence.map_or_else(
                || readable::report(locale, &name, &outcome),
                |sentence| readable::report(locale, &name, &Err(sentence)),
            );
            writeln!(out, "{gap}{report}")?;
            for remark in ran.iter().flat_map(|ran| ran.details(locale)) {
                writeln!(out, "  {remark}")?;
            }
        }
    }
    if check.csv {
        out.write_all(csv(&table).as_bytes())?;
    }
    out.flush()?;
    Ok(worst)
}

fn judge(
    path: &Path,
    check: &Check,
    running: Option<&Running>,
    input: &str,
) -> io::Result<(Option<Ran>, Checked)> {
    let options = check.options();
    let Some(text) = read_text(path)? else {
        return Ok((None, Checked::refused(Obstacle::TooLong)));
    };
    let Some(running) =
        running.filter(|_running| !homework::is_binary(&text) && !text.trim().is_empty())
    else {
        return Ok((None, homework::check(&text, &options)));
    };
    let named = running.language().or(Language::of_file_name(&path.to_string_lossy()));
    let mut launch = Launch::new(&text, named.unwrap_or_else(|| Language::detect(&text)), input);
    launch.size = options.size.map_or(launch.size, |size| size.rows);
    let (ran, checked) = running::run(&launch, &options);
    Ok((Some(ran), checked))
}

/// `None` if it is too long.
fn read_text(path: &Path) -> io::Result<Option<String>> {
    let bytes = files::read(path, MAX_BYTES as u64)?;
    Ok((bytes.len() <= MAX_BYTES).then(|| homework::decode(&bytes).into_owned()))
}

phrases! {
    cannot_read(error): "The file cannot be read: {error}. Check its name and permissions.", "无法读取文件：{error}。请检查文件名和权限。";
    cannot_write(error): "The result cannot be written: {error}.", "无法输出结果：{error}。";
}
