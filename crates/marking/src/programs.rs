//! Marks a programming task, from a source or from what one printed.

use crate::{Pulse, report};
use assignment::{Answer, Doubt, Finding, Mark, Work, outlook};
use homework::{Options, SetTask, Status};
use program::diagnosis::Diagnosis;
use program::{Ending, Language, Launch, Limit, Outcome};

/// docs/assignments.md states it.
const MOST_LINES: u64 = 50_000_000;
/// A program that runs this many lines may be searching, however large the task.
const LINES_OF_A_SEARCH: u64 = 500;
const OUTPUT_KEPT: usize = 4000;

pub(crate) fn mark(task: &SetTask, languages: &[Language], work: &Work, pulse: Pulse) -> Mark {
    match work {
        Work::Answer(Answer::Source(language, source)) => {
            of_source(task, languages, *language, source, pulse)
        }
        Work::Answer(_) => Mark::of(Finding::DoesNotFit),
        Work::File(Some(language), source) => of_source(task, languages, *language, source, pulse),
        Work::File(None, text) if program::is_source(text) => {
            of_source(task, languages, Language::detect(text), text, pulse)
        }
        Work::File(None, text) => of_output(task, languages, text),
        Work::Report(text) => {
            let mut mark = match report::source_in(text) {
                Some(source) => {
                    of_source(task, languages, Language::detect(&source), &source, pulse)
                }
                None => of_output(task, languages, text),
            };
            if mark.finding.status() != Status::Right {
                mark.doubt = Some(Doubt::FromReport);
            }
            mark
        }
    }
}

fn of_output(task: &SetTask, languages: &[Language], text: &str) -> Mark {
    let mark = Mark::of(Finding::Printed(task.judge(text)));
    let needs_program = languages.len() < Language::ALL.len() && mark.status() == Status::Right;
    Mark { doubt: needs_program.then_some(Doubt::NoProgram), ..mark }
}

fn of_source(
    task: &SetTask,
    languages: &[Language],
    language: Language,
    source: &str,
    pulse: Pulse,
) -> Mark {
    let outcome = run(&task.launch(language, source), pulse);
    let finding = match outcome.answer() {
        Some(text) if text.trim().is_empty() && has_solution(task) => Finding::PrintsNothing,
        Some(text) => Finding::Printed(task.judge(&text)),
        None => {
            let too_long = Ending::Limit { line: outcome.line, limit: Limit::Steps };
            Finding::Stopped(language, outcome.ending.clone().unwrap_or(too_long))
        }
    };
    // A C program is C++ too, as far as a first-year course goes.
    let is_allowed = languages.contains(&language)
        || (language == Language::C && languages.contains(&Language::Cpp));
    let doubt = if !is_allowed {
        Some(Doubt::Language(language))
    } else if finding.status() == Status::Right
        && outcome.steps < outlook::placements(task, LINES_OF_A_SEARCH)
    {
        Some(Doubt::NoSearch(outcome.steps))
    } else {
        None
    };
    let printed = outcome.returned.as_ref().map_or(outcome.output, program::Returned::text);
    let run = Some((language, source.to_owned(), printed.chars().take(OUTPUT_KEPT).collect()));
    Mark { finding, doubt, run, diagnosis: None }
}

pub(crate) fn diagnose(task: &SetTask, mark: &Mark, pulse: Pulse) -> Diagnosis {
    let (Some((language, source, _)), Some(options)) = (&mark.run, task.options()) else {
        return Diagnosis::default();
    };
    let launch = task.launch(*language, source);
    let outcome = run(&launch, pulse);
    let options = Options { clues: diagnosis::clues(&launch, &outcome), ..options };
    diagnosis::diagnose(&launch, &outcome, &options, true, &mut |_| pulse())
}

fn has_solution(task: &SetTask) -> bool {
    let board = assignment::Board { puzzle: task.puzzle, instance: task.instance.clone() };
    outlook::solve(&board) != outlook::Solving::Impossible
}

fn run(launch: &Launch, pulse: Pulse) -> Outcome {
    runner::Run::new(launch).settle_within(MOST_LINES, pulse)
}
