//! Shares out the units of a count, and tells from their pace how long the rest will take.

use solver::puzzles::queens::{Batch, Tally};

/// The pace is trusted after this long, or after a tenth of the units.
const SAMPLE_MS: f64 = 300.0;

pub struct Schedule {
    pub units: u32,
    /// The last is handed out first.
    waiting: Vec<Batch>,
    done: u32,
    tally: Tally,
    /// When timing began, and the units done by then.
    timed_from: Option<(f64, u32)>,
}

impl Schedule {
    pub fn new(units: u32) -> Self {
        let (waiting, tally) = (Vec::new(), Tally::default());
        let mut schedule = Self { units, waiting, done: 0, tally, timed_from: None };
        // The middle comes first: units at either end carry extra work, and would skew an estimate.
        schedule.put_back(Batch { first: 0, len: units / 2 }, 0);
        schedule.put_back(Batch { first: 0, len: units }, units / 2);
        schedule
    }

    /// The next batch for one of `workers`. Batches shrink, so that all workers finish together.
    pub fn take(&mut self, workers: u32) -> Option<Batch> {
        let left: u32 = self.waiting.iter().map(|batch| batch.len).sum();
        self.take_up_to((left / (2 * workers)).max(1))
    }

    pub fn take_up_to(&mut self, most: u32) -> Option<Batch> {
        let whole = self.waiting.pop()?;
        let len = whole.len.min(most);
        self.put_back(whole, len);
        Some(Batch { len, ..whole })
    }

    /// Takes in the first `done` units of `batch`. The others wait for their turn again.
    pub fn hand_in(&mut self, batch: Batch, done: u32, tally: Tally) {
        self.done += done;
        self.tally = self.tally + tally;
        self.put_back(batch, done);
    }

    fn put_back(&mut self, Batch { first, len }: Batch, done: u32) {
        if done < len {
            self.waiting.push(Batch { first: first + done, len: len - done });
        }
    }

    pub fn result(&self) -> Option<Tally> {
        (self.done == self.units).then_some(self.tally)
    }

    /// `under_way` units are done but not yet handed in.
    pub fn percent(&self, under_way: u32) -> u8 {
        ((self.done + under_way) * 100 / self.units) as u8
    }

    /// Milliseconds to go at the pace so far. Timing starts after the first unit, which builds tables.
    pub fn time_left(&mut self, now: f64, under_way: u32) -> Option<f64> {
        let done = Some(self.done + under_way).filter(|&done| done > 0)?;
        let (since, done_then) = *self.timed_from.get_or_insert((now, done));
        let is_timed =
            done > done_then && (now - since >= SAMPLE_MS || (done - done_then) * 10 >= self.units);
        is_timed.then(|| (now - since) / f64::from(done - done_then) * f64::from(self.units - done))
    }

    /// For when the count has stood still.
    pub fn forget_pace(&mut self) {
        self.timed_from = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use solver::Random;

    #[test]
    fn every_unit_is_counted_once_however_batches_are_cut_short() {
        let mut random = Random::new(6);
        for units in [1, 2, 7, 225, 1000] {
            let (mut schedule, mut counted) = (Schedule::new(units), Vec::new());
            while let Some(batch) = schedule.take(1 + random.below(8) as u32) {
                assert_eq!(schedule.result(), None);
                let done = random.below(batch.len as usize + 1) as u32;
                counted.extend(batch.first..batch.first + done);
                schedule.hand_in(batch, done, Tally::default());
            }
            counted.sort_unstable();
            assert!(counted.into_iter().eq(0..units) && schedule.result().is_some());
        }
    }

    #[test]
    fn the_time_left_follows_the_pace_after_the_first_unit() {
        let mut schedule = Schedule::new(105);
        let left = [(0.0, 0), (900.0, 1), (1000.0, 2), (1300.0, 5)];
        let left = left.map(|(now, done)| schedule.time_left(now, done));
        assert_eq!(left, [None, None, None, Some(10_000.0)]);
    }
}
