//! Names and numbers in a table: a pasted roster, or the rows of a platform's export.

use crate::Student;
use crate::student::is_chinese;
use solver::puzzle_api::slots::typed::narrow;

/// In lower case, with letters only. The surest come first.
const NUMBER_HEADINGS: [&str; 9] = [
    "学号",
    "学号工号",
    "学生学号",
    "studentnumber",
    "studentid",
    "idnumber",
    "sisuserid",
    "number",
    "id",
];
const NAME_HEADINGS: [&str; 6] = ["姓名", "学生姓名", "fullname", "studentname", "name", "student"];
const NAME_PARTS: [&str; 6] = ["firstname", "givenname", "lastname", "surname", "姓", "名"];
const TOTALS: [&str; 4] = ["合计", "总计", "总人数", "total"];
/// An export may have a title and notes above its headings.
const ROWS_ABOVE_HEADINGS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    pub students: Vec<Student>,
    /// The lines, from 1, that name nobody or repeat a number.
    pub unread: Vec<u64>,
}

impl Roster {
    pub fn read(text: &str) -> Self {
        let text = narrow(text).replace("\r\n", "\n").replace('\r', "\n");
        let (lines, rows): (Vec<u64>, Vec<Vec<String>>) = table_rows(&text).into_iter().unzip();
        let students = listed_in(&rows);
        let has_numbers = students.iter().any(|(_, student)| student.has_number());
        let (mut roster, mut seen) = (Self::default(), std::collections::HashSet::new());
        for (row, student) in students {
            let is_known = if has_numbers {
                student.has_number() && seen.insert(student.key())
            } else {
                !student.name.is_empty()
            };
            if is_known {
                roster.students.push(student);
            } else {
                roster.unread.push(lines[row]);
            }
        }
        roster
    }
}

/// The rows of a table in text, each with the line that it starts on. Its first lines tell what parts the cells.
pub fn table_rows(text: &str) -> Vec<(u64, Vec<String>)> {
    let count = |&sign: &u8| {
        text.lines().take(5).map(|line| line.matches(char::from(sign)).count()).sum::<usize>()
    };
    let delimiter = [b';', b',', b'\t']
        .into_iter()
        .filter(|sign| count(sign) > 0)
        .max_by_key(count)
        .unwrap_or(b' ');
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        let cells =
            record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty()).map(str::to_owned);
        (record.position().map_or(0, csv::Position::line), cells.collect())
    };
    reader.records().flatten().map(row).collect()
}

/// Whom each row names. `None` for the headings, what stands above them, and empty rows.
pub fn students_in(rows: &[Vec<String>]) -> Vec<Option<Student>> {
    let headings = headings(rows);
    let is_total = |cell: &String| {
        let word = cell.trim().split(|letter: char| !letter.is_alphabetic()).next();
        TOTALS.contains(&word.unwrap_or_default().to_lowercase().as_str())
    };
    let student = |(at, row): (usize, &Vec<String>)| match &headings {
        _ if row.iter().all(|cell| cell.trim().is_empty()) => None,
        _ if row.iter().take(2).any(is_total) => None,
        Some((above, _)) if at <= *above => None,
        // Spaces also part the words of a name, so a longer row's columns are out of line.
        Some((above, columns))
            if row.len() <= rows[*above].len() && columns.number < Some(row.len()) =>
        {
            Some(columns.student(row))
        }
        _ => Some(guess(row)),
    };
    rows.iter().enumerate().map(student).collect()
}

/// Everyone on a roster, with their row. To save paper, a roster may have several lists side by side.
pub fn listed_in(rows: &[Vec<String>]) -> Vec<(usize, Student)> {
    let mut starts = vec![0];
    if let Some((at, columns)) = headings(rows)
        && let Some(first) = columns.number.into_iter().chain(columns.name).min()
    {
        let is_again = |&column: &usize| rows[at][column].trim() == rows[at][first].trim();
        starts.extend((first + 1..rows[at].len()).filter(is_again));
    }
    let mut listed = Vec::new();
    for (place, &start) in starts.iter().enumerate() {
        let width = starts.get(place + 1).map_or(usize::MAX, |next| next - start);
        let cut = |row: &Vec<String>| row.iter().skip(start).take(width).cloned().collect();
        let students = students_in(&rows.iter().map(cut).collect::<Vec<_>>());
        listed.extend(students.into_iter().enumerate().filter_map(|(row, it)| Some((row, it?))));
    }
    listed
}

