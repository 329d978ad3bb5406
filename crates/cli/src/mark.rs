//! `backtrack-lab mark`: the page's marks table, from files.

use crate::args::Marking;
use crate::{cannot_read, files, marks_report};
use assignment::{
    Assignment, Class, Content, Corrections, Gradebook, Marks, Roster, Standing, Submission,
    Trouble, limits,
};
use homework::Status;
use messages::{Locale, marks as say, phrases};
use solver::keys::Reader;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(crate) fn mark(args: &Marking) -> io::Result<Status> {
    let locale = args.locale();
    let (assignment, roster) = match read_assignment(locale, &args.assignment)
        .and_then(|assignment| Ok((assignment, read_roster(locale, args.roster.as_deref())?)))
    {
        Ok(both) => both,
        Err(why) => {
            eprintln!("{why}");
            return Ok(Status::Undecided);
        }
    };
    let output = args.xlsx.as_deref().or(args.output.as_deref());
    if let Some(path) = output.filter(|&path| is_input(path, args)) {
        eprintln!("{}: {}", path.display(), would_overwrite(locale));
        return Ok(Status::Undecided);
    }
    let mut paths = files::named(&args.paths, output);
    paths.retain(|path| {
        !is_same_file(path, &args.assignment)
            && !args.roster.iter().any(|roster| is_same_file(path, roster))
    });
    let submissions: Vec<Submission> =
        paths.iter().flat_map(|path| read_submissions(path, &args.paths)).collect();

    let (corrections, mut marks) = (Corrections::new(), Marks::new());
    let class = Class::gather(&assignment, &submissions, &roster, &corrections);
    for wants_diagnosis in [false, true] {
        let book = Gradebook {
            assignment: &assignment,
            class: &class,
            marks: &marks,
            corrections: &corrections,
        };
        for paper in if wants_diagnosis { book.undiagnosed() } else { book.unmarked() } {
            let mark = marking::mark(
                &assignment.items[paper.question].question,
                &paper,
                wants_diagnosis,
                &mut || {},
            );
            marks.insert(paper, mark.into());
        }
    }
    let book = Gradebook {
        assignment: &assignment,
        class: &class,
        marks: &marks,
        corrections: &corrections,
    };
    let report = if args.xlsx.is_some() {
        paperwork::xlsx(&say::sheets(locale, book, &submissions)).map_err(io::Error::other)?
    } else if args.csv {
        say::csv(&say::sheets(locale, book, &submissions)[0]).into_bytes()
    } else if args.json {
        marks_report::json(locale, book, &submissions).into_bytes()
    } else {
        marks_report::readable(locale, book, &submissions).into_bytes()
    };
    match output {
        Some(path) => std::fs::write(path, report)?,
        None => io::stdout().write_all(&report)?,
    }
    let is_settled = class.rows.iter().all(|row| match row.standing {
        Standing::Counted => !book.needs_a_look(row),
        Standing::Superseded | Standing::Missing => true,
        _ => false,
    });
    Ok(if is_settled { Status::Right } else { Status::Undecided })
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// `--xlsx export.xlsx` is easily taken for the way to read a spreadsheet.
fn is_input(output: &Path, args: &Marking) -> bool {
    let mut inputs = args.paths.iter().chain(&args.roster).chain([&args.assignment]);
    let holds_hand_ins = || {
        read_submissions(output, &[])
            .iter()
            .any(|found| matches!(found.content, Content::HandIn(_)))
    };
    inputs.any(|input| is_same_file(input, output)) || (output.is_file() && holds_hand_ins())
}

fn read(locale: Locale, path: &Path) -> Result<Vec<u8>, String> {
    files::read(path, limits::FILE_BYTES)
        .map_err(|error| format!("{}: {}", path.display(), cannot_read(locale, &error)))
}

fn read_assignment(locale: Locale, path: &Path) -> Result<Assignment, String> {
    let bytes = read(locale, path)?;
    let text = homework::decode(&bytes);
    let mut reader = Reader::new(assignment::exported_keys(&text).unwrap_or_default());
    Assignment::read(&mut reader).ok_or_else(|| {
        let why =
            if reader.bad.is_empty() { no_assignment(locale) } else { bad_assignment(locale) };
        format!("{}: {why}", path.display())
    })
}

fn read_roster(locale: Locale, path: Option<&Path>) -> Result<Roster, String> {
    let Some(path) = path else { return Ok(Roster::default()) };
    let about = |why: &str| format!("{}: {why}", path.display());
    let text = paperwork::roster_text(&read(locale, path)?)
        .map_err(|why| about(&say::trouble(locale, why)))?;
    let roster = Roster::read(&text);
    for line in &roster.unread {
        eprintln!("{}", about(&unread_line(locale, line)));
    }
    if roster.students.is_empty() { Err(about(no_students(locale))) } else { Ok(roster) }
}

/// A file is named from the argument that led to it, as a dropped one is. The folders above say nothing of its student.
fn read_submissions(path: &Path, arguments: &[PathBuf]) -> Vec<Submission> {
    let argument =
        arguments.iter().find(|argument| path.starts_with(argument)).map_or(path, PathBuf::as_path);
    let above = if argument.is_absolute() { argument.parent() } else { None };
    let own = above.and_then(|above| path.strip_prefix(above).ok()).unwrap_or(path);
    let name = own.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
    let trouble = match files::read(path, limits::FILE_BYTES) {
        Ok(bytes) => return paperwork::read(&name, &bytes, &mut || {}),
        Err(_) if path.is_dir() && path.read_dir().is_ok() => Trouble::Empty,
        Err(_) => Trouble::NotOpened,
    };
    vec![Submission { path: name, row: None, content: Content::Trouble(trouble) }]
}

phrases! {
    no_assignment: "This file holds no assignment. Name the HTML file that Share exported first.", "这个文件里没有作业。第一个参数应是“分享”导出的 HTML 文件。";
    bad_assignment: "The assignment in this file is damaged, or is from a newer Backtrack Lab.", "文件里的作业已损坏，或来自更新版本的回溯实验室。";
    would_overwrite: "The marks would be written over this input. Choose another name for them.", "成绩会覆盖这个输入文件，请换一个文件名。";
    no_students: "No student was found in the roster. Give each a line, with number and name.", "名单里没有找到学生。请每行写一名学生的学号和姓名。";
    unread_line(line): "Line {line} has no number, or repeats one, and is left out.", "第 {line} 行没有学号，或学号重复，已略过。";
}
