//! The code that lessons 4 and 6 write out finds the solver's solutions, once it is given the names that it uses.

use super::{cases, printed_lines, running, solution_lines};
use listings::Language;
use solver::engine::Goal;
use solver::puzzles::queens::Algorithm;
use solver::puzzles::{Puzzle, Setup};

const TEMPLATE_IN_PYTHON: [&str; 2] = [
    "
is_complete = lambda q: len(q) == 8
choices = lambda q: range(8)
allowed = lambda q, col: all(abs(c - col) not in (0, len(q) - r) for r, c in enumerate(q))
report = lambda q: print(*q)
make = list.append
undo = lambda q, col: q.pop()
",
    "search([])",
];

const TEMPLATE_IN_CPP: [&str; 2] = [
    r#"
#include <cstdio>
#include <cstdlib>
#include <vector>
using State = std::vector<int>&;
using Choice = int;
bool isComplete(State q) { return q.size() == 8; }
std::vector<int> choices(State) { return {0, 1, 2, 3, 4, 5, 6, 7}; }
bool allowed(State q, int col) {
    int down = q.size();
    for (int c : q) if (c == col || std::abs(c - col) == down--) return false;
    return true;
}
void report(State q) { for (int c : q) std::printf("%d ", c); std::puts(""); }
void make(State q, int col) { q.push_back(col); }
void undo(State q, int) { q.pop_back(); }
"#,
    "int main() { std::vector<int> q; search(q); }",
];

const LOOP_IN_PYTHON: [&str; 2] = [
    "
n, q = 8, [-1] * 8
is_safe = lambda row, col: all(abs(q[r] - col) not in (0, row - r) for r in range(row))
",
    "
row = search(0)
while row == n:
    print(*q)
    row = search(n - 1)",
];

const LOOP_IN_CPP: [&str; 2] = [
    "
#include <cstdio>
#include <cstdlib>
int n = 8, q[] = {-1, -1, -1, -1, -1, -1, -1, -1};
bool isSafe(int row, int col) {
    for (int r = 0; r < row; r++) if (q[r] == col || std::abs(q[r] - col) == row - r) return false;
    return true;
}
",
    r#"int main() {
    for (int row = search(0); row == n; row = search(n - 1)) {
        for (int c : q) std::printf("%d ", c);
        std::puts("");
    }
}"#,
];

#[test]
fn the_lessons_code_agrees_with_the_solver() {
    let queens = Setup { problem: cases::queens(8, &[], &[], Algorithm::Scan), goal: Goal::All };
    for (place, language, surroundings) in [
        (1, Language::Python, [TEMPLATE_IN_PYTHON, LOOP_IN_PYTHON]),
        (2, Language::Cpp, [TEMPLATE_IN_CPP, LOOP_IN_CPP]),
    ] {
        let program = |(lesson, [before, after]): (u16, [&str; 2])| {
            let text = crate::puzzles::ui(Puzzle::Queens).lesson(lesson, messages::Lang::En);
            format!("{before}{}{after}\n", text.split("```").nth(place).unwrap())
        };
        let texts: Vec<String> = [4, 6].into_iter().zip(surroundings).map(program).collect();
        let Some(outputs) = running::outputs("lessons", language, &texts) else { continue };
        for (text, output) in texts.iter().zip(outputs) {
            assert_eq!(printed_lines(&output), solution_lines(&queens).0, "from\n{text}");
        }
    }
}
