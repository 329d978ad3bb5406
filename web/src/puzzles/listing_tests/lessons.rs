//! Lesson 4's template finds the solver's solutions, once it is given the names that it uses.

use super::{cases, printed_lines, running, solution_lines};
use listings::Language;
use solver::engine::Goal;
use solver::puzzles::queens::Algorithm;
use solver::puzzles::{Puzzle, Setup};

const PYTHON: [&str; 2] = [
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

const CPP: [&str; 2] = [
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

#[test]
fn the_lessons_template_agrees_with_the_solver() {
    let queens = Setup { problem: cases::queens(8, &[], &[], Algorithm::Scan), goal: Goal::All };
    let templates =
        crate::puzzles::ui(Puzzle::Queens).lesson(4, messages::Lang::En).split("```").skip(1);
    for (template, (language, [before, after])) in
        templates.zip([(Language::Python, PYTHON), (Language::Cpp, CPP)])
    {
        let text = format!("{before}{template}{after}\n");
        let Some(outputs) = running::outputs("lessons", language, std::slice::from_ref(&text))
        else {
            continue;
        };
        assert_eq!(printed_lines(&outputs[0]), solution_lines(&queens).0, "from\n{text}");
    }
}
