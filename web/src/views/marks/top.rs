//! The top of the view: the ways to add hand-ins and a roster, and how the work stands.

use super::ledger::Ledger;
use super::{MarksView, Message, Notice, text};
use crate::components::text::{
    cancel, choose_folder, downloading, folder_closed, open_files, worker_failed,
};
use crate::components::{Choosing, button, file_button, rich, text_button};
use crate::state::App;
use messages::{Locale, marks as say};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub(super) const BOX_ID: &str = "marks-codes";

pub(super) fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlTextAreaElement>().value()
}

impl MarksView {
    pub(super) fn without_assignment(&self, locale: Locale) -> Html {
        html! {
            <section class="card sign-in">
                <h2>{ text::mark_assignment(locale) }</h2>
                <p>{ rich(text::open_it_first(locale)) }</p>
                { self.assignment_button(text::open_assignment(locale)) }
                { self.notice(locale) }
                <p class="note">{ text::none_yet(locale) }</p>
            </section>
        }
    }

    fn assignment_button(&self, label: &str) -> Html {
        file_button("marks-assignment", label, Choosing::File, self.send.reform(Message::Files))
    }

    pub(super) fn top(&self, app: &App, ledger: &Ledger) -> Html {
        let (locale, send) = (app.locale, &self.send);
        let add = (!self.pasted.trim().is_empty()).then(|| send.reform(|()| Message::AddTyped));
        let unread: Vec<String> = ledger.roster.unread.iter().map(u64::to_string).collect();
        html! {
            <section class="card marks-intake" aria-label={text::add_hand_ins(locale)}>
                <div>
                    <textarea id={BOX_ID} rows="2" aria-label={text::codes(locale)} placeholder={text::paste_codes(locale)} value={self.pasted.clone()} spellcheck="false" oninput={send.reform(|event| Message::Typed(typed(&event)))} />
                    <div class="row">
                        { button("primary", text::add_codes(locale).into(), add) }
                        { file_button("marks-files", open_files(locale), Choosing::Files, send.reform(Message::Files)) }
                        { file_button("marks-folder", choose_folder(locale), Choosing::Folder, send.reform(Message::Files)) }
                    </div>
                    <p class="note">{ text::drop_hint(locale) }</p>
                </div>
                <div>
                    <textarea rows="2" aria-label={text::roster(locale)} placeholder={text::paste_roster(locale)} value={ledger.roster_text.clone()} spellcheck="false" oninput={send.reform(|event| Message::Roster(typed(&event)))} />
                    <div class="row">
                        { file_button("marks-roster", text::open_roster(locale), Choosing::File, send.reform(Message::RosterFile)) }
                        { self.assignment_button(text::other_assignment(locale)) }
                    </div>
                    <p class="note">
                        if !ledger.roster_text.trim().is_empty() { { text::on_roster(locale, &ledger.roster.students.len()) }{ " " } }
                        if !unread.is_empty() { { text::unread_lines(locale, &unread.join(", ")) } }
                    </p>
                </div>
                { self.progress(locale, ledger) }
                { self.notice(locale) }
                if ledger.has_unreadable_record() {
                    <p class="notice" role="alert">{ text::unreadable_record(locale) }</p>
                } else if !ledger.unsaved.is_empty() {
                    <p class="notice" role="alert">{ text::not_kept(locale) }</p>
                }
            </section>
        }
    }

    /// The button stays in its place from Cancel to Go on, and so keeps the focus.
    fn progress(&self, locale: Locale, ledger: &Ledger) -> Html {
        let book = ledger.book();
        let (label, counts) = match self.marker.progress() {
            _ if self.intake.is_busy() => (text::reading(locale), Some(self.intake.progress())),
            Some(counts) if self.marker.is_diagnosing => (text::finding_bugs(locale), Some(counts)),
            Some(counts) => (text::marking(locale), Some(counts)),
            None if !book.unmarked().is_empty() => (text::unmarked(locale), None),
            None if !book.undiagnosed().is_empty() => (text::undiagnosed(locale), None),
            None => return Html::default(),
        };
        let action = match counts {
            Some(_) => text_button(cancel(locale), Some(self.send.reform(|()| Message::Cancel))),
            None => text_button(text::go_on(locale), Some(self.send.reform(|()| Message::Resume))),
        };
        html! {
            <div class="row searching">
                <label>
                    { label }
                    if let Some((done, total)) = counts { <progress value={(total > 1).then(|| done.to_string())} max={total.to_string()} /> }
                </label>
                { action }
            </div>
        }
    }

    fn notice(&self, locale: Locale) -> Html {
        let said = match &self.notice {
            None | Some(Notice::Cancelled { unread: 0 }) => String::new(),
            Some(Notice::NoAssignment) => text::not_an_assignment(locale).to_owned(),
            Some(Notice::NoCode) => say::trouble(locale, assignment::Trouble::NoCode),
            Some(Notice::Folder) => folder_closed(locale).to_owned(),
            Some(Notice::Roster(trouble)) => say::trouble(locale, *trouble),
            Some(Notice::Added { new, known: 0 }) => text::added(locale, new),
            Some(Notice::Added { new, known }) => text::added_some(locale, new, known),
            Some(Notice::Cancelled { unread }) => text::cancelled(locale, unread),
            Some(Notice::Saved) => downloading(locale).to_owned(),
            Some(Notice::NotSaved) => worker_failed(locale).to_owned(),
        };
        html! { <p class="marks-news" aria-live="polite">{ said }</p> }
    }
}
