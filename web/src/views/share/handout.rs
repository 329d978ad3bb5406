//! The four ways to hand an activity out.

use super::export::{self, Reach};
use super::inputs::{Form, group, note, row, warning};
use super::preview::source;
use super::{Message, own_address, text};
use crate::browser::files;
use crate::components::{Icon, button, icon, text_button};
use crate::host::build_in;
use crate::link::{Link, View};
use crate::views::{marks, names};
use protocol::{FileRequest, Request};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const EXAMPLE_ADDRESS: &str = "https://your-site.example/index.html";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handout {
    Link,
    Snippet,
    File,
    Scorm,
}

impl Form<'_> {
    /// `activity` is `None` while a field is unusable.
    pub fn handouts(&self, activity: Option<Link>, handed: Option<(Handout, bool)>) -> Html {
        let (locale, draft) = (self.app.locale, self.draft);
        let Some(link) = activity else {
            let field = self.fault.map_or("", |fault| text::field(locale, fault));
            return note(&text::fix_first(locale, &field));
        };
        let (address, reach) = (draft.address.trim(), Reach::of(draft.address.trim()));
        let is_bad = reach == Reach::Nowhere && !address.is_empty();
        let caution = match reach {
            _ if is_bad => warning(text::bad_address(locale)),
            Reach::Nowhere => warning(text::host_first(locale)),
            Reach::Loopback => note(text::only_here(locale)),
            Reach::Web => Html::default(),
        };
        let own_address = own_address();
        let (link_address, frame_address) = match reach {
            Reach::Nowhere => (&*own_address, EXAMPLE_ADDRESS),
            _ => (address, address),
        };
        let title = names::page_title(
            link.settings.lang.map_or(locale, |lang| messages::Locale { lang, ..locale }),
            &link,
        );
        let url = export::url(link_address, &Link { embed: !draft.has_header, ..link.clone() });
        let snippet = export::snippet(
            &export::url(frame_address, &link),
            &title,
            export::frame_height(&link, self.preview.height),
        );
        let scoring = text::scoring(locale, &link);
        let (packaged, package_title) = (link.clone(), title.clone());
        let name = files::name_from(&link.activity.title);
        let package_name = [&name, "-scorm.zip"].concat();
        let save_package = self.send.reform(move |()| {
            let package = export::scorm_package(
                &source(packaged.may_run_programs()),
                &packaged,
                &package_title,
            );
            Message::Zip(package_name.clone(), Request::File(FileRequest::Zip(package)).into())
        });
        let is_assignment = link.view == View::Assignment;
        let marked = Box::new(link.clone());
        let save_file = self.send.reform(move |()| {
            if is_assignment {
                marks::remember(&link);
            }
            let page = build_in(&source(link.may_run_programs()), &link, false);
            files::download(&[&name, ".html"].concat(), "text/html", page.as_bytes());
            Message::Handed(Handout::File, true)
        });
        let action = |handout, class, symbol, action| {
            let outcome = handed.filter(|handed| handed.0 == handout);
            let outcome = outcome.map(|(_, has_worked)| text::outcome(locale, handout, has_worked));
            let label = html! { <>{ icon(symbol) }{ text::action(locale, handout) }</> };
            html! {
                <div class="row">
                    { button(class, label, Some(action)) }
                    <span class="note" aria-live="polite">{ outcome }</span>
                </div>
            }
        };
        let copy = |handout, name: &str, text: String| {
            let done = self.send.reform(move |has_worked| Message::Handed(handout, has_worked));
            let shown = selectable(name, &text);
            let copy = Callback::from(move |()| files::copy(&text, done.clone()));
            [shown, action(handout, "", Icon::Copy, copy)].into_iter().collect::<Html>()
        };
        let package = vec![
            action(Handout::Scorm, "primary", Icon::Download, save_package),
            note(scoring),
            note(text::forgeable(locale)),
        ];
        let file = vec![
            action(
                Handout::File,
                if is_assignment { "primary" } else { "" },
                Icon::Download,
                save_file,
            ),
            note(text::not_on_iphones(locale)),
        ];
        let online = vec![
            self.line(
                text::address(locale),
                &draft.address,
                EXAMPLE_ADDRESS,
                is_bad,
                Rc::new(|draft, typed| draft.address = typed),
            ),
            caution,
            copy(Handout::Link, text::link(locale), url),
            self.check(
                text::with_header(locale),
                draft.has_header,
                Rc::new(|draft, is_on| draft.has_header = is_on),
            ),
            copy(Handout::Snippet, text::snippet(locale), snippet),
        ];
        let marking = vec![
            note(text::how_it_comes_back(locale)),
            row(vec![text_button(
                text::open_marks(locale),
                Some(self.send.reform(move |()| Message::Mark(marked.clone()))),
            )]),
            note(text::not_prevented(locale)),
        ];
        let (file, online) = ((text::for_offline(locale), file), (text::for_web(locale), online));
        let ways = if is_assignment {
            [file, (text::marking(locale), marking), online]
        } else {
            [(text::for_platform(locale), package), file, online]
        };
        ways.into_iter().map(|(name, content)| group(name, content)).collect()
    }
}

/// Text that can be copied by hand, where the clipboard is blocked.
fn selectable(name: &str, text: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! { <input class="share-text" readonly=true aria-label={name.to_owned()} value={text.to_owned()} {onfocus} /> }
}
