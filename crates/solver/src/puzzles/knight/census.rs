//! The number of tours from every start square.

use super::{Order, Tours, Walk};
use crate::{Size, Square};

/// Counts one start from each set that the board's symmetries carry to each other.
pub struct Census {
    size: Size,
    closed: bool,
    counts: Vec<Option<u64>>,
    counting: Option<Tours>,
    /// The starts still to count, the current one last.
    starts: Vec<Square>,
    start_count: usize,
}

impl Census {
    /// Whether the count finishes within minutes. Narrow boards have far fewer paths for their area.
    pub fn is_feasible(size: Size) -> bool {
        let narrow = size.rows.min(size.cols);
        narrow < 3 || size.area() <= if narrow == 3 { 48 } else { 42 }
    }

    /// `first` is counted before the other starts.
    pub fn new(size: Size, closed: bool, first: Square) -> Self {
        let leads = |start: &Square| images(size, *start).all(|image| *start <= image);
        let mut starts: Vec<Square> = size.squares().filter(leads).collect();
        starts.retain(|&start| images(size, start).all(|image| image != first));
        starts.extend(size.contains(first).then_some(first));
        let start_count = starts.len();
        Self { size, closed, counts: vec![None; size.area()], counting: None, starts, start_count }
    }

    /// By start square in reading order, the directed tours counted so far.
    pub fn counts(&self) -> &[Option<u64>] {
        &self.counts
    }

    pub fn is_finished(&self) -> bool {
        self.starts.is_empty()
    }

    /// A rough guess, from 0 to 1.
    pub fn fraction_done(&self) -> f32 {
        let current = self.counting.as_ref().map_or(0.0, Tours::fraction_done);
        ((self.start_count - self.starts.len()) as f32 + current) / self.start_count.max(1) as f32
    }

    /// Does a few milliseconds of work.
    pub fn work(&mut self) {
        let Some(&start) = self.starts.last() else { return };
        let Ok(walk) = Walk::new(self.size, self.closed, &[start]) else {
            return self.starts.clear();
        };
        let tours = self.counting.get_or_insert_with(|| Tours::new(&walk, Order::Clockwise));
        if let Some(count) = tours.count() {
            images(self.size, start).for_each(|at| self.counts[self.size.index(at)] = Some(count));
            self.counting = None;
            self.starts.pop();
        }
    }
}

fn images(size: Size, Square { row, col }: Square) -> impl Iterator<Item = Square> {
    (0..if size.rows == size.cols { 8 } else { 4 }).map(move |which| {
        let row = if which & 1 == 0 { row } else { size.rows - 1 - row };
        let col = if which & 2 == 0 { col } else { size.cols - 1 - col };
        if which & 4 == 0 { Square::new(row, col) } else { Square::new(col, row) }
    })
}
