//! Moves through a run in both directions. Going back is running on from the checkpoint before.

use crate::machine::{Machine, Value};
use crate::run::{Run, Running, SLICE_FUEL, SLICE_STEPS};
use crate::{inspect, marks};
use program::{Cell, Launch, Marks, Moment, Motion};

/// Steps that are looked at one by one in a slice of work.
const SCANNED_AT_A_TIME: u64 = 10_000;

pub struct Timeline {
    run: Run,
    /// The step on show.
    cursor: Option<Machine>,
    travel: Option<Travel>,
    /// Set for one of our own listings.
    pub marks: Option<Marks>,
}

enum Travel {
    To(u64),
    Forward(Motion),
    /// Goes through the stretch before `end`, and then through the one before that.
    Backward {
        motion: Motion,
        scan: Box<Machine>,
        start: u64,
        end: u64,
        found: Option<u64>,
    },
}

impl Timeline {
    pub fn new(launch: &Launch) -> Self {
        let run = Run::new(launch);
        let cursor = run.state.as_ref().ok().map(|running| running.frontier.clone());
        Self { run, cursor, travel: None, marks: None }
    }

    pub fn run(&mut self) -> &mut Run {
        &mut self.run
    }

    pub fn go(&mut self, motion: Motion) {
        let (Ok(running), Some(cursor)) = (&self.run.state, &mut self.cursor) else { return };
        self.travel = Some(match motion {
            Motion::To(step) => Travel::To(step.max(1)),
            Motion::SearchStep(wanted) => {
                let start = running.checkpoints.before(0).clone();
                let found = self
                    .marks
                    .as_ref()
                    .and_then(|marks| marks::follow(start, marks, &|_, made| made >= wanted));
                Travel::To(found.map_or(1, |(step, _)| step.max(1)))
            }
            Motion::Until { is_forward: true, .. } => Travel::Forward(motion),
            Motion::PrintOf(byte) => {
                *cursor = running
                    .checkpoints
                    .last_where(|machine| machine.console.printed as u64 <= byte)
                    .clone();
                Travel::Forward(motion)
            }
            _ => backward(running, motion, cursor.step),
        });
    }

    /// Travels for about a millisecond, and says whether it has arrived.
    pub fn work(&mut self) -> bool {
        let (Ok(running), Some(cursor), Some(travel)) =
            (&mut self.run.state, &mut self.cursor, self.travel.take())
        else {
            return true;
        };
        self.travel = match travel {
            Travel::To(step) => (!seek(running, cursor, step)).then_some(travel),
            Travel::Forward(motion) => forward(running, cursor, motion),
            Travel::Backward { motion, mut scan, start, end, mut found } => {
                let mut fuel = SLICE_FUEL;
                for _ in 0..SCANNED_AT_A_TIME.min(end - scan.step) {
                    let step = scan.step;
                    let (is_hit, has_moved) = step_and_test(&mut scan, &motion, &mut fuel);
                    found = if is_hit && step > 0 { Some(step) } else { found };
                    if !has_moved {
                        break;
                    }
                }
                match found {
                    _ if scan.step < end && scan.ending.is_none() => {
                        Some(Travel::Backward { motion, scan, start, end, found })
                    }
                    Some(step) => Some(Travel::To(step)),
                    None if start > 0 => Some(backward(running, motion, start)),
                    None => Some(Travel::To(if matches!(motion, Motion::WriteOf(_)) {
                        cursor.step
                    } else {
                        1
                    })),
                }
            }
        };
        self.travel.is_none()
    }

    /// `None` if the program would not compile.
    pub fn moment(&self) -> Option<Moment> {
        let (running, cursor) = (self.run.state.as_ref().ok()?, self.cursor.as_ref()?);
        let start = running.checkpoints.before(0);
        let followed = self
            .marks
            .as_ref()
            .and_then(|marks| marks::follow(start.clone(), marks, &|step, _| step >= cursor.step));
        Some(Moment {
            search_step: followed.map(|(_, made)| made),
            ..inspect::moment(running, cursor)
        })
    }
}

fn backward(running: &Running, motion: Motion, end: u64) -> Travel {
    let scan = Box::new(running.checkpoints.before(end.saturating_sub(1)).clone());
    Travel::Backward { motion, start: scan.step, scan, end, found: None }
}

fn seek(running: &mut Running, cursor: &mut Machine, step: u64) -> bool {
    if running.frontier.step < step && running.frontier.ending.is_none() {
        running.extend();
        return false;
    }
    if step >= running.frontier.step && running.frontier.ending.is_some() {
        *cursor = running.frontier.clone();
        return true;
    }
    let checkpoint = running.checkpoints.before(step);
    if !(checkpoint.step..=step).contains(&cursor.step) {
        *cursor = checkpoint.clone();
    }
    cursor.run(step.min(cursor.step + SLICE_STEPS), &mut { SLICE_FUEL });
    cursor.step == step
}

fn forward(running: &mut Running, cursor: &mut Machine, motion: Motion) -> Option<Travel> {
    if running.frontier.step <= cursor.step + SCANNED_AT_A_TIME {
        running.extend();
    }
    let mut fuel = SLICE_FUEL;
    for _ in 0..SCANNED_AT_A_TIME {
        if cursor.step >= running.frontier.step {
            return Some(if running.frontier.ending.is_some() {
                Travel::To(cursor.step)
            } else {
                Travel::Forward(motion)
            });
        }
        let step = cursor.step;
        let has_moved = cursor.run(step + 1, &mut fuel);
        match motion {
            Motion::PrintOf(byte) if cursor.console.printed as u64 > byte => {
                return Some(Travel::To(step.max(1)));
            }
            _ if !has_moved => break,
            _ if is_stop(cursor, &motion) => return Some(Travel::To(cursor.step)),
            _ => {}
        }
    }
    Some(Travel::Forward(motion))
}

fn is_stop(machine: &Machine, motion: &Motion) -> bool {
    matches!(motion, Motion::Until { depth, lines, .. } if machine.frames.len() <= *depth as usize || lines.contains(&machine.line()))
}

/// Runs one step. Says whether that step is one that is looked for, and whether it was finished.
fn step_and_test(machine: &mut Machine, motion: &Motion, fuel: &mut i64) -> (bool, bool) {
    let content = |machine: &Machine, cell: Cell| -> Option<Value> {
        machine.heap.try_get(cell.object)?.cells.get(cell.index as usize).copied()
    };
    let Motion::WriteOf(cell) = *motion else {
        return (is_stop(machine, motion), machine.run(machine.step + 1, fuel));
    };
    let before = content(machine, cell);
    machine.heap.last_write = None;
    let has_moved = machine.run(machine.step + 1, fuel);
    (machine.heap.last_write == Some(cell) || content(machine, cell) != before, has_moved)
}
