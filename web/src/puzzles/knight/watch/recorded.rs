//! A recorded search for a tour. It may break any rule.

use super::text;
use crate::components::board::{Mark, Picture};
use crate::puzzle_api::recorded::{RecordedRules, abandoned};
use crate::puzzles::knight::KNIGHT;
use messages::Locale;
use solver::engine::Snapshot;
use solver::{Size, Square};

pub struct RecordedTour(pub Size);

impl RecordedRules for RecordedTour {
    fn picture(&self, snapshot: &Snapshot) -> Picture {
        let mut picture = Picture::of_path(&KNIGHT, self.0, &snapshot.path);
        picture.mark(&abandoned(snapshot), Mark::Trouble);
        picture
    }

    fn clash(&self, _: Locale, _: &[Square]) -> Option<String> {
        None
    }

    fn level_name(&self, locale: Locale, depth: usize) -> String {
        text::step(locale, &(depth + 1))
    }

    fn node_name(&self, locale: Locale, square: Square) -> String {
        format!("{},{}", locale.index(square.row), locale.index(square.col))
    }
}
