//! The homework checker as a command, for graders.

mod args;
mod json;
mod readable;

use args::{Check, Command};
use clap::Parser;
use homework::{Checked, MAX_BYTES, Options, Status};
use messages::homework::{csv, table_head, table_row, unread_row};
use messages::phrases;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Command::Check(check) = Command::parse();
    match run(&check, &mut io::stdout().lock()) {
        Ok(Status::Right) => ExitCode::SUCCESS,
        Ok(Status::Wrong) => ExitCode::from(1),
        Ok(Status::Undecided) => ExitCode::from(2),
        Err(error) => {
            if error.kind() != io::ErrorKind::BrokenPipe {
                eprintln!("{}", cannot_write(check.locale(), &error));
            }
            ExitCode::from(2)
        }
    }
}

/// Checks every file, whatever becomes of the others, and gives the worst status.
fn run(check: &Check, out: &mut dyn Write) -> io::Result<Status> {
    let (options, locale) = (check.options(), check.locale());
    let mut worst = Status::Right;
    let mut table = vec![table_head(locale)];
    for (index, path) in check.files.iter().enumerate() {
        let name = path.to_string_lossy();
        let outcome = check_file(path, &options).map_err(|error| cannot_read(locale, &error));
        worst = worst
            .max(outcome.as_ref().map_or(Status::Undecided, |checked| checked.report().status()));
        if check.json {
            writeln!(out, "{}", json::line(locale, &name, &outcome))?;
        } else if check.csv {
            table.push(match outcome {
                Ok(checked) => table_row(locale, &name, checked.report()),
                Err(why) => unread_row(locale, &name, why),
            });
        } else {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}", readable::report(locale, &name, &outcome))?;
        }
    }
    if check.csv {
        out.write_all(csv(&table).as_bytes())?;
    }
    out.flush()?;
    Ok(worst)
}

fn check_file(path: &Path, options: &Options) -> io::Result<Checked> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Ok(Checked::refused(homework::Obstacle::TooLong));
    }
    Ok(homework::check(&homework::decode(&bytes), options))
}

phrases! {
    cannot_read(error): "The file cannot be read: {error}. Check its name and permissions.", "无法读取文件：{error}。请检查文件名和权限。";
    cannot_write(error): "The result cannot be written: {error}.", "无法输出结果：{error}。";
}
