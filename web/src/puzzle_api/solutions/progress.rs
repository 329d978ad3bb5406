//! How a long job stands, and the line that shows it.

use crate::browser::job::Job;
use crate::components::{self, button, text_button};
use messages::{Locale, phrases};
use solver::puzzle_api::Count;
use yew::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Estimating,
    /// Not started, or stopped, until the reader says so.
    Asking {
        percent: u8,
        seconds: Option<u64>,
    },
    Running {
        percent: u8,
        seconds: Option<u64>,
    },
    Done,
    TooLarge,
    Failed,
}

impl Progress {
    /// For a job that answers with a [`Count`]. The number is the total, once that is known.
    pub fn of_count(job: &Job, is_allowed: bool) -> (Self, Option<u64>) {
        match job.decoded() {
            _ if !is_allowed => (Self::Asking { percent: 0, seconds: None }, None),
            _ if job.has_failed => (Self::Failed, None),
            Some(Count::Exactly(total)) => (Self::Done, Some(total)),
            Some(Count::TooMany) => (Self::TooLarge, None),
            Some(Count::Running { percent }) => (Self::Running { percent, seconds: None }, None),
            None => (Self::Running { percent: 0, seconds: None }, None),
        }
    }

    /// The button that starts a count, or its bar with the button that stops it.
    pub fn controls(self, locale: Locale, allow: &Callback<bool>) -> Option<Html> {
        match self {
            Self::Asking { .. } => {
                Some(button("primary", count_now(locale).into(), Some(allow.reform(|()| true))))
            }
            Self::Running { percent, .. } => {
                Some(bar(locale, counting_name(locale), Some(percent), allow.reform(|()| false)))
            }
            _ => None,
        }
    }
}

/// Without `percent`, the bar only shows that work goes on.
pub fn bar(locale: Locale, name: &'static str, percent: Option<u8>, cancel: Callback<()>) -> Html {
    html! {
        <span class="meter">
            <progress aria-label={name} max="100" value={percent.map(|percent| percent.to_string())} />
            { text_button(components::text::cancel(locale), Some(cancel)) }
        </span>
    }
}

phrases! {
    count_now: "Count", "开始统计";
    counting_name: "Counting", "统计进度";
}