fn headings(rows: &[Vec<String>]) -> Option<(usize, Columns)> {
    let mut top = rows.iter().take(ROWS_ABOVE_HEADINGS).enumerate();
    top.find_map(|(at, row)| Some((at, Columns::of(row)?)))
}

struct Columns {
    number: Option<usize>,
    name: Vec<usize>,
}

impl Columns {
    fn of(row: &[String]) -> Option<Self> {
        let plain = |cell: &String| {
            cell.to_ascii_lowercase().replace(|letter: char| !letter.is_alphabetic(), "")
        };
        let headings: Vec<String> = row.iter().map(plain).collect();
        let place = |wanted: &&str| headings.iter().position(|heading| heading == wanted);
        let name = match NAME_HEADINGS.iter().find_map(place) {
            Some(column) => vec![column],
            None => NAME_PARTS.iter().filter_map(place).collect(),
        };
        let number = NUMBER_HEADINGS.iter().find_map(place);
        let holds_data = row.iter().any(|cell| is_number(cell.trim(), 3));
        ((number.is_some() || !name.is_empty()) && !holds_data).then_some(Self { number, name })
    }

    fn student(&self, row: &[String]) -> Student {
        let cell = |&column: &usize| row.get(column).map_or("", String::as_str);
        let name: Vec<&str> = self.name.iter().map(cell).collect();
        let space = if name.concat().chars().all(is_chinese) { "" } else { " " };
        Student::new(self.number.as_ref().map_or("", cell), &name.join(space))
    }
}

/// A short number before a longer one is a serial number.
fn guess(row: &[String]) -> Student {
    let spaced = part_scripts(&without_class(&narrow(&row.join(" ")).replace([',', ';'], " ")));
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let number =
        [4, 1].into_iter().find_map(|digits| words.iter().find(|word| is_number(word, digits)));
    let is_name =
        |word: &&str| word.chars().all(|letter| letter.is_alphabetic() || "-'’.·".contains(letter));
    let names: Vec<&str> =
        words.iter().copied().skip_while(|word| !is_name(word)).take_while(is_name).collect();
    let name = match names[..] {
        // Rosters pad a name of two characters with a space.
        [family, given, ..] if family.chars().count() == 1 && family.chars().all(is_chinese) => {
            [family, given].concat()
        }
        [whole, ..] if whole.chars().any(is_chinese) => whole.to_owned(),
        _ => names.join(" "),
    };
    Student::new(number.copied().unwrap_or_default(), &name)
}

/// Blanks out a class such as `计科2401` or `二班`. With no longer number in the text, the first is a student.
pub(crate) fn without_class(text: &str) -> String {
    let has_long_number =
        text.split(|letter: char| !letter.is_ascii_digit()).any(|run| run.len() > 4);
    let kept = |piece: &str| {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let digits = word.trim_start_matches(is_chinese).trim_end_matches('班');
        let is_numbered = digits.len() < word.len()
            && (2..=4).contains(&digits.len())
            && digits.bytes().all(|byte| byte.is_ascii_digit());
        let is_class = (has_long_number && is_numbered)
            || (word.ends_with('班') && word.bytes().filter(u8::is_ascii_digit).count() <= 4);
        if is_class { " ".to_owned() } else { piece.to_owned() }
    };
    text.split_inclusive(|letter: char| !letter.is_alphanumeric()).map(kept).collect()
}

/// `2021001张三` as two words.
pub(crate) fn part_scripts(text: &str) -> String {
    let (mut parted, mut last) = (String::new(), ' ');
    for letter in text.chars() {
        if (is_chinese(last) && letter.is_ascii_alphanumeric())
            || (last.is_ascii_alphanumeric() && is_chinese(letter))
        {
            parted.push(' ');
        }
        parted.push(letter);
        last = letter;
    }
    parted
}

pub(crate) fn is_number(word: &str, fewest_digits: usize) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let is_plain = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    is_plain && digits >= fewest_digits && word.len() - digits <= 4
}
