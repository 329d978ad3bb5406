//! The Python in the lessons finds the solver's solutions, once it is given the names that it uses.

use super::{cases, printed_lines, running, solution_lines};
use listings::Language;
use solver::Size;
use solver::engine::Goal;
use solver::puzzles::Setup;
use solver::puzzles::knight::Order;
use solver::puzzles::queens::Algorithm;

/// The Chinese lessons have the same code, which the page's own tests check.
macro_rules! code_of_lesson {
    ($number:literal) => {
        crate::puzzles::ui(crate::link::puzzle_of_lesson($number))
            .lesson($number, messages::Lang::En)
            .split("```")
            .nth(1)
            .expect("the lesson has a listing")
    };
}

const SET_UP: &str = "
import builtins
n, q = 8, [-1] * 8
print = lambda numbers: builtins.print(*numbers)
";

const RUN_THE_TEMPLATE: &str = "
is_complete = lambda state: len(state) == n
choices = lambda state: range(n)
allowed = lambda state, col: is_safe(len(state), col)
report = print
def make(state, col):
    q[len(state)] = col
    state.append(col)
undo = lambda state, col: state.pop()
search([])
";

const BEFORE_THE_MASKS: &str = "
full, taken = 2 ** n - 1, [0] * (n + 1)
def place(row, cols, diag, anti):
    taken[row] = cols
    if row == n:
        print((before ^ after).bit_length() - 1 for before, after in zip(taken, taken[1:]))
";

const RUN_AND_RESUME: &str = "
found = search(0)
while found:
    print(q)
    found = search(n - 1)
";

const RUN_THE_KNIGHT: &str = "
n = 5
board = [[0] * n for _ in range(n)]
def open_jumps(row, col):
    for down, across in (-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2):
        r, c = row + down, col + across
        if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
            yield r, c
visit(0, 0, 1)
for line in board + [[]]:
    print(line)
";

#[test]
fn the_lessons_code_agrees_with_the_solver() {
    let queens = Setup { problem: cases::queens(8, &[], &[], Algorithm::Scan), goal: Goal::All };
    let problem = cases::knight(Size::square(5), false, &[], Order::Clockwise);
    let knight = Setup { problem, goal: Goal::First };
    let (is_safe, masks) = (code_of_lesson!(2), code_of_lesson!(5).replace('\n', "\n    "));
    let programs = [
        (&queens, [is_safe, code_of_lesson!(3), "place(0)"]),
        (&queens, [is_safe, code_of_lesson!(4), RUN_THE_TEMPLATE]),
        (&queens, [BEFORE_THE_MASKS, &masks, "place(0, 0, 0, 0)"]),
        (&queens, [is_safe, code_of_lesson!(6), RUN_AND_RESUME]),
        (&knight, ["", code_of_lesson!(7), RUN_THE_KNIGHT]),
    ];
    let texts = programs.map(|(_, parts)| format!("{SET_UP}\n{}\n", parts.join("\n")));
    let Some(outputs) = running::outputs("lessons", Language::Python, &texts) else { return };
    for (((setup, _), text), output) in programs.iter().zip(&texts).zip(outputs) {
        assert_eq!(printed_lines(&output), solution_lines(setup).0, "from\n{text}");
    }
}
