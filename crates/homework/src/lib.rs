//! Reads what a student's program printed, judges it, and names the likely bug.
//!
//! `scan` sorts lines into rows, `read` decides what the rows mean, `judge` gives the verdict and
//! `cause` explains it. There is no I/O and no prose here.
//!
//! ```
//! let checked = homework::check("1 5 8 6 3 7 2 4\nTotal: 92", &homework::Options::default());
//! assert_eq!(checked.report().status(), homework::Status::Right);
//! assert_eq!(checked.report().claimed, Some(92));
//! ```

mod boards;
mod bug;
mod cause;
mod judge;
mod log;
mod options;
mod read;
mod replay;
mod report;
mod scan;
mod table;
mod totals;

pub use bug::{Bug, Cause, Evidence};
pub use options::{FirstGrid, Options, Puzzle, Shape, Task, Wanted};
pub use replay::Replay;
pub use report::{
    Drawing, Excerpt, Fault, Finding, Judged, Mark, Obstacle, Question, Reading, Report, Slip,
    Status, Total,
};
pub use scan::clean::is_binary;

use judge::{Referee, Verdict};

/// The largest file, and the most characters, that are checked.
pub const MAX_BYTES: usize = 32 << 20;
/// The longest side of a board that is checked.
pub const MAX_SIDE: u16 = 1000;

const UNREAD_SHOWN: usize = 20;
const EXCERPT_CHARS: usize = 100;

pub fn check(text: &str, options: &Options) -> Checked {
    check_with_pulse(text, options, &|| {})
}

/// Called often during a long check, so that a worker can show that it is alive.
pub type Pulse<'a> = &'a dyn Fn();

pub fn check_with_pulse(text: &str, options: &Options, pulse: Pulse) -> Checked {
    let is_oblong = options.size.is_some_and(|size| size.rows != size.cols);
    let implied = is_oblong.then_some(Puzzle::Knight);
    let options = &Options { puzzle: options.puzzle.or(implied), ..options.clone() };
    let sides = options.size.iter().flat_map(|size| [size.rows, size.cols]);
    let sides = sides.chain(options.count_sizes.iter().copied());
    let refusal = match () {
        // Chinese grows by half when GBK is decoded, so characters are counted and not bytes.
        _ if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES => Some(Obstacle::TooLong),
        _ if text.trim_ascii().is_empty() => Some(Obstacle::Empty),
        _ if is_binary(text) => Some(Obstacle::Binary),
        _ if { sides }.any(|side| side == 0 || side > MAX_SIDE) => Some(Obstacle::TooLarge),
        _ if is_oblong && options.puzzle == Some(Puzzle::Queens) => Some(Obstacle::NotSquare),
        _ => None,
    };
    if let Some(obstacle) = refusal {
        return Checked::refused(obstacle);
    }
    let (sheet, mut candidate) = read::read(text, options, pulse);
    pulse();
    if log::is_log(&sheet, options) {
        let mut checked = log::judge(&sheet, options);
        checked.quote_unread(text, &[sheet.unread, sheet.half_moves].concat());
        return checked;
    }
    let unread = std::mem::take(&mut candidate.unread);
    let mut checked = judge::judge(&sheet, candidate, options);
    checked.quote_unread(text, &unread);
    // Lines that were not understood may be the very boards that seem to be lacking.
    checked.report.findings.retain(|finding| unread.is_empty() || *finding != Finding::NoBoards);
    checked
}

/// A report, and the boards behind it.
#[derive(Default)]
pub struct Checked {
    report: Report,
    boards: boards::Boards,
    verdicts: Vec<Verdict>,
    seen: judge::Seen,
    /// The student's task, with any squares that the text itself gives.
    task: Task,
    log: log::Log,
}

/// Which of the boards to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Filter {
    #[default]
    All,
    /// Wrong or repeated.
    Faulty,
}

impl Checked {
    pub fn refused(obstacle: Obstacle) -> Self {
        Self { report: Report::refused(obstacle), ..Self::default() }
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// At most `count` boards, after the first `skip` that pass the filter.
    pub fn boards(&self, filter: Filter, skip: usize, count: usize) -> Vec<Judged> {
        let mut referee = Referee::new(self.report.reading.puzzle);
        let verdicts = self.verdicts.iter().enumerate();
        let chosen =
            verdicts.filter(|(_, verdict)| filter == Filter::All || **verdict != Verdict::Right);
        let judged = chosen.skip(skip).take(count).map(|(index, verdict)| {
            let board = self.boards.get(index);
            Judged {
                number: index as u32 + 1,
                line: board.line,
                drawing: board.drawing(),
                fault: referee.fault_in_task(board, &self.task),
                repeats: match *verdict {
                    Verdict::Repeat(first) => Some(self.boards.get(first as usize).line),
                    _ => None,
                },
            }
        });
        judged.collect()
    }

    fn quote_unread(&mut self, text: &str, unread: &[u32]) {
        let mut numbers: Vec<u64> = unread.iter().map(|&line| line.into()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        self.report.unread_count = numbers.len() as u32;
        let mut lines = scan::clean::lines(text).zip(1..);
        for &number in numbers.iter().take(UNREAD_SHOWN) {
            if let Some((text, line)) = lines.find(|&(_, line)| u64::from(line) == number) {
                let printable = text.chars().map(|c| if c.is_control() { ' ' } else { c });
                self.report
                    .unread
                    .push(Excerpt { line, text: printable.take(EXCERPT_CHARS).collect() });
            }
        }
    }
}

/// The label of a file's encoding, as `TextDecoder` and `encoding_rs` know it.
///
/// Without a byte order mark, UTF-16 shows by its zero bytes, and what is not UTF-8 is taken for
/// GB18030, which includes GBK.
pub fn encoding_of(bytes: &[u8]) -> &'static str {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros =
        |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let is_wide = |high: usize| zeros(high) * 24 > head.len() && zeros(high) > 4 * zeros(1 - high);
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if is_wide(1) => "utf-16le",
        _ if is_wide(0) => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "gb18030",
    }
}
