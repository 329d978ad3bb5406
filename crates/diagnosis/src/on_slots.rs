//! The proven edit for a program of a puzzle with slots. Only its output is judged, so there is no wrong step.

use crate::diff::diff;
use crate::edits::{self, Edit};
use crate::outline::Outline;
use crate::{Progress, suspects};
use homework::on_slots::{Judge, Report, Variant, Verdict};
use homework::{BoardTask, Status};
use program::diagnosis::{Diagnosis, Fix, Idea, Reason, Standing, Suspect};
use program::{Launch, Outcome};
use runner::Run;
use std::collections::HashSet;

/// About ten seconds, counted as in `repair`.
const ALL_STEPS: u64 = 350_000_000;
const COMPILING: u64 = 20_000;
const JUDGING: u64 = 10;
/// Every edit gets the first budget, and those that are still running get the next.
const BUDGETS: [u64; 3] = [60_000, 1_500_000, 30_000_000];
const MOST_TOKENS: usize = 4000;
/// A solution with this many choices is not come upon by luck.
const BEYOND_LUCK: usize = 21;

struct Search<'a> {
    launch: &'a Launch,
    judge: Judge,
    /// On the program as it is, if it ends normally.
    before: Option<Report>,
    variants: Vec<(Variant, Judge)>,
    spent: u64,
}

pub(crate) fn diagnose(
    launch: &Launch,
    outcome: &Outcome,
    task: &BoardTask,
    wants_edit: bool,
    progress: Progress,
) -> Diagnosis {
    let mut diagnosis = Diagnosis::default();
    let Some(judge) = homework::puzzles::judge(task) else { return diagnosis };
    let before =
        outcome.answer().map(|text| judge.of_program(&text, &launch.source, &launch.input));
    let stop = outcome.ending.as_ref().filter(|ending| ending.is_wrong());
    let is_stated = judge.is_stated_in(&launch.source, &launch.input);
    diagnosis.suspects.extend(
        stop.and_then(|ending| ending.line()).map(|line| Suspect { line, reason: Reason::Stops }),
    );
    diagnosis.standing = match before.as_ref().map(|report| report.verdict.status()) {
        _ if stop.is_some() => Standing::Wrong,
        Some(Status::Right) => Standing::Right,
        Some(Status::Wrong) => Standing::Wrong,
        _ if is_stated && is_lone(before.as_ref()) => Standing::Doubtful,
        // Printing nothing at all, or never coming to an end, may be a bug.
        _ if is_stated
            && outcome.ending.is_some()
            && outcome.answer().is_some_and(|text| text.trim().is_empty()) =>
        {
            Standing::Doubtful
        }
        _ => Standing::Unknown,
    };
    if !wants_edit
        || !is_stated
        || matches!(diagnosis.standing, Standing::Right | Standing::Unknown)
    {
        return diagnosis;
    }
    let with_judge = |variant: Variant| {
        let judge = homework::puzzles::judge(&BoardTask {
            instance: variant.instance.clone(),
            ..task.clone()
        })?;
        Some((variant, judge))
    };
    let variants = judge.variants().into_iter().filter_map(with_judge).collect();
    let mut search = Search { launch, judge, before, variants, spent: 0 };
    let mut so_far = diagnosis.clone();
    diagnosis.fix = search.first_proven(&mut |tried, total| {
        so_far.progress = (tried, total);
        progress(&so_far);
    });
    if let Some(fix) = &diagnosis.fix {
        let proven = Suspect { line: fix.line, reason: Reason::Fixed(fix.idea) };
        diagnosis.suspects = suspects::distinct([proven].into_iter().chain(diagnosis.suspects));
        if diagnosis.standing == Standing::Doubtful {
            diagnosis.standing = Standing::LosesSolutions;
        }
    }
    diagnosis
}

/// Whether it gives one solution of several. It may be meant to, or may have lost the rest.
fn is_lone(report: Option<&Report>) -> bool {
    report.is_some_and(|report| matches!(report.verdict, Verdict::OneOf { .. }))
}

