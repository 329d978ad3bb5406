//! Scrolling through more rows than a browser lets an element be tall.
//!
//! The scrollbar stands for the whole list. Dragging it moves in proportion, while a wheel or a
//! finger moves the rows pixel for pixel.

use solver::Size;
use std::ops::Range;

const MAX_HEIGHT: f64 = 4e6;
/// At both ends the bar and the rows move together, so that no row is skipped on the way there.
const MARGIN: f64 = 1e5;
/// A longer move comes from the scrollbar.
const LONGEST_SWIPE: f64 = 1500.0;
const CAPTION: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Entries to a row.
    pub columns: u32,
    /// Boards side by side, which in a list of families are one entry's members.
    pub across: u32,
    pub row_height: u32,
    window: f64,
    len: u64,
}

impl Layout {
    pub fn new([width, height]: [u32; 2], size: Size, is_families: bool, len: u64) -> Self {
        let (rows, cols) = (u32::from(size.rows), u32::from(size.cols));
        let least = (cols * 10).clamp(if width < 500 { 100 } else { 124 }, 220);
        let (columns, across) = match is_families {
            true => (1, if width < 600 { 4 } else { 8 }),
            false => ((width / least).max(1), (width / least).max(1)),
        };
        let board = (width / across * rows / cols).min(2 * least) + CAPTION - 8;
        let row_height = if is_families { board * (8 / across) + CAPTION } else { board };
        Self { columns, across, row_height, window: height.into(), len }
    }

    /// The height of the element that is scrolled.
    pub fn height(self) -> f64 {
        self.content().min(MAX_HEIGHT)
    }

    pub fn rows_in_window(self) -> u64 {
        (self.window as u64 / u64::from(self.row_height)).max(1)
    }

    fn content(self) -> f64 {
        self.len.div_ceil(self.columns.into()) as f64 * f64::from(self.row_height)
    }

    fn last_bar(self) -> f64 {
        (self.height() - self.window).max(0.0)
    }

    /// The pixels that the element is too short by.
    fn excess(self) -> f64 {
        self.content() - self.height()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scroll {
    /// How far down the whole list the window is.
    top: f64,
    /// The element's `scrollTop`.
    pub bar: f64,
}

impl Scroll {
    pub fn follow(&mut self, layout: Layout, bar: f64) {
        let (moved, last) = (bar - self.bar, layout.last_bar());
        let is_at_end = bar < 1.0 || bar > last - 1.0;
        self.bar = bar;
        self.top = if moved.abs() > LONGEST_SWIPE || is_at_end {
            bar + (layout.excess() * share(bar, last)).floor()
        } else {
            (self.top + moved).min(last + layout.excess()).max(0.0)
        };
    }

    /// Moves as little as brings entry `number` into the window, or to the top if it is far away.
    pub fn reveal(&mut self, layout: Layout, number: u64) {
        let height = f64::from(layout.row_height);
        let row = (number / u64::from(layout.columns)) as f64 * height;
        let is_near = row < self.top + layout.window + height;
        let least = if is_near { row + height - layout.window } else { row };
        self.top = self.top.max(least).min(row);
        self.settle(layout);
    }

    /// Puts the bar where it belongs, after the list or the window has changed.
    pub fn settle(&mut self, layout: Layout) {
        let last = layout.last_bar() + layout.excess();
        self.top = self.top.min(last);
        self.bar = (self.top - layout.excess() * share(self.top, last)).round();
    }

    /// The entries to draw, and where in the element the first of them goes.
    pub fn visible(self, layout: Layout) -> (Range<u64>, i32) {
        let (height, columns) = (f64::from(layout.row_height), u64::from(layout.columns));
        let first = ((self.top / height) as u64).saturating_sub(1);
        let end = ((self.top + layout.window) / height) as u64 + 2;
        let place = first as f64 * height - (self.top - self.bar);
        ((first * columns).min(layout.len)..(end * columns).min(layout.len), place.round() as i32)
    }
}

/// How far `place` is along `0..=last`, leaving out the margins.
fn share(place: f64, last: f64) -> f64 {
    ((place - MARGIN) / (last - 2.0 * MARGIN).max(1.0)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LENGTHS: [u64; 4] = [1, 92, 365_596, 39_029_188_884];

    fn layout(len: u64) -> Layout {
        Layout::new([340, 500], Size::square(14), false, len)
    }

    #[test]
    fn any_entry_can_be_revealed_and_stays_when_the_browser_reports_the_move() {
        for (layout, len) in LENGTHS.map(|len| (layout(len), len)) {
            let mut scroll = Scroll::default();
            for number in [len - 1, len / 2, len / 1000, len - len.div_ceil(1000), 0] {
                scroll.reveal(layout, number);
                assert!((0.0..=layout.last_bar()).contains(&scroll.bar));
                scroll.follow(layout, scroll.bar);
                let (entries, _) = scroll.visible(layout);
                assert!(entries.contains(&number) && entries.count() < 20, "{number} of {len}");
            }
        }
    }

    #[test]
    fn the_bar_reaches_both_ends_and_a_swipe_skips_nothing() {
        for (layout, len) in LENGTHS.map(|len| (layout(len), len)) {
            let mut scroll = Scroll::default();
            scroll.follow(layout, layout.last_bar());
            assert_eq!(scroll.visible(layout).0.end, len);
            scroll.follow(layout, layout.last_bar() / 2.0);
            let before = scroll;
            scroll.follow(layout, (scroll.bar + 100.0).min(layout.last_bar()));
            assert_eq!(scroll.top - before.top, scroll.bar - before.bar);
            scroll.follow(layout, 0.0);
            assert_eq!(scroll.visible(layout).0.start, 0);
        }
    }
}
