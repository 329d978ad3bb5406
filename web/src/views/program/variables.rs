//! The call stack with each call's variables. Arrays are drawn as cells and grids.

use super::text;
use messages::{Grouped, Locale};
use program::{Cell, Moment, Motion, Row, Shown, Variable};
use yew::prelude::*;

/// Outer calls show their numbers only. Their arrays are nearly always the same ones again.
const FRAMES_WITH_ARRAYS: usize = 2;

pub(super) fn draw(
    locale: Locale,
    moment: &Moment,
    has_board: bool,
    go: &Callback<Motion>,
) -> Html {
    let hidden = u64::from(moment.call_count) - moment.frames.len() as u64;
    let mut drawn: Vec<Cell> = Vec::new();
    let mut list = |variables: &[Variable], place: usize| {
        let mut is_new = |shown: &Shown| match first_cell(shown) {
            Some(cell) if place >= FRAMES_WITH_ARRAYS && drawn.contains(&cell) => false,
            cell => {
                drawn.extend(cell);
                true
            }
        };
        let items: Html = variables
            .iter()
            .filter(|variable| is_new(&variable.shown))
            .map(|each| variable(locale, each, go))
            .collect();
        html! { <dl>{ items }</dl> }
    };
    let mut boxes = Vec::new();
    for (place, frame) in moment.frames.iter().enumerate() {
        boxes.push(html! {
            <li key={moment.call_count as usize - place} aria-current={(place == 0).then_some("step")}>
                <h3><code>{ &frame.call }</code><span>{ text::on_line(locale, &frame.line) }</span></h3>
                { list(&frame.variables, place) }
            </li>
        });
    }
    if hidden > 0 {
        boxes.push(html! { <li key="more" class="note">{ text::more_calls(locale, &Grouped(hidden)) }</li> });
    }
    // The globals often hold the board, so they stand right after the running call, unless it is drawn.
    if !moment.globals.is_empty() {
        boxes.insert(if has_board { boxes.len() } else { boxes.len().min(1) }, html! { <li key="globals" class="globals"><h3>{ text::globals(locale) }</h3>{ list(&moment.globals, 0) }</li> });
    }
    let popped = super::sentence::just_returned(moment).map(|call| {
        html! { <p key={call.step} class="popped" aria-hidden="true"><code>{ &call.label }</code>{ " ↩ " }{ call.returned.clone() }</p> }
    });
    html! { <><div>{ for popped }</div><ol>{ for boxes }</ol><p class="note">{ text::pick_a_cell(locale) }</p></> }
}

fn first_cell(shown: &Shown) -> Option<Cell> {
    match shown {
        Shown::Text(_) => None,
        Shown::Row(row) => Some(row.first),
        Shown::Grid { rows, .. } => rows.first().map(|row| row.first),
    }
}

fn variable(locale: Locale, variable: &Variable, go: &Callback<Motion>) -> Html {
    let name = &variable.name;
    let (rows, length) = match &variable.shown {
        Shown::Text(value) => return html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> },
        Shown::Row(row) if row.length == 0 => {
            return html! { <div><dt>{ name }</dt><dd>{ "[]" }</dd></div> };
        }
        Shown::Row(row) => (std::slice::from_ref(row), None),
        Shown::Grid { rows, length } => (&rows[..], Some(*length)),
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let line = |(index, row): (usize, &Row)| {
        let label = if length.is_some() { format!("{name}[{index}]") } else { name.clone() };
        html! {
            <tr>
                if length.is_some() { <th scope="row">{ index }</th> }
                { for (0..row.cells.len()).map(|place| cell(locale, &label, row, place, go)) }
                if row.length as usize > row.cells.len() { <td class="note">{ text::in_all(locale, &row.length) }</td> }
            </tr>
        }
    };
    html! {
        <div class="array">
            <dt>{ name }</dt>
            <dd>
                <table>
                    <tr>
                        if length.is_some() { <td /> }
                        for index in 0..width { <th scope="col">{ index }</th> }
                    </tr>
                    { for rows.iter().enumerate().map(line) }
                </table>
                if let Some(length) = length && length as usize > rows.len() { <p class="note">{ text::in_all(locale, &length) }</p> }
            </dd>
        </div>
    }
}

fn cell(locale: Locale, array: &str, row: &Row, place: usize, go: &Callback<Motion>) -> Html {
    let (value, is_written) = (&row.cells[place], row.written == Some(place as u32));
    let cell = Cell { index: row.first.index + place as u32, ..row.first };
    let mut name = format!(
        "{array}[{place}] = {}",
        if value.is_empty() { text::unset(locale) } else { value }
    );
    if is_written {
        name += text::written_last(locale);
    }
    html! {
        <td>
            <button type="button" class={is_written.then_some("written")} title={name.clone()} aria-label={name} onclick={go.reform(move |_| Motion::WriteOf(cell))}>{ value }</button>
        </td>
    }
}
