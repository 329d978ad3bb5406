//! The edit for a source that would not compile.

use super::{BUDGETS, Search};
use crate::case::{self, Case};
use crate::diff::diff;
use program::diagnosis::{Fix, Idea};
use program::{Ending, Launch, Mistake, Problem};
use runner::Run;

impl Search<'_> {
    /// Mends each sign that the compiler names, for as long as that is all that it finds.
    pub(super) fn mend_punctuation(&mut self, first: &Problem) -> Option<Fix> {
        let (mut launch, mut problem) = (self.case.launch.clone(), first.clone());
        for _ in 0..50 {
            let (skipped, added) = match problem.mistake {
                Mistake::FullWidth { plain, .. } => (1, plain.to_string()),
                Mistake::Expected(sign) if problem.span == first.span => (0, sign),
                _ => return None,
            };
            let start: usize = launch
                .source
                .split_inclusive('\n')
                .take((problem.span.line as usize).checked_sub(1)?)
                .map(str::len)
                .sum();
            let byte = |column: u32| {
                launch.source[start..]
                    .char_indices()
                    .nth(column as usize - 1)
                    .map_or(launch.source.len(), |(at, _)| start + at)
            };
            launch.source.replace_range(
                byte(problem.span.column)..byte(problem.span.column + skipped),
                &added,
            );
            match Run::new(&launch).ending() {
                Some(Ending::Syntax(next)) => problem = next.clone(),
                _ => return self.proven_whole(launch, first.span.line),
            }
        }
        None
    }

    fn proven_whole(&mut self, launch: Launch, line: u32) -> Option<Fix> {
        let outcome = case::run(&launch, BUDGETS[BUDGETS.len() - 1], &mut || (self.progress)(0, 1));
        let options = homework::Options {
            clues: crate::clues(&launch, &outcome),
            ..self.case.options.clone()
        };
        let case = Case::new(&launch, &outcome, &options);
        let sides = case.side.into_iter().collect();
        case.judged.verdict.is_right().then(|| Fix {
            line,
            idea: Idea::Punctuation,
            diff: diff(&self.case.launch.source, &launch.source),
            source: launch.source.clone(),
            sides,
            other_instances: 0,
        })
    }
}
