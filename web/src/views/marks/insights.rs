//! What the class fell on, the hardest question first.

use super::ledger::Ledger;
use super::table::{self, Filter};
use super::{MarksView, Message, text};
use crate::browser::dom;
use crate::components::button;
use crate::views::assignment::{text::numbered, title};
use messages::Locale;
use messages::marks::Insight;
use std::collections::BTreeMap;
use yew::prelude::*;

const BUGS_SHOWN: usize = 4;

impl MarksView {
    pub(super) fn insights(&self, locale: Locale, ledger: &Ledger) -> Html {
        let insights = Insight::of_each(locale, ledger.book());
        let students =
            |insight: &Insight| insight.right + insight.wrong + insight.undecided + insight.blank;
        if insights.iter().all(|insight| students(insight) == 0) {
            return Html::default();
        }
        let in_order: BTreeMap<_, _> = insights
            .iter()
            .enumerate()
            .map(|(index, insight)| ((insight.right + insight.undecided, index), insight))
            .collect();
        let line = |((_, index), insight): ((usize, usize), &Insight)| {
            let bug = |(name, count): &(String, usize)| {
                let filter = Filter::Bug(index, name.clone());
                let show = self.send.reform(move |()| {
                    dom::focus_soon(table::ID.to_owned());
                    Message::Filter(filter.clone())
                });
                button("link", format!("{name} ({count})").into(), Some(show))
            };
            html! {
                <li>
                    <b>{ numbered(locale, &(index + 1)) }{ " · " }{ title(locale, &ledger.assignment.items[index].question) }</b>
                    <progress aria-hidden="true" value={insight.right.to_string()} max={students(insight).max(1).to_string()} />
                    <span>{ text::tally(locale, &insight.right, &students(insight), &insight.wrong, &insight.blank) }</span>
                    <span class="bugs">{ for insight.bugs.iter().take(BUGS_SHOWN).map(bug) }</span>
                </li>
            }
        };
        html! {
            <section class="card marks-insights">
                <h2>{ text::fell_on(locale) }</h2>
                <ul>{ for in_order.into_iter().map(line) }</ul>
            </section>
        }
    }
}