impl Search<'_> {
    fn first_proven(&mut self, progress: &mut dyn FnMut(u32, u32)) -> Option<Fix> {
        let original = &self.launch.source;
        let outline = Outline::of(original, self.launch.language);
        let mut waiting: Vec<Edit> =
            if outline.tokens.len() <= MOST_TOKENS { edits::all(&outline) } else { Vec::new() };
        if is_lone(self.before.as_ref()) {
            // Other edits could make a program that stops on purpose go on.
            waiting.retain(|edit| edit.idea == Idea::MissingUndo);
        }
        waiting.sort_by_key(|edit| edit.cost);
        let mut seen = HashSet::from([original.clone()]);
        // An answer for other numbers is no answer for these.
        waiting.retain(|edit| {
            let source = edit.apply(original);
            self.judge.is_stated_in(&source, &self.launch.input) && seen.insert(source)
        });
        let (total, mut settled) = (waiting.len() as u32, 0);
        for budget in BUDGETS {
            for edit in std::mem::take(&mut waiting) {
                if self.spent > ALL_STEPS {
                    return None;
                }
                let (source, mut pulse) = (edit.apply(original), || progress(settled, total));
                let launch = Launch {
                    source,
                    waits_for_input: false,
                    runs_on: false,
                    ..self.launch.clone()
                };
                let Some(printed) = run(&launch, budget, &mut self.spent, &mut pulse) else {
                    waiting.push(edit);
                    continue;
                };
                if let Some(others) = self.prove(&launch, &printed, &mut pulse) {
                    let diff = diff(original, &launch.source);
                    let Edit { line, idea, .. } = edit;
                    return Some(Fix {
                        line,
                        idea,
                        diff,
                        source: launch.source,
                        sides: Vec::new(),
                        other_instances: others,
                    });
                }
                settled += 1;
            }
        }
        None
    }

    /// On how many other instances it is right too, if that is proof enough.
    fn prove(&mut self, launch: &Launch, printed: &str, pulse: &mut dyn FnMut()) -> Option<u32> {
        let report = self.judge.of_text(printed);
        if report.verdict.status() != Status::Right || !self.says_as_much(&report) {
            return None;
        }
        let mut others = 0;
        for (variant, judge) in &self.variants {
            let launches = with_number(launch, variant);
            let mut statuses = Vec::new();
            for other in
                launches.iter().filter(|other| judge.is_stated_in(&other.source, &other.input))
            {
                let printed = run(other, BUDGETS[2], &mut self.spent, pulse);
                statuses.push(printed.map(|text| judge.of_text(&text).verdict.status()));
            }
            if statuses.contains(&Some(Status::Right)) {
                others += 1;
            } else if launches.len() == 1 && statuses == [Some(Status::Wrong)] {
                return None;
            }
        }
        let is_long =
            report.shown.first().is_some_and(|answer| answer.choices.len() >= BEYOND_LUCK);
        let is_whole_list = report.verdict == Verdict::AllRight && report.answers > 2;
        (is_long || is_whole_list || others >= self.variants.len().max(2) as u32).then_some(others)
    }

    /// Printing less is no way to be right.
    fn says_as_much(&self, after: &Report) -> bool {
        let Some(before) = &self.before else { return true };
        let is_whole = matches!(after.verdict, Verdict::AllRight | Verdict::BestRight(_));
        let has_answers = before.answers == 0 || is_whole || after.answers == before.answers;
        let has_claim =
            before.claimed.is_none_or(|claimed| claimed == 0) || after.claimed.is_some();
        has_answers && has_claim && (before.answers == 0 || after.answers > 0)
    }
}

/// What it prints, which is nothing if it fails. `None` if it is still running.
fn run(launch: &Launch, budget: u64, spent: &mut u64, pulse: &mut dyn FnMut()) -> Option<String> {
    pulse();
    let (outcome, work) = Run::new(launch).finish_within(budget, pulse);
    let printed = outcome.answer().unwrap_or_default();
    *spent += COMPILING + work + JUDGING * printed.len() as u64;
    outcome.ending.map(|_ending| printed)
}

/// The program with the variant's number changed, in each of the first few places where it stands.
fn with_number(launch: &Launch, variant: &Variant) -> Vec<Launch> {
    let changed = |text: &str| -> Vec<String> {
        let from = variant.from.to_string();
        let is_alone = |at: usize| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + from.len()..].starts_with(char::is_alphanumeric)
        };
        let places = text.match_indices(&from).map(|(at, _)| at).filter(|&at| is_alone(at)).take(4);
        places
            .map(|at| format!("{}{}{}", &text[..at], variant.to, &text[at + from.len()..]))
            .collect()
    };
    let inputs = changed(&launch.input);
    if inputs.is_empty() {
        changed(&launch.source)
            .into_iter()
            .map(|source| Launch { source, ..launch.clone() })
            .collect()
    } else {
        inputs.into_iter().map(|input| Launch { input, ..launch.clone() }).collect()
    }
}
