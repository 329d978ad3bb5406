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
const NAME_PARTS: [&str; 4] = ["firstname", "givenname", "lastname", "surname"];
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
        let students = students_in(&rows);
        let has_numbers = students.iter().flatten().any(Student::has_number);
        let (mut roster, mut seen) = (Self::default(), std::collections::HashSet::new());
        for (student, line) in students.into_iter().zip(lines) {
            let Some(student) = student else { continue };
            let is_known = if has_numbers {
                student.has_number() && seen.insert(student.key())
            } else {
                !student.name.is_empty()
            };
            if is_known {
                roster.students.push(student);
            } else {
                roster.unread.push(line);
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
    let headings = rows
        .iter()
        .take(ROWS_ABOVE_HEADINGS)
        .enumerate()
        .find_map(|(at, row)| Some((at, Columns::of(row)?)));
    let student = |(at, row): (usize, &Vec<String>)| match &headings {
        _ if row.iter().all(|cell| cell.trim().is_empty()) => None,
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
        Student::new(self.number.as_ref().map_or("", cell), &name.join(" "))
    }
}

/// A short number before a longer one is a serial number.
fn guess(row: &[String]) -> Student {
    let spaced: Vec<String> =
        row.iter().map(|cell| part_scripts(&narrow(cell).replace([',', ';'], " "))).collect();
    let words: Vec<&str> = spaced.iter().flat_map(|cell| cell.split_whitespace()).collect();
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
