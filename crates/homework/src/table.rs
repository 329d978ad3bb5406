//! Rows of values, each with its line and with what parts it from the row above.

use crate::packed::{Numbers, Packed};
use crate::tally::Tally;

/// The gap that a blank line or a rule makes.
pub(crate) const SPACE: u16 = 1;
/// The gap that a line of words makes.
pub(crate) const HEADING: u16 = 100;
/// This many rows from the top show what kind of rows a table has.
pub(crate) const SAMPLE: usize = 2000;

#[derive(Clone, Default)]
pub(crate) struct Table {
    entries: Vec<Entry>,
    /// What parts each row from the one above. In `Entry` it would take twice the room.
    gaps: Vec<u16>,
    values: Packed,
    /// What has come since the last row.
    gap: u16,
}

#[derive(Clone, Copy)]
struct Entry {
    line: u32,
    end: u32,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) line: u32,
    pub(crate) gap: u16,
    pub(crate) values: Vec<i32>,
}

/// Rows that belong together.
pub(crate) type Block = std::ops::Range<usize>;

impl Table {
    pub(crate) fn push(&mut self, line: u32, values: &[i32]) {
        for &value in values {
            self.values.push(value);
        }
        self.gaps.push(std::mem::take(&mut self.gap));
        self.entries.push(Entry { line, end: self.values.end() });
    }

    /// Goes on with the last row if it is on this line and nothing has come between.
    pub(crate) fn extend(&mut self, line: u32, values: &[i32]) {
        match self.entries.last_mut() {
            Some(last) if last.line == line && self.gap == 0 => {
                for &value in values {
                    self.values.push(value);
                }
                last.end = self.values.end();
            }
            _ => self.push(line, values),
        }
    }

    pub(crate) fn part(&mut self, gap: u16) {
        self.gap = self.gap.saturating_add(gap);
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub(crate) fn all(&self) -> Block {
        0..self.len()
    }

    pub(crate) fn line(&self, index: usize) -> u32 {
        self.entries[index].line
    }

    pub(crate) fn gap(&self, index: usize) -> u16 {
        self.gaps[index]
    }

    pub(crate) fn width(&self, index: usize) -> usize {
        self.values_in(&(index..index + 1)).count()
    }

    pub(crate) fn first_value(&self, index: usize) -> i32 {
        self.values_in(&(index..index + 1)).next().unwrap_or(0)
    }

    pub(crate) fn row(&self, index: usize) -> Row {
        let values = self.values_in(&(index..index + 1)).into_vec();
        Row { line: self.line(index), gap: self.gap(index), values }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> {
        self.all().map(|index| self.row(index))
    }

    pub(crate) fn sample(&self) -> Vec<Row> {
        self.rows().take(SAMPLE).collect()
    }

    pub(crate) fn values(&self) -> Numbers<'_> {
        self.values_in(&self.all())
    }

    /// The values of several rows, end to end.
    pub(crate) fn values_in(&self, block: &Block) -> Numbers<'_> {
        let start = |index: usize| if index == 0 { 0 } else { self.entries[index - 1].end };
        self.values.read(start(block.start)..start(block.end))
    }

    /// The values of several rows in runs of `length`, each with the line that it starts on.
    pub(crate) fn runs(&self, block: &Block, length: usize) -> impl Iterator<Item = Row> {
        let mut values = block
            .clone()
            .flat_map(|index| self.values_in(&(index..index + 1)).map(move |value| (index, value)));
        std::iter::from_fn(move || {
            let (index, first) = values.next()?;
            let mut run = Vec::with_capacity(length);
            run.push(first);
            run.extend(values.by_ref().take(length - 1).map(|(_, value)| value));
            Some(Row { line: self.line(index), gap: 0, values: run })
        })
    }

    /// A copy with each row changed, or left out. A row that is left out parts its neighbours.
    pub(crate) fn edited(&self, edit: &mut dyn FnMut(Row) -> Option<Vec<i32>>) -> Self {
        let mut copy = Self::default();
        for row in self.rows() {
            let line = row.line;
            copy.part(row.gap);
            match edit(row) {
                Some(values) => copy.push(line, &values),
                None => copy.part(SPACE),
            }
        }
        copy
    }

    pub(crate) fn filtered(&self, keep: &dyn Fn(&Row) -> bool) -> Self {
        self.edited(&mut |row| if keep(&row) { Some(row.values) } else { None })
    }

    /// The rows of both tables, in the order of their lines.
    pub(crate) fn merged(&self, other: &Self) -> Self {
        let mut both = Self::default();
        let mut ours = self.rows().peekable();
        let mut theirs = other.rows().peekable();
        let mut last_line = 0;
        loop {
            let next = theirs.peek().map_or(u32::MAX, |row| row.line);
            let Some(row) = ours.next_if(|row| row.line <= next).or_else(|| theirs.next()) else {
                return both;
            };
            both.part((row.line - last_line).saturating_sub(1).min(HEADING.into()) as u16);
            both.push(row.line, &row.values);
            last_line = row.line;
        }
    }

    /// Only a gap wider than the narrowest parts blocks, so double spacing parts nothing.
    pub(crate) fn blocks(&self) -> Vec<Block> {
        let spacing = self.gaps.iter().skip(1).copied().min().unwrap_or(0);
        let mut blocks: Vec<Block> = Vec::new();
        for (index, &gap) in self.gaps.iter().enumerate() {
            match blocks.last_mut() {
                Some(block) if gap <= spacing => block.end += 1,
                _ => blocks.push(index..index + 1),
            }
        }
        blocks
    }

    /// Each row as a block of its own.
    pub(crate) fn each_row(&self) -> impl Iterator<Item = Block> + use<> {
        self.all().map(|index| index..index + 1)
    }

    /// The width of the rows that hold the most values between them.
    pub(crate) fn usual_width(&self) -> usize {
        let mut widths = Tally::default();
        for index in self.all().take(SAMPLE) {
            let width = self.width(index);
            widths.add(width as i32, width);
        }
        widths.commonest().unwrap_or(0) as usize
    }

    /// The least value that is not negative, and the greatest.
    pub(crate) fn range(&self) -> (i32, i32) {
        let mut low = i32::MAX;
        let mut high = 0;
        for value in self.values().filter(|&value| value >= 0) {
            low = low.min(value);
            high = high.max(value);
        }
        (low.min(high), high)
    }
}
