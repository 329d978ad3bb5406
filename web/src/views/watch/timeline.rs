//! The seekable timeline, with each search's depth profile and solutions.

use super::playback::{Control, Playback};
use super::text;
use crate::components::{ReformSome, input_text};
use messages::{Grouped, Locale};
use protocol::Reach;
use solver::engine::{Profile, Span, Target};
use std::fmt::Write;
use std::rc::Rc;
use yew::prelude::*;

pub fn timeline(playback: &Playback, locale: Locale, control: &Callback<Control>) -> Html {
    let extent =
        playback.lanes.iter().map(|lane| lane.reach.indexed.step).max().unwrap_or(0).max(1);
    let extent = extent.min(*playback.steps.end());
    let first = extent.min(*playback.steps.start());
    let position = playback.destination().min(extent);
    let oninput = control.reform_some(|event: InputEvent| {
        // Past 10²¹ a range input writes an exponent, but no search gets that far.
        input_text(&event).parse().ok().map(|step| Control::Seek(Target::Step(step)))
    });
    html! {
        <div class="timeline">
            for lane in &playback.lanes {
                <div><Shape reach={lane.reach.clone()} {first} {extent} /></div>
            }
            <input
                type="range"
                min={first.to_string()}
                max={extent.to_string()}
                value={position.to_string()}
                aria-label={text::timeline(locale)}
                aria-valuetext={text::step_of(locale, &Grouped(position), &Grouped(extent))}
                {oninput}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ShapeProps {
    reach: Rc<Reach>,
    /// The steps at the two edges.
    first: u64,
    extent: u64,
}

#[component]
fn Shape(ShapeProps { reach, first, extent }: &ShapeProps) -> Html {
    let Profile { spans, width } = &reach.profile;
    let index = |span: u64| span.min(spans.len() as u64) as usize;
    let spans = &spans[index(first / width)..index(extent.div_ceil(*width))];
    let deepest = spans.iter().map(|span| span.deepest).max().unwrap_or(0).max(1);
    // Depths grow upward from y = 0, ten units each, and the solutions sit above the deepest.
    let top = u32::from(deepest) * 13;
    let outline = |depth: fn(&Span) -> u16| {
        let mut path = "M0 0".to_owned();
        for span in spans {
            let _ = write!(path, "V-{}0h1", depth(span));
        }
        path + "V0Z"
    };
    let mut solutions = String::new();
    for (index, _) in spans.iter().enumerate().filter(|(_, span)| span.has_solution) {
        let _ = write!(solutions, "M{index}.5 -{}h0", top * 9 / 10);
    }
    let known = reach.indexed.step.min(*extent).saturating_sub(*first);
    let share = (known as f64 / (extent - first).max(1) as f64 * 10_000.0) as u32;
    html! {
        <svg
            viewBox={format!("0 -{top} {} {top}", spans.len().max(1))}
            preserveAspectRatio="none"
            style={format!("width:calc({share}% / 100)")}
            aria-hidden="true"
        >
            <path class="deepest" d={outline(|span| span.deepest)} />
            <path class="shallowest" d={outline(|span| span.shallowest)} />
            <path class="solutions" d={solutions} />
        </svg>
    }
}
