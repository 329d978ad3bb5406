//! Each algorithm's own data structure, drawn under the board.

use super::search::QueensSearch;
use super::text;
use crate::puzzles::queens::variables;
use solver::Square;
use solver::engine::{Event, Snapshot};
use solver::puzzles::queens::{Line, Masks, Workings};
use yew::prelude::*;

/// From this size on, the arrays would take the board's room, so they drop most of their lettering.
const COMPACT_SIDE: u16 = 11;

/// One cell of the `flags` arrays.
#[derive(Clone, Copy, PartialEq)]
pub struct Flag {
    pub line: Line,
    pub index: u16,
}

pub fn flags_of(n: u16, Square { row, col }: Square) -> [Flag; 3] {
    [(Line::Row, row), (Line::AntiDiagonal, col + row), (Line::Diagonal, col + n - 1 - row)]
        .map(|(line, index)| Flag { line, index })
}

impl Flag {
    /// Where the flag's line meets the edges of the board.
    pub fn ends(self, n: u16) -> [Square; 2] {
        let last = n - 1;
        let (low, high) = (self.index.saturating_sub(last), self.index.min(last));
        match self.line {
            Line::AntiDiagonal => [Square::new(low, high), Square::new(high, low)],
            Line::Diagonal => [Square::new(last - high, low), Square::new(last - low, high)],
            Line::Row | Line::Column => [Square::new(self.index, 0), Square::new(self.index, last)],
        }
    }

    fn array_name(self) -> &'static str {
        match self.line {
            Line::AntiDiagonal => "sums",
            Line::Diagonal => "diffs",
            Line::Row | Line::Column => "rows",
        }
    }
}

