//! A log as a recording. It goes on past the first slip for as long as its moves can be shown.

use super::recorder::{Recorder, Replay};
use crate::log::Log;
use crate::log::moves::Move;
use solver::engine::{Course, Entry, Event};
use solver::puzzles::knight::is_knight_move;
use solver::{Size, Square};

pub(super) fn record(log: &Log, size: Size) -> Replay {
    let mut recorder = Recorder::new(size, log.course);
    let (mut lines, mut wrong_step) = (Vec::new(), None);
    for (index, &Move { line, is_placing, square }) in log.moves.iter().enumerate() {
        let before = recorder.steps;
        let is_slip = log.slip.is_some_and(|(at, _)| at == index);
        let has_slipped = log.slip.is_some_and(|(at, _)| at <= index);
        recorder.is_cut = !size.contains(square) || recorder.path.len() > size.area();
        match is_placing {
            _ if recorder.is_cut => {}
            true => recorder.place(square, has_slipped && log.lacks_undo()),
            false => recorder.remove(square),
        }
        lines.resize(recorder.steps as usize, line);
        if is_slip {
            wrong_step = Some(recorder.steps.min(before + 1));
        }
        if recorder.is_cut {
            break;
        }
    }
    let (slip_line, slip) = log.slip.map(|(at, slip)| (log.moves[at].line, slip)).unzip();
    Replay { wrong_step, slip, slip_line, lines, ..recorder.finish() }
}

impl Recorder {
    fn place(&mut self, square: Square, lacks_undo: bool) {
        let Size { rows, .. } = self.recording.size;
        let (depth, full) = match self.recording.course {
            Course::Rows => (square.row.into(), rows.into()),
            Course::Columns => (square.col.into(), rows.into()),
            Course::Tour => {
                let caller = self.path.iter().rposition(|&from| is_knight_move(from, square));
                let depth =
                    if lacks_undo { caller } else { None }.map_or(usize::MAX, |caller| caller + 1);
                (depth, self.recording.size.area())
            }
        };
        (depth..self.path.len()).for_each(|_| self.abandon());
        self.step(Event::Place(square));
        if self.path.len() == full {
            self.step(Event::Solution);
        }
    }

    fn remove(&mut self, square: Square) {
        match self.path.iter().rposition(|&piece| piece == square) {
            Some(depth) => {
                (depth + 1..self.path.len()).for_each(|_| self.abandon());
                self.step(Event::Backtrack(square));
            }
            None => self.recording.entries.push(Entry::Sweep(square)),
        }
    }
}
