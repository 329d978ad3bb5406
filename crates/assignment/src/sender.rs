//! Whom a file's path names.

use crate::roster::{is_number, part_scripts, without_class};
use crate::student::is_chinese;
use crate::{Student, Submission};
use solver::puzzle_api::slots::typed::narrow;
use std::collections::{HashMap, HashSet};

/// Shorter numbers are those of classes and weeks, and longer ones are times.
const DIGITS: std::ops::RangeInclusive<usize> = 5..=13;
/// Moodle names a folder `NAME_ID_assignsubmission_file`, with an id of its own.
const MOODLE: &str = "_assignsubmission_";
const CHINESE_FILLERS: [&str; 16] = [
    "实验",
    "报告",
    "作业",
    "源代码",
    "源码",
    "代码",
    "程序",
    "输出",
    "结果",
    "回溯法",
    "回溯",
    "八皇后",
    "皇后",
    "附件",
    "提交",
    "截图",
];
const FILLERS: [&str; 14] = [
    "homework",
    "hw",
    "lab",
    "report",
    "main",
    "output",
    "out",
    "code",
    "late",
    "final",
    "queen",
    "queens",
    "knight",
    "assignment",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sender {
    /// On the roster, or the author of a hand-in.
    Known(Student),
    /// A platform says so.
    Stated(Student),
    /// By the look of a name.
    Guessed(Student),
    Nobody,
}

impl Sender {
    pub(crate) fn student(&self) -> Option<&Student> {
        match self {
            Self::Known(student) | Self::Stated(student) | Self::Guessed(student) => Some(student),
            Self::Nobody => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Senders<'a> {
    by_number: HashMap<String, Student>,
    /// `None` for a name that two students share.
    by_name: HashMap<String, Option<Student>>,
    /// The paths directly inside each folder or archive.
    children: HashMap<&'a str, HashSet<&'a str>>,
    /// Those that hold several students' work, whatever number their own name has.
    collections: HashSet<&'a str>,
}

impl<'a> Senders<'a> {
    /// Of two spellings of one student, the first is kept.
    pub(crate) fn new(known: &[&Student], submissions: &'a [Submission]) -> Self {
        let mut senders = Self::default();
        for &student in known {
            if !student.key().is_empty() {
                senders.by_number.entry(student.key()).or_insert_with(|| student.clone());
            }
            if !student.name_key().is_empty() {
                let namesake = senders
                    .by_name
                    .entry(student.name_key())
                    .or_insert_with(|| Some(student.clone()));
                namesake.take_if(|first| !first.key().is_empty() && first.key() != student.key());
            }
        }
        for submission in submissions {
            let paths: Vec<&str> = prefixes(&submission.path).collect();
            for pair in paths.windows(2) {
                senders.children.entry(pair[0]).or_default().insert(pair[1]);
            }
        }
        for (&folder, children) in &senders.children {
            let numbers: HashSet<String> = children
                .iter()
                .map(|child| senders.named_by(child))
                .filter_map(|sender| Some(sender.student()?.clone()))
                .map(|student| student.key() + &student.name_key())
                .collect();
            // `20241012` may be a day's hand-ins, and two students' work must never share a row.
            let may_be_a_day = matches!(senders.named_by(folder), Sender::Guessed(student) if student.name.is_empty() && is_date(&student.number));
            let named =
                children.iter().filter(|child| words_of(child).iter().any(|word| is_name(word)));
            if (numbers.len() >= 2 && 2 * numbers.len() > children.len())
                || (may_be_a_day && named.count() >= 2)
            {
                senders.collections.insert(folder);
            }
        }
        senders
    }

    /// The sender, and the folder or file that is theirs alone.
    pub(crate) fn of(&self, submission: &'a Submission) -> (Sender, &'a str) {
        let path = submission.path.as_str();
        if let Some((_, student)) = &submission.row {
            let sender = match self.look_up(student) {
                Some(known) => Sender::Known(known.clone()),
                None if *student == Student::default() => Sender::Nobody,
                None => Sender::Stated(student.clone()),
            };
            return (sender, "");
        }
        // What stands above a collection is about the class too.
        let paths: Vec<&str> = prefixes(path).collect();
        let first_own = paths
            .iter()
            .rposition(|prefix| self.collections.contains(prefix))
            .map_or(0, |at| at + 1);
        let named: Vec<(Sender, &str)> =
            paths[first_own..].iter().map(|&prefix| (self.named_by(prefix), prefix)).collect();
        let known = named.iter().find(|(sender, _)| matches!(sender, Sender::Known(_)));
        if let Some(found) = known.or(named.iter().find(|(sender, _)| *sender != Sender::Nobody)) {
            return found.clone();
        }
        let forks =
            |folder: &&str| self.children.get(folder).is_some_and(|children| children.len() > 1);
        let own = paths.iter().position(forks).map_or(path, |at| paths[(at + 1).max(first_own)]);
        (Sender::Nobody, own)
    }

    /// A name is enough only where no number speaks against it.
    pub(crate) fn look_up(&self, student: &Student) -> Option<&Student> {
        let by_name = self.by_name.get(&student.name_key()).and_then(Option::as_ref);
        self.by_number
            .get(&student.key())
            .or(by_name.filter(|known| student.number.is_empty() || known.number.is_empty()))
    }

    fn named_by(&self, path: &str) -> Sender {
        let words = words_of(path);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let names: Vec<&str> = words.iter().copied().filter(|word| is_name(word)).collect();
        let joined = names.join(" ");
        let spellings = || [joined.as_str()].into_iter().chain(names.iter().copied());
        // `zhangsan2021001` has its number at the end of a word.
        let numbers = words.iter().flat_map(|&word| [word, word.trim_matches(char::is_alphabetic)]);
        let numbers: Vec<&str> = numbers.filter(|word| is_number(word, 3)).collect();
        if let Some(known) =
            numbers.iter().find_map(|number| self.by_number.get(&Student::new(number, "").key()))
        {
            // With one student's number and another's name, either may be the slip.
            let is_own = |name| known.has_name_of(&Student::new("", name));
            let is_listed = |name| self.by_name.contains_key(&Student::new("", name).name_key());
            let is_disputed = spellings().any(is_listed) && !spellings().any(is_own);
            return if is_disputed { Sender::Nobody } else { Sender::Known(known.clone()) };
        }
        let has_digits =
            |word: &&str| DIGITS.contains(&word.bytes().filter(u8::is_ascii_digit).count());
        let number = numbers.iter().copied().find(has_digits).unwrap_or_default();
        if let Some(known) = spellings().find_map(|name| self.look_up(&Student::new(number, name)))
        {
            return Sender::Known(known.clone());
        }
        let is_chinese_name =
            |word: &&str| (2..=4).contains(&word.chars().count()) && word.chars().all(is_chinese);
        let student =
            Student::new(number, names.iter().copied().find(is_chinese_name).unwrap_or(&joined));
        if file_name(path).contains(MOODLE) {
            Sender::Stated(student)
        } else if !number.is_empty() && !is_picture(path) {
            Sender::Guessed(student)
        } else {
            Sender::Nobody
        }
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

/// Of the last part of a path, without its ending and the words that every student uses.
fn words_of(path: &str) -> Vec<String> {
    let whole = file_name(path);
    let moodle = whole.split_once(MOODLE).and_then(|(before, _)| before.rsplit_once('_'));
    let stem = whole
        .rsplit_once('.')
        .filter(|(_, ending)| ending.len() <= 4)
        .map_or(whole, |(stem, _)| stem);
    let mut text = without_class(&narrow(moodle.map_or(stem, |(name, _)| name)));
    for filler in CHINESE_FILLERS {
        text = text.replace(filler, "_");
    }
    let text = part_scripts(&text);
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_name(word: &str) -> bool {
    word.chars().all(char::is_alphabetic) && !FILLERS.contains(&word.to_ascii_lowercase().as_str())
}

fn is_date(number: &str) -> bool {
    let Ok(date) = number.parse::<u32>() else { return false };
    (2000..2100).contains(&(date / 10_000))
        && (1..=12).contains(&(date / 100 % 100))
        && (1..=31).contains(&(date % 100))
}

/// A camera numbers its files.
fn is_picture(name: &str) -> bool {
    [".png", ".jpg", ".jpeg"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending))
}

/// `a`, `a/b` and `a/b/c`.
fn prefixes(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(at, _)| &path[..at]).chain([path])
}
