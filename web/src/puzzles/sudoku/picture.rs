//! The grid, with each empty cell's candidates.

use super::{GridView, text};
use crate::puzzle_api::slots::{Scene, SlotView};
use solver::engine::Choice;
use solver::puzzle_api::slots::typed::joined;
use solver::puzzles::sudoku::Grid;
use solver::{Size, Square};
use std::fmt::Write;
use yew::prelude::*;

/// For each unit's kind and number, how many of its cells hold each digit.
type Tally = [[[u8; 10]; 9]; 3];

pub(super) fn draw(view: &GridView, scene: &Scene) -> Html {
    let (locale, grid, side) = (view.locale, &view.grid, view.grid.side());
    let (digits, mut tally): (_, Tally) = (grid.digits(&scene.choices), Default::default());
    for (&digit, cell) in digits.iter().zip(0..) {
        for (kind, unit) in grid.units(cell).into_iter().enumerate() {
            tally[kind][usize::from(unit)][usize::from(digit)] += 1;
        }
    }
    let most_seen = |cell: u16, digit: u8| {
        let counts = grid
            .units(cell)
            .into_iter()
            .zip(&tally)
            .map(|(unit, kind)| kind[usize::from(unit)][usize::from(digit)]);
        counts.max().unwrap_or(0)
    };
    let cell = |cell: u16| {
        let (digit, Square { row, col }) = (digits[usize::from(cell)], grid.square(cell));
        let is_given = grid.0[usize::from(cell)] > 0;
        let has_clash = scene.has_aids && digit > 0 && most_seen(cell, digit) > 1;
        let candidates: Vec<u8> = (1..=side as u8)
            .filter(|&it| scene.has_aids && digit == 0 && most_seen(cell, it) == 0)
            .collect();
        let state = match digit {
            0 if !scene.has_aids => text::blank(locale).to_owned(),
            0 if candidates.is_empty() => text::no_candidates(locale).to_owned(),
            0 => text::candidates(locale, &joined(&candidates, " ")),
            _ if is_given => text::given(locale, &digit),
            _ if has_clash => text::in_conflict(locale, &digit),
            _ => digit.to_string(),
        };
        let content = match scene.tried_in(cell) {
            Some(value) => html! { { value + 1 } },
            None if digit > 0 => html! { { digit } },
            None => html! { <small>{ pencil_marks(&candidates, side) }</small> },
        };
        let is_starved = scene.has_aids && digit == 0 && candidates.is_empty();
        html! {
            <div
                role="gridcell"
                class={classes!(scene.classes(cell), is_given.then_some("given"), has_clash.then_some("conflict"), is_starved.then_some("starved"))}
                tabindex={scene.tab_index(cell)}
                aria-label={format!("{} {state}", view.slot_name(cell))}
                data-slot={cell.to_string()}
                data-row={row.to_string()}
                data-col={col.to_string()}
                data-value={digit.checked_sub(1).map(|value| value.to_string())}
                data-conflict={has_clash.then_some("true")}
            >
                { content }
            </div>
        }
    };
    let ruler = |class: &'static str| html! { <div {class} aria-hidden="true">for index in 0..side { <span>{ locale.index(index) }</span> }</div> };
    html! {
        <div class={classes!("sudoku-frame", (side == 9).then_some("nine"))} style={format!("--side:{side}")}>
            { ruler("across") }
            { ruler("down") }
            <div role="grid" aria-label={view.summary()}>
                for row in 0..side { <div role="row">{ for (row * side..(row + 1) * side).map(cell) }</div> }
            </div>
        </div>
    }
}

/// Each candidate in a place of its own. It is one text, since 700 elements would be slow to draw.
fn pencil_marks(candidates: &[u8], side: u16) -> String {
    let mut marks = String::new();
    for digit in 1..=side as u8 {
        marks.push(if candidates.contains(&digit) { char::from(b'0' + digit) } else { ' ' });
        marks.extend(
            (u16::from(digit) % side.isqrt() == 0 && u16::from(digit) < side).then_some('\n'),
        );
    }
    marks
}

pub(super) fn drawing(grid: &Grid, solution: &[Choice]) -> String {
    let (side, mut svg) = (grid.side(), String::new());
    for line in 1..side {
        let width = if line % side.isqrt() == 0 { 8 } else { 2 };
        _ = write!(
            svg,
            "<path stroke='#4b4a46' stroke-width='{width}' d='M{line}00 0V{side}00M0 {line}00H{side}00'/>"
        );
    }
    svg += "<g font-family='sans-serif' font-size='64' text-anchor='middle'>";
    for ((digit, &given), Square { row, col }) in
        grid.digits(solution).into_iter().zip(&grid.0).zip(Size::square(side).squares())
    {
        let style = if given > 0 { "font-weight='700'" } else { "fill='#234bb8'" };
        _ = write!(svg, "<text x='{col}50' y='{row}73' {style}>{digit}</text>");
    }
    svg + "</g>"
}
