//! The marks as an `.xlsx` file.

use assignment::{Sheet, Value};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

/// Excel's limit for a cell.
const LONGEST_TEXT: usize = 32_767;
const WIDEST_COLUMN: usize = 60;

/// Text is written as text, so a student number keeps its zeros and nothing becomes a formula.
pub fn xlsx(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let (heading, text_format) = (Format::new().set_bold(), Format::new().set_num_format("@"));
    for Sheet { name, rows } in sheets {
        let sheet = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
        let mut widths = vec![4; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (cells, row) in rows.iter().zip(0..) {
            for (cell, column) in cells.iter().zip(0..) {
                match cell {
                    Value::Empty => {}
                    Value::Number(number) => _ = sheet.write_number(row, column, *number)?,
                    Value::Text(text) => {
                        let text: String = text.chars().take(LONGEST_TEXT).collect();
                        // A Chinese character is twice as wide.
                        let width =
                            text.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum();
                        widths[usize::from(column)] = widths[usize::from(column)].max(width);
                        sheet.write_string_with_format(
                            row,
                            column,
                            text,
                            if row == 0 { &heading } else { &text_format },
                        )?;
                    }
                }
            }
        }
        for (width, column) in widths.into_iter().zip(0..) {
            sheet.set_column_width(column, (width.min(WIDEST_COLUMN) + 2) as f64)?;
        }
    }
    workbook.save_to_buffer()
}
