//! Holds what was read against every solution of the instance.

use super::entries::{self, Found};
use super::{Answer, Fault, Judged, MAX_BYTES, Printing, Reading, Report, Variant, Verdict};
use crate::options::BoardTask;
use crate::report::Status;
use solver::engine::{Choice, Goal};
use solver::puzzle_api::slots::{LEAVE, SlotRules, Slots, Solutions, open_slots};
use std::collections::{HashMap, HashSet};

const MOST_SHOWN: usize = 6;
/// A worker that is silent for seconds is taken for dead.
const MOST_STEPS: u64 = 8_000_000;
const MOST_KEPT: usize = 50_000;

/// It lists the solutions once, and can then judge many texts.
pub struct Judge {
    printing: Box<dyn Printing>,
    slots: Box<dyn Slots>,
    has_items: bool,
    goal: Goal,
    total: Option<u64>,
    /// The first solutions, each with its key. Two that print alike have the same.
    solutions: Vec<(String, Vec<Choice>)>,
}

impl Judge {
    pub(crate) fn new(
        task: &BoardTask,
        rules: &dyn SlotRules,
        printing: Box<dyn Printing>,
    ) -> Self {
        let slots = rules.open(&task.instance);
        let (mut list, mut solutions) = (Solutions::new(rules, &task.instance, &[]), Vec::new());
        let (mut total, mut count) = (slots.known_count(), 0);
        while total.is_none() || solutions.len() < MOST_KEPT {
            match list.next_within(MOST_STEPS.saturating_sub(list.steps)) {
                Some(Some(solution)) if solutions.len() < MOST_KEPT => {
                    solutions.push((printing.key(solution), solution.to_vec()))
                }
                Some(Some(_)) => {}
                Some(None) => {
                    total = Some(count);
                    break;
                }
                None => break,
            }
            count += 1;
        }
        Self {
            printing,
            slots,
            has_items: rules.about().has_items,
            goal: task.goal,
            total,
            solutions,
        }
    }

    /// Whether a program's source or input has the instance in it.
    pub fn is_stated_in(&self, source: &str, input: &str) -> bool {
        self.printing.is_stated_in(&[input, source].join("\n"))
    }

    pub fn variants(&self) -> Vec<Variant> {
        self.printing.variants()
    }

    /// A program may be right for numbers of its own. So it is called wrong, or right for a bare number,
    /// only if it has these.
    pub fn of_program(&self, printed: &str, source: &str, input: &str) -> Report {
        let report = self.of_text(printed);
        let speaks_for_itself = report.verdict.status() == Status::Right && report.valid > 0;
        if speaks_for_itself || self.is_stated_in(source, input) {
            return report;
        }
        Report { verdict: Verdict::OtherInstance, ..Report::default() }
    }

