//! `backtrack-lab run`: runs a source, and judges what it prints or returns.

use homework::{Checked, Obstacle, Options, Status};
use messages::{Locale, plain, program as say};
use program::{Ending, Language, Launch, Limit, Outcome, Returned, limits};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// A loop inside a library has no lines, so lines alone would not stop every program.
const LONGEST_RUN: Duration = Duration::from_secs(30);

pub(crate) struct Ran {
    pub(crate) language: Language,
    pub(crate) outcome: Outcome,
    ending: Ending,
    /// Whether it read input and was given none, which is the grader's doing.
    lacked_input: bool,
}

/// The verdict is a refusal unless the program has ended normally.
pub(crate) fn run(launch: &Launch, options: &Options) -> (Ran, Checked) {
    let (mut run, started) = (runner::Run::new(launch), Instant::now());
    while !run.work() {
        if run.steps() >= limits::STEPS || started.elapsed() > LONGEST_RUN {
            run.give_up();
        }
    }
    let outcome = run.outcome(usize::MAX);
    let ending = outcome.ending.clone().unwrap_or(Ending::Limit { line: 0, limit: Limit::Steps });
    let checked = match outcome.answer() {
        Some(answer) => homework::check(&answer, &options.clone().for_program(launch, &outcome)),
        None => Checked::refused(Obstacle::Empty),
    };
    let lacked_input =
        outcome.has_read_input && launch.input.is_empty() && ending != Ending::Normally;
    (Ran { language: launch.language, outcome, ending, lacked_input }, checked)
}

impl Ran {
    pub(crate) fn status(&self, checked: &Checked) -> Status {
        match self.ending {
            Ending::Normally => checked.report().status(),
            _ if self.ending.is_wrong() && !self.lacked_input => Status::Wrong,
            _ => Status::Undecided,
        }
    }

    /// What stands in place of the verdict on the output, if anything does.
    pub(crate) fn sentence(&self, locale: Locale) -> Option<String> {
        match self.ending {
            Ending::Normally => None,
            _ if self.lacked_input => Some(no_input(locale).to_owned()),
            _ => Some(plain(&say::ending(locale, self.language, &self.ending))),
        }
    }

    pub(crate) fn remarks(&self, locale: Locale) -> Vec<String> {
        self.outcome
            .remarks
            .iter()
            .map(|(line, remark)| say::remark(locale, *line, remark))
            .collect()
    }

    /// Adds to the fields that `check` gives.
    pub(crate) fn add_fields(&self, locale: Locale, checked: &Checked, line: &mut Value) {
        let (ends, sentence) = (self.ends(), self.sentence(locale));
        let stops_at =
            self.ending.line().filter(|_line| matches!(ends, "fault" | "syntax" | "unsupported"));
        let is_to_blame = self.status(checked) == Status::Wrong;
        let suspect = self
            .ending
            .line()
            .filter(|_line| is_to_blame)
            .map(|line| json!({"line": line, "message": sentence}));
        if let Some(sentence) = sentence {
            line["summary"] = sentence.into();
            line["status"] = crate::json::status_name(self.status(checked)).into();
            line["error"] = Value::Null;
        }
        line["language"] = self.language.id().into();
        line["ends"] = ends.into();
        line["stdout"] = self.outcome.output.as_str().into();
        line["returned"] = self.outcome.returned.as_ref().map_or(Value::Null, returned);
        line["stops_at"] = stops_at.into();
        line["suspects"] = suspect.into_iter().collect();
        line["fix"] = Value::Null;
        line["remarks"] = self.remarks(locale).into();
    }

    fn ends(&self) -> &'static str {
        match self.ending {
            Ending::Normally => "normally",
            Ending::Syntax(_) => "syntax",
            Ending::Fault { .. } => "fault",
            Ending::Never { .. } => "never",
            Ending::Unsupported { .. } => "unsupported",
            Ending::Limit { .. } | Ending::NeedsInput { .. } => "limit",
        }
    }
}

fn returned(value: &Returned) -> Value {
    match value {
        Returned::Nothing => Value::Null,
        Returned::Number(number) => (*number).into(),
        Returned::Text(text) => text.as_str().into(),
        Returned::List(items) => items.iter().map(returned).collect(),
    }
}

messages::phrases! {
    no_input: "The program reads input, and was given none. Put it in a file, and name that with --input.", "程序需要输入，但没有提供。请把输入写进文件，再用 --input 指定。";
}
