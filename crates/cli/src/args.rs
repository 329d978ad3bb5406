//! The command line.

use clap::{Args, Parser, ValueEnum};
use homework::{FirstGrid, MAX_SIDE, Options, Puzzle, Shape, Task, Wanted};
use messages::{Lang, Locale};
use program::Language;
use solver::{Size, Square};
use std::path::PathBuf;

#[derive(Parser)]
#[command(name = "backtrack-lab", version, about)]
pub(crate) enum Command {
    /// Check what a program printed
    #[command(
        after_help = "Exit status: 0 nothing wrong, 1 something wrong, 2 unreadable or needs an answer."
    )]
    Check(Check),
    /// Run a C, C++, Java or Python program, and check what it prints
    #[command(
        after_help = "Exit status: 0 nothing wrong, 1 something wrong, 2 cannot be run or judged."
    )]
    Run {
        #[command(flatten)]
        running: Running,
        #[command(flatten)]
        check: Check,
    },
    /// Mark the hand-ins of an assignment
    #[command(
        after_help = "Exit status: 0 everything is marked, 2 something is unreadable or needs a look."
    )]
    Mark(Marking),
}

#[derive(Args)]
pub(crate) struct Marking {
    /// The HTML file that Share exported
    pub(crate) assignment: PathBuf,
    /// Codes, spreadsheets, sources, output, .docx reports, and zips or folders of them; `-` is standard input
    #[arg(required = true, value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,
    /// The class's numbers and names, as text, CSV or a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub(crate) roster: Option<PathBuf>,
    /// Print one line of JSON for each row of the table
    #[arg(long)]
    pub(crate) json: bool,
    /// Print the table for Excel
    #[arg(long, conflicts_with = "json")]
    pub(crate) csv: bool,
    /// Save the table as a spreadsheet
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "csv", "output"])]
    pub(crate) xlsx: Option<PathBuf>,
    /// Write to this file, in UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// [default: from LC_ALL, LC_MESSAGES or LANG]
    #[arg(long)]
    lang: Option<LangName>,
}

#[derive(Args)]
pub(crate) struct Running {
    /// [default: from the file's name, or else from its text]
    #[arg(long, value_parser = Language::ALL.map(Language::id))]
    language: Option<String>,
    /// What the program reads
    #[arg(long, value_name = "FILE")]
    pub(crate) input: Option<PathBuf>,
}

impl Running {
    pub(crate) fn language(&self) -> Option<Language> {
        Language::of_id(self.language.as_deref()?)
    }
}

#[derive(Args)]
pub(crate) struct Check {
    /// Files in UTF-8, UTF-16 or GBK, or folders of them; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// Detected unless given
    #[arg(long)]
    puzzle: Option<PuzzleName>,
    /// Detected unless given; also the n for a bare LeetCode class, which is 8 otherwise
    #[arg(long, value_name = "N|RxC", value_parser = size)]
    size: Option<Size>,
    /// Print one line of JSON for each file
    #[arg(long)]
    pub(crate) json: bool,
    /// Print a table for Excel, one row for each file
    #[arg(long, conflicts_with = "json")]
    pub(crate) csv: bool,
    /// Write to this file, in UTF-8, and not to standard output
    #[arg(long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// [default: from LC_ALL, LC_MESSAGES or LANG]
    #[arg(long)]
    lang: Option<LangName>,

    /// What was asked for: one, first:K, all, unique (up to symmetry) or count
    #[arg(long, value_parser = wanted, help_heading = TASK)]
    task: Option<Wanted>,
    /// A queen that every solution must have; may be repeated
    #[arg(long, value_name = SQUARE, value_parser = square, help_heading = TASK)]
    fixed: Vec<Square>,
    /// A square where no queen may stand; may be repeated
    #[arg(long, value_name = SQUARE, value_parser = square, help_heading = TASK)]
    blocked: Vec<Square>,
    /// The knight's first square
    #[arg(long, value_name = SQUARE, value_parser = square, help_heading = TASK)]
    start: Option<Square>,
    /// The tour must end one move from its start
    #[arg(long, help_heading = TASK)]
    closed: bool,