impl QueensSearch<'_> {
    pub(super) fn draw_data(
        &self,
        snapshot: &Snapshot,
        point: &Callback<Option<[Square; 2]>>,
    ) -> (Html, u8) {
        let array = self.array(snapshot);
        let lines = if self.n > 16 { 3 } else { 2 };
        match &Workings::of(snapshot) {
            Workings::Flags { rows, sums, differences } => {
                let arrays =
                    [(Line::Row, rows), (Line::AntiDiagonal, sums), (Line::Diagonal, differences)];
                let arrays =
                    arrays.map(|(line, flags)| self.flag_row(snapshot, line, flags, point));
                let class = classes!("cell-rows", self.compact());
                (html! { <>{ array }<div {class}>{ for arrays }</div></> }, lines + 4)
            }
            Workings::Bits(masks) => {
                (self.masks(snapshot, masks.last().copied().unwrap_or_default()), 5)
            }
            _ => (array, lines),
        }
    }

    fn compact(&self) -> Option<&'static str> {
        (self.n >= COMPACT_SIDE).then_some("compact")
    }

    /// The flag's subscript as a program with the reader's base computes it.
    fn flag_subscript(&self, flag: Flag) -> u16 {
        let base = self.locale.index(0);
        flag.index
            + if flag.line == Line::AntiDiagonal {
                2 * base
            } else if flag.line == Line::Row {
                base
            } else {
                0
            }
    }

    pub(super) fn flag_name(&self, flag: Flag) -> String {
        format!("{}[{}]", flag.array_name(), self.flag_subscript(flag))
    }

    fn array(&self, snapshot: &Snapshot) -> Html {
        let name = variables::array_name(self.algorithm);
        let values = variables::array(self.givens, self.algorithm, snapshot);
        let queens: Vec<Square> =
            self.standing(snapshot).into_iter().map(|queen| self.upright(queen)).collect();
        let touched = snapshot.event.and_then(Event::square).map(|square| self.upright(square));
        let faulty =
            snapshot.event.and_then(Event::fault).map(|(square, _)| self.upright(square).row);
        let prefix = if name == "q" && self.compact().is_none() { name } else { "" };
        let cell = |line: u16| {
            let settled = queens.iter().find(|queen| queen.row == line).map(|queen| queen.col);
            let value = values[usize::from(line)];
            let mut came_from = None;
            if let Workings::Swap { swapped, .. } = &Workings::of(snapshot) {
                let is_swap_step =
                    matches!(snapshot.event, Some(Event::Check(..) | Event::Backtrack(_)));
                let pair =
                    swapped.filter(|&(a, b)| is_swap_step && a != b && (a == line || b == line));
                came_from = pair.map(|(a, b)| i32::from(a + b - line) - i32::from(line));
            }
            let class = classes!(
                settled.map(|_| "settled"),
                touched.filter(|square| square.row == line).map(|_| "current"),
                (faulty == Some(line)).then_some("conflict"),
                came_from.map(|_| "swapped"),
            );
            // A new key restarts the animation, even when the same two cells swap twice running.
            let key = came_from.map_or(0, |_| snapshot.counters.step);
            html! {
                <div {class}>
                    <span>{ format!("{prefix}[{}]", self.locale.index(line)) }</span>
                    <b {key} style={came_from.map(|cells| format!("--from:{cells}"))}>
                        { value.map_or("–".to_owned(), |value| self.locale.index(value).to_string()) }
                    </b>
                </div>
            }
        };
        html! {
            <div class={classes!("array", self.compact(), (name != "q").then_some("beside-waiting"))} role="group" aria-label={text::array(self.locale, &name)} style={format!("--cols:{}", self.n)}>
                { for (0..self.n).map(cell) }
            </div>
        }
    }

    fn flag_row(
        &self,
        snapshot: &Snapshot,
        line: Line,
        flags: &[bool],
        point: &Callback<Option<[Square; 2]>>,
    ) -> Html {
        let touched = snapshot.event.and_then(Event::square).map(|square| flags_of(self.n, square));
        let is_check = matches!(snapshot.event, Some(Event::Check(..)));
        let cell = |(&is_set, index): (&bool, u16)| {
            let flag = Flag { line, index };
            let is_touched = touched.is_some_and(|flags| flags.contains(&flag));
            let class = classes!(
                is_set.then_some("set"),
                is_touched.then_some("current"),
                (is_touched && is_set && is_check).then_some("conflict"),
            );
            let ends = flag.ends(self.n);
            html! {
                <i {class} title={format!("{} = {is_set}", self.flag_name(flag))} onpointerover={point.reform(move |_| Some(ends))}>
                    { self.compact().is_none().then(|| self.flag_subscript(flag)) }
                </i>
            }
        };
        let arrow = match line {
            Line::AntiDiagonal => "↙",
            Line::Diagonal => "↘",
            Line::Row | Line::Column => "→",
        };
        let lettered = touched.iter().flatten().find(|flag| flag.line == line);
        let wanted = if self.compact().is_some() { lettered } else { None };
        let name = match wanted {
            Some(&flag) => self.flag_name(flag),
            None => Flag { line, index: 0 }.array_name().to_owned(),
        };
        let set = flags.iter().zip(0..).filter(|(is_set, _)| **is_set);
        let set: Vec<String> = set.map(|(_, index)| self.flag_name(Flag { line, index })).collect();
        let said = match &set[..] {
            [] => text::no_flag_set(self.locale, &Flag { line, index: 0 }.array_name()),
            _ => text::flags_set(self.locale, &set.join(", ")),
        };
        html! {
            <div role="img" aria-label={said} onpointerout={point.reform(|_| None)}>
                <span>{ format!("{name} {arrow}") }</span>
                <div style={format!("--cols:{}", flags.len())}>{ for flags.iter().zip(0..).map(cell) }</div>
            </div>
        }
    }

    fn masks(&self, snapshot: &Snapshot, masks: Masks) -> Html {
        let (shift, taken) = match snapshot.event {
            Some(Event::Place(_)) => (1, None),
            Some(Event::Backtrack(_)) => (-1, None),
            Some(Event::Check(square, _)) => (0, Some(square.col)),
            _ => (0, None),
        };
        let row = |(name, mask, slide): (&str, u32, i32)| {
            let cell = |col: u16| {
                let bit = mask >> col & 1;
                let is_taken = name == "free" && taken == Some(col);
                html! { <i class={classes!((bit == 1).then_some("set"), is_taken.then_some("current"))}>{ bit }</i> }
            };
            let key = if slide == 0 { 0 } else { snapshot.counters.step };
            html! {
                <div>
                    <span>{ name }</span>
                    <div {key} class={(slide != 0).then_some("shifted")} style={format!("--from:{}", -slide)}>
                        { for (0..self.n).map(cell) }
                    </div>
                </div>
            }
        };
        let rows = [
            ("cols", masks.cols, 0),
            ("diag ↘", masks.diag, shift),
            ("anti ↙", masks.anti, -shift),
            ("free", masks.free, 0),
        ];
        html! {
            <div class="cell-rows masks" style={format!("--cols:{}", self.n)}>
                { for rows.map(row) }
                <p class="note">{ text::bit_order(self.locale) }</p>
            </div>
        }
    }
}

#[test]
fn a_flags_line_joins_two_squares_that_have_that_flag() {
    for square in solver::Size::square(5).squares() {
        for flag in flags_of(5, square) {
            let ends = flag.ends(5);
            assert!(ends.iter().all(|&end| flags_of(5, end).contains(&flag)));
            assert!((ends[0].row..=ends[1].row).contains(&square.row));
        }
    }
}
