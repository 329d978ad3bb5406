//! Counting how often each value occurs.

/// How often each of the first few distinct items came.
#[derive(Clone, Default)]
pub(crate) struct Tally(pub(crate) Vec<(i32, usize)>);

impl Tally {
    pub(crate) const MOST_KINDS: usize = 64;

    pub(crate) fn of(items: impl IntoIterator<Item = i32>) -> Self {
        let mut tally = Self::default();
        for item in items {
            tally.add(item, 1);
        }
        tally
    }

    pub(crate) fn add(&mut self, item: i32, times: usize) {
        if let Some((_, count)) = self.0.iter_mut().find(|(known, _)| *known == item) {
            *count += times;
        } else if self.0.len() < Self::MOST_KINDS {
            self.0.push((item, times));
        }
    }

    pub(crate) fn count(&self, item: i32) -> usize {
        self.0.iter().find(|(known, _)| *known == item).map_or(0, |&(_, count)| count)
    }

    /// The larger wins a tie.
    pub(crate) fn commonest(&self) -> Option<i32> {
        self.0.iter().max_by_key(|&&(item, count)| (count, item)).map(|&(item, _)| item)
    }
}

/// The commonest of some lengths, or 0 if there are none.
pub(crate) fn usual(lengths: impl Iterator<Item = usize>) -> usize {
    Tally::of(lengths.map(|length| length as i32)).commonest().unwrap_or(0) as usize
}

pub(crate) fn is_uniform(values: &[i32]) -> bool {
    values.iter().all(|&value| value == values[0])
}

/// Whether the numbers mostly count up, or mostly down, by one, as serial numbers and row labels do.
pub(crate) fn counts_along(numbers: &[i32]) -> bool {
    let up = numbers.windows(2).filter(|two| two[1] - two[0] == 1).count();
    let down = numbers.windows(2).filter(|two| two[0] - two[1] == 1).count();
    numbers.len() > 1 && up.max(down) * 3 >= (numbers.len() - 1) * 2
}
