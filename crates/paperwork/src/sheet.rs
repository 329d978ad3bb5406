//! Spreadsheets: a row for each student, with a code in any column.

use crate::archive::{self, Archive, Room};
use crate::reading::codes_in;
use assignment::{
    Content, Student, Submission, Trouble, limits, listed_in, students_in, table_rows,
};
use calamine::{Data, Reader, Xls, Xlsx};
use std::collections::BTreeMap;
use std::io::Cursor;

pub(crate) const WORKBOOK: &str = "xl/workbook.xml";
/// A stray cell far to the right must not make every row that long.
const MOST_COLUMNS: usize = 500;

/// The rows that hold anything, by their number from 1.
pub(crate) type Rows = BTreeMap<u32, Vec<String>>;

pub(crate) fn submissions(path: &str, rows: &Rows) -> Vec<Submission> {
    let cells: Vec<Vec<String>> = rows.values().cloned().collect();
    let mut found = Vec::new();
    for ((&number, cells), student) in rows.iter().zip(students_in(&cells)) {
        let mut contents: Vec<Content> = cells.iter().flat_map(|cell| codes_in(cell)).collect();
        let sources = cells.iter().filter(|cell| cell.contains('\n') && program::is_source(cell));
        contents.extend(sources.cloned().map(Content::Text));
        if contents.is_empty() && student.is_some() {
            contents.push(Content::Trouble(Trouble::NoCode));
        }
        let row = Some((number, student.unwrap_or_default()));
        found.extend(contents.into_iter().map(|content| Submission {
            path: path.to_owned(),
            row: row.clone(),
            content,
        }));
    }
    // A table of a student's own, such as timings, is no list of students.
    let has_work =
        found.iter().any(|submission| submission.content != Content::Trouble(Trouble::NoCode));
    if has_work { found } else { Vec::new() }
}

/// `None` unless the file is named as a table and holds a code. A program's output may be saved as CSV too.
pub(crate) fn separated_rows(path: &str, text: &str) -> Option<Rows> {
    let is_table =
        [".csv", ".tsv", ".xls"].iter().any(|ending| path.to_lowercase().ends_with(ending));
    if !is_table || codes_in(text).is_empty() {
        return None;
    }
    Some((1..).zip(table_rows(text).into_iter().map(|(_, cells)| cells)).collect())
}

pub(crate) fn xlsx_sheets(bytes: &[u8], pulse: &mut dyn FnMut()) -> Result<Vec<Rows>, Trouble> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| Trouble::Broken)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        // A chart has a name too, and no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows = Rows::new();
        while let Some(cell) = cells.next_cell().map_err(|_| Trouble::Broken)? {
            let (row, column) = cell.get_position();
            put(&mut rows, row, column as usize, &cell.get_value().clone().into());
            if rows.len() > limits::ENTRIES {
                return Err(Trouble::TooMany);
            }
            pulse();
        }
        sheets.push(rows);
    }
    Ok(sheets)
}

/// `None` if the file is no Excel 97 workbook.
pub(crate) fn xls_sheets(bytes: &[u8]) -> Option<Vec<Rows>> {
    let mut sheets = Vec::new();
    for (_, range) in Xls::new(Cursor::new(bytes)).ok()?.worksheets() {
        let (mut rows, top) = (Rows::new(), range.start().unwrap_or_default().0);
        for (row, column, value) in range.used_cells() {
            put(&mut rows, top + row as u32, column, value);
        }
        sheets.push(rows);
    }
    Some(sheets)
}

fn put(rows: &mut Rows, row: u32, column: usize, value: &Data) {
    let text = value.to_string();
    if text.is_empty() {
        return;
    }
    let cells = rows.entry(row.saturating_add(1)).or_default();
    if column >= MOST_COLUMNS {
        cells.push(text);
    } else {
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }
}

/// A roster's file as text that [`assignment::Roster`] reads. Of a workbook, it is the first sheet.
pub fn roster_text(bytes: &[u8]) -> Result<String, Trouble> {
    let sheets = if archive::is_zip(bytes) {
        Archive::open(bytes, &mut Room::default())?.check_sizes()?;
        xlsx_sheets(bytes, &mut || {})?
    } else if let Some(sheets) = xls_sheets(bytes) {
        sheets
    } else {
        let text = homework::decode(bytes);
        return if homework::is_binary(&text) {
            Err(Trouble::NotText)
        } else {
            Ok(text.into_owned())
        };
    };
    let rows: Vec<Vec<String>> =
        sheets.into_iter().next().unwrap_or_default().into_values().collect();
    let line = |(_, student): (usize, Student)| format!("{}\t{}\n", student.number, student.name);
    Ok(listed_in(&rows).into_iter().map(line).collect())
}
