//! Checks and placements against n, on a logarithmic scale.

use super::{Entry, MEASURES};
use crate::components::board::abbreviated;
use crate::views::watch::text;
use messages::Locale;
use std::fmt::Write;
use yew::prelude::*;

const LEFT: u32 = 40;
const WIDTH: u32 = 340;
const BOTTOM: u32 = 138;
const HEIGHT: u32 = 128;

pub fn chart(locale: Locale, rows: &[(u16, [Entry; 2])], names: [&str; 2]) -> Html {
    let exact = rows.iter().flat_map(|row| row.1).filter_map(Entry::exact);
    let decades = exact
        .map(|counters| counters.checks.max(counters.placements).max(1).ilog10() + 1)
        .max()
        .unwrap_or(1);
    let x = |index: usize| LEFT + 10 + (WIDTH - 10) * index as u32 / (rows.len() as u32 - 1);
    let y = |value: u64| {
        BOTTOM - ((value.max(1) as f64).log10() / f64::from(decades) * f64::from(HEIGHT)) as u32
    };
    let grid = (0..=decades).step_by(decades.div_ceil(5) as usize).map(|decade| {
        let (value, y) = (10u64.pow(decade), y(10u64.pow(decade)));
        html! {
            <>
                <path class="grid" d={format!("M{LEFT} {y}h{WIDTH}")} />
                <text x={(LEFT - 4).to_string()} y={(y + 4).to_string()} text-anchor="end">{ abbreviated(value) }</text>
            </>
        }
    });
    let ticks = rows.iter().enumerate().map(|(index, (n, _))| {
        html! { <text x={x(index).to_string()} y={(BOTTOM + 16).to_string()} text-anchor="middle">{ n }</text> }
    });
    let series = |(lane, measure): (usize, usize)| {
        let (mut line, mut dots, mut pen) = (String::new(), String::new(), 'M');
        for (index, (_, entries)) in rows.iter().enumerate() {
            let Some(counters) = entries[lane].exact() else {
                pen = 'M';
                continue;
            };
            let (x, y) = (x(index), y(MEASURES[measure](counters)));
            let _ = (write!(line, "{pen}{x} {y}"), write!(dots, "M{x} {y}h0"));
            pen = 'L';
        }
        html! { <g class={series_class(lane, measure)}><path d={line} /><path class="dots" d={dots} /></g> }
    };
    let all = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let key = |(lane, measure): (usize, usize)| {
        let what = [text::checks(locale), text::placements(locale)][measure];
        html! {
            <span>
                <svg viewBox="0 0 28 10" class={series_class(lane, measure)}><path d="M0 5h28" /><path class="dots" d="M14 5h0" /></svg>
                { format!("{} · {what}", names[lane]) }
            </span>
        }
    };
    html! {
        <figure class="chart" role="img" aria-label={text::chart(locale)}>
            <svg viewBox="0 0 392 160">{ for grid }{ for ticks }{ for all.map(series) }</svg>
            <div class="legend">{ for all.map(key) }</div>
        </figure>
    }
}

fn series_class(lane: usize, measure: usize) -> Classes {
    classes!("series", ["first", "second"][lane], (measure == 1).then_some("dashed"))
}