    /// How the answers are written
    #[arg(long, help_heading = READING)]
    shape: Option<ShapeName>,
    /// The number that the text counts from
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1), help_heading = READING)]
    base: Option<u8>,
    /// What a list's index, or a pair's first number, stands for
    #[arg(long, help_heading = READING)]
    index: Option<Axis>,
    /// The character that is a queen
    #[arg(long, value_name = "CHAR", help_heading = READING)]
    queen: Option<char>,
    /// Whether each line starts with a serial number
    #[arg(long, help_heading = READING)]
    serials: Option<bool>,
    /// Whether a line that counts 1 2 3 ... is a heading
    #[arg(long, help_heading = READING)]
    ruler: Option<bool>,
    /// What the marks of the first grid are
    #[arg(long, help_heading = READING)]
    first_grid: Option<Marks>,
    /// For a text of bare counts, the n of each
    #[arg(long, value_name = "N,N,...", value_delimiter = ',', value_parser = side, help_heading = READING)]
    count_sizes: Vec<u16>,
    /// Count an answer that is printed twice as two
    #[arg(long, help_heading = READING)]
    count_each: bool,
    /// Take no number for a stated total
    #[arg(long, help_heading = READING)]
    no_claim: bool,
}

const TASK: &str = "The task (squares count from 0)";
const READING: &str = "Reading (detected unless given)";
const SQUARE: &str = "ROW,COL";

#[derive(Clone, Copy, ValueEnum)]
enum PuzzleName {
    Queens,
    Knight,
}

#[derive(Clone, Copy, ValueEnum)]
enum LangName {
    En,
    Zh,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Axis {
    Row,
    Column,
}

#[derive(Clone, Copy, ValueEnum)]
enum Marks {
    Answer,
    Fixed,
    Blocked,
}

/// The names of the shapes, on the command line and in JSON.
const SHAPES: [(&str, Shape); 8] = [
    ("lists", Shape::Lists),
    ("pairs", Shape::Pairs),
    ("algebraic", Shape::Algebraic),
    ("grids", Shape::Grids),
    ("step-grids", Shape::StepGrids),
    ("square-ids", Shape::SquareIds),
    ("counts", Shape::Counts),
    ("log", Shape::Log),
];

#[derive(Clone, Copy)]
struct ShapeName(usize);

impl ValueEnum for ShapeName {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(SHAPES[self.0].0.into())
    }
}

pub(crate) fn shape_name(shape: Shape) -> Option<&'static str> {
    SHAPES.iter().find(|(_, known)| *known == shape).map(|(name, _)| *name)
}

impl Check {
    pub(crate) fn options(&self) -> Options {
        Options {
            puzzle: self.puzzle.map(|name| match name {
                PuzzleName::Queens => Puzzle::Queens,
                PuzzleName::Knight => Puzzle::Knight,
            }),
            size: self.size,
            shape: self.shape.map(|ShapeName(index)| SHAPES[index].1),
            one_based: self.base.map(|base| base == 1),
            column_first: self.index.map(|axis| axis == Axis::Column),
            queen: self.queen,
            serials: self.serials,
            ruler: self.ruler,
            first_grid: self.first_grid.map(|marks| match marks {
                Marks::Answer => FirstGrid::Answer,
                Marks::Fixed => FirstGrid::Fixed,
                Marks::Blocked => FirstGrid::Blocked,
            }),
            count_each: self.count_each,
            ignore_claim: self.no_claim,
            count_sizes: self.count_sizes.clone(),
            task: Task {
                wanted: self.task.unwrap_or_default(),
                fixed: self.fixed.clone(),
                blocked: self.blocked.clone(),
                start: self.start,
                closed: self.closed,
            },
            ..Options::default()
        }
    }

    pub(crate) fn locale(&self) -> Locale {
        locale(self.lang)
    }
}

impl Marking {
    pub(crate) fn locale(&self) -> Locale {
        locale(self.lang)
    }
}

fn locale(named: Option<LangName>) -> Locale {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    let lang = match named {
        Some(LangName::Zh) => Lang::Zh,
        None if locale.is_some_and(|locale| locale.starts_with("zh")) => Lang::Zh,
        _ => Lang::En,
    };
    Locale { lang, one_based: false }
}

fn side(text: &str) -> Result<u16, String> {
    let side = text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    side.ok_or_else(|| format!("a side must be a whole number from 1 to {MAX_SIDE}"))
}

fn size(text: &str) -> Result<Size, String> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    Ok(Size::new(side(rows)?, side(cols)?))
}

fn square(text: &str) -> Result<Square, &'static str> {
    let parse = |(row, col): (&str, &str)| {
        Some(Square::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    text.split_once(',').and_then(parse).ok_or("write a square as ROW,COL, counting from 0")
}

fn wanted(text: &str) -> Result<Wanted, &'static str> {
    solver::keys::Value::parse(text).ok_or("use one, first:K, all, unique or count")
}
