//! Describes one step of a run: its calls, their variables and the output so far.

mod calls;
mod values;

pub(crate) use calls::{brief, label};

use crate::code::Variable;
use crate::machine::{Frame, Machine};
use crate::run::Running;
use program::Moment;
use values::Viewer;

const MOST_FRAMES: usize = 12;
const MOST_VARIABLES: usize = 24;
const OUTPUT_BYTES: usize = 6000;

pub(crate) fn moment(running: &Running, machine: &Machine) -> Moment {
    let mut viewer = Viewer::new(machine);
    let mut variables = |declared: &[Variable], frame: &Frame| {
        let in_scope = declared.iter().filter(|variable| {
            variable.scope.contains(&frame.next.saturating_sub(1))
                && !variable.name.starts_with('$')
        });
        let mut shown: Vec<_> =
            in_scope.flat_map(|variable| viewer.variables(variable, frame)).collect();
        shown.truncate(MOST_VARIABLES);
        shown
    };
    let globals = variables(&machine.program.globals, &machine.frames[0]);
    let shown = machine
        .frames
        .iter()
        .rev()
        .filter(|frame| machine.function_of(frame).is_shown)
        .take(MOST_FRAMES);
    let frames = shown.map(|frame| program::Frame {
        call: calls::label(machine, frame),
        line: machine.line_of(frame),
        variables: variables(&machine.function_of(frame).variables, frame),
    });
    Moment {
        step: machine.step,
        line: machine
            .ending
            .as_ref()
            .map_or(Some(machine.line()), program::Ending::line)
            .unwrap_or(0),
        ending: machine.ending.clone(),
        reach: running.frontier.step,
        is_complete: running.frontier.ending.is_some(),
        frames: frames.collect(),
        globals,
        depth: machine.frames.len() as u32,
        call_count: machine
            .frames
            .iter()
            .filter(|frame| machine.function_of(frame).is_shown)
            .count() as u32,
        calls: calls::recent(running, machine),
        output: last_lines(machine),
        search_step: None,
    }
}

fn last_lines(machine: &Machine) -> Vec<(u64, String)> {
    let start = machine.console.printed.saturating_sub(OUTPUT_BYTES);
    let (mut lines, mut end) = (Vec::new(), start);
    for line in machine.console.output(start).split_inclusive(|&byte| byte == b'\n') {
        // The line's own text is what a student asks about, and not the line end that a later step may print.
        let text = line.trim_ascii_end();
        lines.push((
            (end + text.len().max(1) - 1) as u64,
            String::from_utf8_lossy(text).into_owned(),
        ));
        end += line.len();
    }
    lines.split_off(usize::from(start > 0 && lines.len() > 1))
}
