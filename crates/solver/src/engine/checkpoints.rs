//! Copies of a machine at even distances, thinned as they grow so that they keep to a budget.

const MAX_CHECKPOINTS: usize = 4096;

/// A machine that is deterministic and cheap to copy: a search, or a student's program.
pub trait Checkpoint: Clone {
    fn position(&self) -> u64;
    /// The memory that it does not share with the checkpoint before it.
    fn bytes_beyond(&self, earlier: Option<&Self>) -> usize;
}

pub struct Checkpoints<T> {
    /// Checkpoint `i` is at step `i * interval`.
    kept: Vec<T>,
    interval: u64,
    bytes: usize,
    max_bytes: usize,
}

impl<T: Checkpoint> Checkpoints<T> {
    pub fn new(start: T, interval: u64, max_bytes: usize) -> Self {
        Self { bytes: start.bytes_beyond(None), kept: vec![start], interval, max_bytes }
    }

    pub fn interval(&self) -> u64 {
        self.interval
    }

    pub fn all(&self) -> &[T] {
        &self.kept
    }

    /// The last one at `step` or before it.
    pub fn before(&self, step: u64) -> &T {
        &self.kept[(step / self.interval).min(self.kept.len() as u64 - 1) as usize]
    }

    /// The last of those at the start that pass the test, or else the first.
    pub fn last_where(&self, test: impl Fn(&T) -> bool) -> &T {
        &self.kept[self.kept.partition_point(test).saturating_sub(1)]
    }

    /// `machine` is at the next multiple of the interval.
    pub fn keep(&mut self, machine: &T) {
        self.bytes += machine.bytes_beyond(self.kept.last());
        self.kept.push(machine.clone());
        if self.kept.len() > MAX_CHECKPOINTS || self.bytes > self.max_bytes {
            self.interval *= 2;
            self.kept.retain(|kept| kept.position().is_multiple_of(self.interval));
            let later = self.kept.windows(2).map(|pair| pair[1].bytes_beyond(Some(&pair[0])));
            self.bytes = self.kept[0].bytes_beyond(None) + later.sum::<usize>();
        }
    }
}
