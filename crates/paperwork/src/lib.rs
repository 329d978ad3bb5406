//! Reads whatever a platform gives a teacher, and writes the marks as a spreadsheet. Nothing is written to a disk,
//! so a name inside an archive is only ever text.

mod archive;
mod document;
mod reading;
mod sheet;
mod workbook;

pub use archive::zip;
pub use reading::{read, read_pasted};
pub use sheet::roster_text;
pub use workbook::xlsx;
