//! One row of squares. It is a component so that a step redraws only the rows that it changes.

use super::{Cell, Mark, Piece, text};
use messages::Locale;
use solver::Square;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub row: u16,
    pub cells: Vec<(Cell, Option<Piece>)>,
    /// The column of the board's one tab stop, if it is in this row.
    pub cursor: Option<u16>,
    pub locale: Locale,
    /// A large board paints them itself.
    pub has_numbers: bool,
}

#[component]
pub fn Row(props: &RowProps) -> Html {
    let square = |(&(cell, piece), col): (&(Cell, Option<Piece>), u16)| {
        let square = Square::new(props.row, col);
        let class = classes!(
            if square.is_light() { "light" } else { "dark" },
            cell.mark.map(mark_class),
            cell.has_breakpoint.then_some("break"),
        );
        let number = match (cell.step, cell.count) {
            _ if !props.has_numbers => Html::default(),
            (_, Some(count)) => html! { <small>{ abbreviated(count) }</small> },
            (Some(step), _) => html! { <span>{ step }</span> },
            _ => Html::default(),
        };
        html! {
            <div
                role="gridcell"
                {class}
                tabindex={if props.cursor == Some(col) { "0" } else { "-1" }}
                aria-label={text::describe(props.locale, square, cell, piece)}
                data-row={props.row.to_string()}
                data-col={col.to_string()}
                data-piece={piece.map(|piece| piece.kind.id)}
                data-conflict={piece.is_some_and(|piece| piece.in_conflict).then_some("true")}
                data-sign={cell.sign.map(|sign| sign.letter)}
                data-step={cell.step.map(|step| step.to_string())}
                data-count={cell.count.map(|count| count.to_string())}
                style={(cell.heat > 0).then(|| format!("--heat:{}", cell.heat))}
            >
                { number }
                if let Some(sign) = cell.sign { <i>{ sign.letter }</i> }
            </div>
        }
    };
    html! { <div role="row">{ for props.cells.iter().zip(0..).map(square) }</div> }
}

fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Blocked | Mark::NoSolution => "blocked",
        Mark::Wall => "wall",
        Mark::OverBudget => "over-budget",
        Mark::Attacked => "attacked",
        Mark::Free => "free",
        Mark::Pruned => "pruned",
        Mark::Explored => "explored",
        Mark::Legal => "legal",
        Mark::Hint => "hint",
        Mark::Picked => "picked",
        Mark::Trouble => "trouble",
        Mark::Reset => "reset",
    }
}

/// At most four characters, to fit a square. The full number is in the square's label.
pub fn abbreviated(count: u64) -> String {
    let (mut value, mut unit) = (count, "");
    for larger in ["k", "M", "G", "T", "P", "E"] {
        if value < if unit.is_empty() { 10_000 } else { 1000 } {
            break;
        }
        value /= 1000;
        unit = larger;
    }
    format!("{value}{unit}")
}
