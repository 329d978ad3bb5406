//! The checker, from text to verdict.

mod causes;
mod consoles;
mod imports;
mod incidents;
mod logs;
mod lookalikes;
mod maze;
mod noise;
mod on_slots;
mod printed;
mod properties;
mod replays;
mod samples;
mod searches;
mod tasks;

use homework::{Options, Report};

fn report(text: &str) -> Report {
    report_with(text, &Options::default())
}

fn report_with(text: &str, options: &Options) -> Report {
    homework::check(text, options).report().clone()
}
