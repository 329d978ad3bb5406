//! Rows of values, each with its line and with what parts it from the row above.

/// The gap that a line of words makes. A blank line or a rule makes 1.
pub(crate) const HEADING: u16 = 100;

#[derive(Clone, Default)]
pub(crate) struct Table {
    entries: Vec<Entry>,
    pub(crate) values: Vec<i32>,
    /// What has come since the last row.
    gap: u16,
}

#[derive(Clone, Copy)]
struct Entry {
    line: u32,
    end: u32,
    gap: u16,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub(crate) line: u32,
    pub(crate) gap: u16,
    pub(crate) values: &'a [i32],
}

/// Rows that belong together.
pub(crate) type Block = std::ops::Range<usize>;

impl Table {
    pub(crate) fn push(&mut self, line: u32, values: &[i32]) {
        self.values.extend_from_slice(values);
        let gap = std::mem::take(&mut self.gap);
        self.entries.push(Entry { line, end: self.values.len() as u32, gap });
    }

    /// Goes on with the last row if it is on this line and nothing has come between.
    pub(crate) fn extend(&mut self, line: u32, values: &[i32]) {
        match self.entries.last_mut() {
            Some(last) if last.line == line && self.gap == 0 => {
                self.values.extend_from_slice(values);
                last.end = self.values.len() as u32;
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

    pub(crate) fn row(&self, index: usize) -> Row<'_> {
        let Entry { line, gap, .. } = self.entries[index];
        Row { line, gap, values: self.span(&(index..index + 1)) }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut start = 0;
        self.entries.iter().map(move |&Entry { line, end, gap }| {
            let values = &self.values[std::mem::replace(&mut start, end as usize)..end as usize];
            Row { line, gap, values }
        })
    }

    /// The values of several rows, end to end.
    pub(crate) fn span(&self, block: &Block) -> &[i32] {
        &self.values[self.offset(block.start)..self.offset(block.end)]
    }

    /// The line of the value that is `within` places into the block.
    pub(crate) fn line_at(&self, block: &Block, within: usize) -> u32 {
        let offset = self.offset(block.start) + within;
        let rows = &self.entries[block.clone()];
        rows[rows.partition_point(|row| row.end as usize <= offset).min(rows.len() - 1)].line
    }

    /// A copy with each row cut down, or left out. A row that is left out parts its neighbours.
    pub(crate) fn edited<'a>(
        &'a self,
        edit: &mut dyn FnMut(usize, Row<'a>) -> Option<&'a [i32]>,
    ) -> Self {
        let (entries, values) =
            (Vec::with_capacity(self.len()), Vec::with_capacity(self.values.len()));
        let mut copy = Self { entries, values, gap: 0 };
        for (index, row) in self.rows().enumerate() {
            copy.part(row.gap);
            match edit(index, row) {
                Some(values) => copy.push(row.line, values),
                None => copy.part(1),
            }
        }
        copy
    }

    /// The rows of both tables, in the order of their lines.
    pub(crate) fn merged(&self, other: &Self) -> Self {
        let mut both = Self::default();
        let (mut ours, mut theirs) = (self.rows().peekable(), other.rows().peekable());
        let mut last_line = 0;
        loop {
            let next = theirs.peek().map_or(u32::MAX, |row| row.line);
            let Some(row) = ours.next_if(|row| row.line <= next).or_else(|| theirs.next()) else {
                return both;
            };
            both.part((row.line - last_line).saturating_sub(1).min(HEADING.into()) as u16);
            both.push(row.line, row.values);
            last_line = row.line;
        }
    }

    /// Only a gap wider than the narrowest parts blocks, so double spacing parts nothing.
    pub(crate) fn blocks(&self) -> Vec<Block> {
        let spacing = self.entries.iter().skip(1).map(|row| row.gap).min().unwrap_or(0);
        let mut blocks: Vec<Block> = Vec::new();
        for (index, row) in self.entries.iter().enumerate() {
            match blocks.last_mut() {
                Some(block) if row.gap <= spacing => block.end += 1,
                _ => blocks.push(index..index + 1),
            }
        }
        blocks
    }

    /// Each row as a block of its own.
    pub(crate) fn lines(&self) -> Vec<Block> {
        (0..self.len()).map(|index| index..index + 1).collect()
    }

    pub(crate) fn usual_width(&self) -> usize {
        commonest(&mut self.rows().map(|row| row.values.len()))
    }

    /// The least value that is not negative, and the greatest.
    pub(crate) fn range(&self) -> (i32, i32) {
        let used = self.values.iter().filter(|&&value| value >= 0);
        let (low, high) =
            used.fold((i32::MAX, 0), |(low, high), &value| (low.min(value), high.max(value)));
        (low.min(high), high)
    }

    fn offset(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.entries[before].end as usize)
    }
}

/// The larger wins a tie, and 0 stands for none.
pub(crate) fn commonest(items: &mut dyn Iterator<Item = usize>) -> usize {
    let mut tally = Tally::default();
    items.for_each(|item| tally.add(item));
    tally.0.iter().max_by_key(|&&(item, count)| (count, item)).map_or(0, |&(item, _)| item)
}

/// How often each of the first few distinct items came.
#[derive(Default)]
pub(crate) struct Tally(pub(crate) Vec<(usize, usize)>);

impl Tally {
    const MOST: usize = 64;

    pub(crate) fn add(&mut self, item: usize) {
        if let Some((_, count)) = self.0.iter_mut().find(|(known, _)| *known == item) {
            *count += 1;
        } else if self.0.len() < Self::MOST {
            self.0.push((item, 1));
        }
    }

    pub(crate) fn count(&self, item: usize) -> usize {
        self.0.iter().find(|(known, _)| *known == item).map_or(0, |&(_, count)| count)
    }
}

pub(crate) fn is_uniform(values: &[i32]) -> bool {
    values.iter().all(|&value| value == values[0])
}

/// Whether the numbers mostly count up, or mostly down, by one, as serial numbers and row labels do.
pub(crate) fn counts_along(numbers: &mut dyn Iterator<Item = i32>) -> bool {
    let Some(mut last) = numbers.next() else { return false };
    let (mut up, mut down, mut steps) = (0, 0, 0);
    for number in numbers {
        up += usize::from(number - last == 1);
        down += usize::from(last - number == 1);
        steps += 1;
        last = number;
    }
    steps > 0 && up.max(down) * 3 >= steps * 2
}
