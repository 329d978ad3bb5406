//! A recorded search for queens. It may break any rule.

use super::text;
use crate::components::board::{Mark, Picture, Standing};
use crate::puzzle_api::recorded::{RecordedRules, abandoned};
use crate::puzzles::queens::{QUEEN, queens_picture};
use messages::Locale;
use messages::board::conflict;
use solver::Square;
use solver::engine::{Course, Event, Outcome, Recording, Rejection, Snapshot};
use solver::puzzles::queens::{Conflict, conflicts};

pub struct RecordedQueens<'a>(pub &'a Recording);

impl RecordedRules for RecordedQueens<'_> {
    fn picture(&self, snapshot: &Snapshot) -> Picture {
        let size = self.0.size;
        let mut picture = queens_picture(size.rows, &snapshot.path);
        for square in abandoned(snapshot) {
            picture.add_piece(&QUEEN, size.index(square) as u16, square, Standing::Placed);
            picture.pieces.last_mut().into_iter().for_each(|piece| piece.in_conflict = true);
        }
        for branch in &snapshot.levels[snapshot.active_level()].tried {
            if matches!(branch.outcome, Outcome::Pruned(_)) && branch.step < snapshot.counters.step
            {
                picture.mark(&[branch.square], Mark::Pruned);
            }
        }
        if let Some(Event::Check(square, rejection)) = snapshot.event {
            picture.add_piece(&QUEEN, size.index(square) as u16, square, Standing::Ghost);
            if let Some(Rejection::ClashesWith(queen)) = rejection {
                Conflict::between(square, queen)
                    .into_iter()
                    .for_each(|clash| picture.add_clash(clash.a, clash.b));
            }
        }
        // A piece's key is its square, and a broken search may put two on one.
        picture.pieces.iter_mut().zip(0..).for_each(|(piece, index): (_, u16)| {
            if snapshot.path.iter().take(index.into()).any(|&square| square == piece.square) {
                piece.key = size.area() as u16 + index;
            }
        });
        picture
    }

    fn clash(&self, locale: Locale, queens: &[Square]) -> Option<String> {
        conflicts(queens).last().map(|clash| conflict(locale, clash))
    }

    fn level_name(&self, locale: Locale, depth: usize) -> String {
        let name = if self.0.course == Course::Columns { text::column } else { text::row };
        name(locale, &locale.index(depth as u16))
    }

    fn node_name(&self, locale: Locale, square: Square) -> String {
        let place = if self.0.course == Course::Columns { square.row } else { square.col };
        locale.index(place).to_string()
    }
}
