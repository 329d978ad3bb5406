//! `backtrack-lab run`: runs a source, and judges what it prints or returns.

use homework::{Checked, Options, ProgramVerdict};
use messages::program::diagnosis as say_diagnosis;
use messages::{Locale, plain, program as say, sentences};
use program::{Ending, Launch, Outcome, Returned};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

const LONGEST_RUN: Duration = Duration::from_secs(30);

pub(crate) struct Ran {
    outcome: Outcome,
    pub(crate) verdict: ProgramVerdict,
}

pub(crate) fn run(launch: &Launch, options: &Options) -> (Ran, Checked) {
    let started = Instant::now();
    let (outcome, checked, verdict) =
        diagnosis::run_and_judge(launch, options, &|| started.elapsed() > LONGEST_RUN, &mut |_| {});
    (Ran { outcome, verdict }, checked)
}

impl Ran {
    fn wrong_step(&self, locale: Locale) -> Option<String> {
        let wrong = self.verdict.diagnosis.wrong_step.as_ref()?;
        Some(plain(&sentences(
            locale,
            &[
                &say_diagnosis::wrong_step(locale, wrong),
                &say_diagnosis::smaller_board(locale, wrong),
            ],
        )))
    }

    /// What the readable report says below the verdict.
    pub(crate) fn details(&self, locale: Locale) -> Vec<String> {
        let diagnosis = &self.verdict.diagnosis;
        let mut lines: Vec<String> = self
            .wrong_step(locale)
            .filter(|_step| !self.verdict.ending.is_wrong())
            .into_iter()
            .collect();
        lines.extend(
            diagnosis.suspects.iter().map(|&suspect| say_diagnosis::suspect(locale, suspect)),
        );
        lines.extend(diagnosis.fix.as_ref().map(|fix| has_fix(locale, &fix.line)));
        lines.extend(self.remarks(locale));
        lines
    }

    fn remarks(&self, locale: Locale) -> Vec<String> {
        let notes = self
            .verdict
            .diagnosis
            .notes
            .iter()
            .map(|note| plain(&say_diagnosis::note(locale, note)));
        notes
            .chain(
                self.outcome
                    .remarks
                    .iter()
                    .map(|(line, remark)| say::remark(locale, *line, remark)),
            )
            .collect()
    }

    /// Adds to the fields that `check` gives.
    pub(crate) fn add_fields(&self, locale: Locale, line: &mut Value) {
        let (ends, verdict, diagnosis) = (self.ends(), &self.verdict, &self.verdict.diagnosis);
        let stops_at = verdict
            .ending
            .line()
            .filter(|_line| matches!(ends, "fault" | "syntax" | "unsupported"));
        if let Some(sentence) = say::verdict::sentence(locale, verdict) {
            line["summary"] = sentence.into();
            line["status"] = crate::json::status_name(verdict.status()).into();
            line["error"] = Value::Null;
            line["question"] = Value::Null;
        }
        line["language"] = verdict.language.id().into();
        line["ends"] = ends.into();
        line["stdout"] = self.outcome.output.as_str().into();
        line["returned"] = self.outcome.returned.as_ref().map_or(Value::Null, returned);
        line["stops_at"] = stops_at.into();
        line["suspects"] = diagnosis.suspects.iter().map(|&suspect| json!({"line": suspect.line, "message": say_diagnosis::suspect(locale, suspect)})).collect();
        line["fix"] = diagnosis
            .fix
            .as_ref()
            .map(|fix| json!({"line": fix.line, "source": fix.source}))
            .into();
        line["board"] = diagnosis.board.clone().into();
        line["wrong_step"] = diagnosis
            .wrong_step
            .as_ref()
            .map(|wrong| json!({"line": wrong.line, "message": self.wrong_step(locale)}))
            .into();
        line["remarks"] = self.remarks(locale).into();
    }

    fn ends(&self) -> &'static str {
        match self.verdict.ending {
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
    has_fix(line): "An edit at line {line} makes the program right. --json has it.", "修改第 {line} 行后程序即正确，改法见 --json 的输出。";
}