    pub fn of_text(&self, text: &str) -> Report {
        if text.len() > MAX_BYTES {
            return Report { verdict: Verdict::TooLong, ..Report::default() };
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut found = entries::find(&text, &*self.printing, self.goal == Goal::Best);
        self.take_bare_number(&mut found);
        let mut readings = self.printing.readings(&text, &found.entries);
        readings.reverse();
        let Some(reading) = readings.into_iter().max_by_key(|reading| self.merit(reading)) else {
            return Report::default();
        };
        let mut judged: Vec<Judged> =
            reading.answers.iter().map(|answer| self.judged(answer)).collect();
        let mut report = Report {
            notation: reading.notation,
            answers: judged.len() as u32,
            valid: judged.iter().filter(|answer| answer.fault.is_none()).count() as u32,
            claimed: if self.goal == Goal::Best { found.best } else { found.count },
            unread: reading.unread,
            ..Report::default()
        };
        report.unread.dedup();
        report.unread.truncate(MOST_SHOWN);
        report.verdict = if self.goal == Goal::Best {
            self.of_best(&mut report, &mut judged)
        } else {
            self.of_list(&mut report, &mut judged)
        };
        // A line that was not read may hold what seems to be missing, or a fault.
        let is_unproven = report.verdict.status() == Status::Right
            || matches!(report.verdict, Verdict::Missing { .. });
        if !report.unread.is_empty() && is_unproven {
            report.verdict = Verdict::PartlyRead;
            report.missing = None;
        }
        judged.sort_by_key(|answer| answer.fault.is_none());
        judged.truncate(MOST_SHOWN);
        Report { shown: judged, ..report }
    }

    /// A number alone on the last or the first line is the total or the best value, unless it is an answer.
    fn take_bare_number(&self, found: &mut Found) {
        for place in [found.entries.len().saturating_sub(1), 0] {
            let Some(entry) =
                found.entries.get(place).filter(|it| it.is_bare && it.words.len() == 1)
            else {
                continue;
            };
            let readings = self.printing.readings(&entry.words[0], std::slice::from_ref(entry));
            let is_solution = |answer: &Answer| {
                answer.stray.is_none() && self.slots.is_solution(&self.whole(answer))
            };
            let is_again =
                found.entries.iter().filter(|other| other.words == entry.words).count() > 1;
            let is_answer =
                !is_again && readings.first().is_some_and(|it| it.answers.iter().any(is_solution));
            let is_packed = entry.words[0].len() >= usize::from(self.slots.size().rows).max(3)
                && readings
                    .iter()
                    .any(|reading| reading.answers.iter().any(|answer| answer.stray.is_none()));
            let stated = if self.goal == Goal::Best { &mut found.best } else { &mut found.count };
            if stated.is_none()
                && !is_answer
                && !is_packed
                && let Ok(number) = entry.words[0].parse()
            {
                *stated = Some(number);
                found.entries.remove(place);
            }
        }
    }

    fn merit(&self, reading: &Reading) -> (usize, usize) {
        let is_solution = |answer: &&Answer| {
            answer.stray.is_none() && self.slots.is_solution(&self.whole(answer))
        };
        let sample = || reading.answers.iter().rev().take(200);
        (
            sample().filter(is_solution).count(),
            sample().filter(|answer| answer.stray.is_none()).count(),
        )
    }

    /// An item that an answer does not name is left.
    fn whole(&self, answer: &Answer) -> Vec<Choice> {
        let mut choices = answer.choices.clone();
        if self.has_items {
            let rest = open_slots(self.slots.size().rows.into(), &answer.choices);
            choices.extend(rest.into_iter().map(|item| Choice::new(item, LEAVE)));
        }
        choices
    }

    fn judged(&self, answer: &Answer) -> Judged {
        let choices = self.whole(answer);
        let fault = match (&answer.stray, self.slots.first_fault(&choices)) {
            (Some(word), _) => Some(Fault::Stray(word.clone())),
            (None, Some((choice, why))) => Some(Fault::Breaks(choice, why)),
            (None, None) if self.goal == Goal::Best || self.slots.is_answer(&choices) => None,
            (None, None) => Some(Fault::FallsShort),
        };
        Judged { line: answer.line, choices, fault }
    }

    fn of_list(&self, report: &mut Report, judged: &mut [Judged]) -> Verdict {
        // A program may tell equal items apart or not. Both are right, but not a mixture.
        let mut copies: HashMap<&str, u32> = HashMap::new();
        for (key, _) in &self.solutions {
            *copies.entry(key).or_default() += 1;
        }
        let (mut seen, mut repeats) = (HashMap::<String, (u32, u32)>::new(), 0);
        for answer in judged.iter_mut().filter(|answer| answer.fault.is_none()) {
            let key = self.printing.key(&answer.choices);
            let allowed = copies.get(key.as_str()).copied().unwrap_or(1);
            let (first_line, times) = seen.entry(key).or_insert((answer.line, 0));
            *times += 1;
            if *times > allowed {
                answer.fault = Some(Fault::Repeats(*first_line));
                repeats += 1;
            }
        }
        report.distinct = seen.len() as u32;
        let is_stray = |answer: &Judged| matches!(answer.fault, Some(Fault::Stray(_)));
        if report.answers > 0 && judged.iter().all(is_stray) {
            return Verdict::OtherInstance;
        }
        if report.valid < report.answers {
            return Verdict::Faulty(report.answers - report.valid);
        }
        if self.goal == Goal::First
            && report.valid > 0
            && report.claimed.is_none_or(|count| count == 1)
            && report.distinct == 1
        {
            return Verdict::OneRight;
        }
        if repeats > 0 {
            return Verdict::Repeats(repeats);
        }
        if report.answers == 0 && report.claimed.is_none() {
            return Verdict::NothingFound;
        }
        let Some(total) = self.total else { return Verdict::Uncounted };
        let unlike = if total == self.solutions.len() as u64 { copies.len() as u64 } else { total };
        let lacking: Vec<&Vec<Choice>> = self.lacking(&seen.keys().map(String::as_str).collect());
        self.of_sound_list(report, [total, unlike], &lacking)
    }

    /// The first two solutions that are not among these.
    fn lacking(&self, keys: &HashSet<&str>) -> Vec<&Vec<Choice>> {
        let lacking = self.solutions.iter().filter(|(key, _)| !keys.contains(key.as_str()));
        lacking.map(|(_, solution)| solution).take(2).collect()
    }

    /// `totals` counts the solutions that print alike as several, and as one.
    fn of_sound_list(
        &self,
        report: &mut Report,
        totals: [u64; 2],
        lacking: &[&Vec<Choice>],
    ) -> Verdict {
        let (total, answers) = (totals[0], u64::from(report.answers));
        let is_empty = |solution: &Vec<Choice>| solution.iter().all(|choice| choice.col == LEAVE);
        if self.has_items && answers > 0 && matches!(lacking, [only] if is_empty(only)) {
            return Verdict::AllButEmpty;
        }
        let is_whole = u64::from(report.distinct) == totals[1] && totals.contains(&answers);
        if !is_whole {
            report.missing = lacking.first().map(|&solution| solution.clone());
        }
        match report.claimed {
            Some(claimed) if !totals.contains(&claimed) => Verdict::CountWrong { claimed, total },
            _ if is_whole && answers > 0 => Verdict::AllRight,
            // Judges often ask for the first few, and then the total.
            Some(claimed) => {
                report.missing = None;
                Verdict::CountRight(claimed)
            }
            None if self.goal == Goal::First => {
                report.missing = None;
                Verdict::OneRight
            }
            None if answers == 1 => Verdict::OneOf { total },
            None => Verdict::Missing { total },
        }
    }

    /// A program may print each load that beats the one before, so the last is its answer.
    fn of_best(&self, report: &mut Report, judged: &mut [Judged]) -> Verdict {
        let worth = |choices: &[Choice]| self.printing.worth(choices);
        let Some((_, solution)) = self.solutions.first() else { return Verdict::Uncounted };
        let best = worth(solution);
        report.distinct = judged
            .iter()
            .filter(|it| it.fault.is_none())
            .map(|it| &it.choices)
            .collect::<HashSet<_>>()
            .len() as u32;
        judged.reverse();
        let last = judged.first().map(|last| worth(&last.choices));
        let verdict = match (report.claimed, last) {
            _ if report.valid < report.answers => Verdict::Faulty(report.answers - report.valid),
            (None, None) => Verdict::NothingFound,
            (Some(value), _) if value != u64::from(best) => Verdict::NotBest { value, best },
            (_, None) => Verdict::BestRight(best),
            (_, Some(last)) if last == best => Verdict::BestRight(best),
            // It may list every load that fits.
            _ if judged.iter().any(|answer| worth(&answer.choices) == best) => Verdict::PartlyRead,
            (_, Some(last)) => Verdict::NotBest { value: last.into(), best },
        };
        if matches!(verdict, Verdict::NotBest { .. }) {
            report.missing = Some(solution.clone());
        }
        verdict
    }
}
