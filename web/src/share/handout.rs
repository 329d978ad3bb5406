//! The four ways to hand an activity out.

use super::export::{self, Reach};
use super::inputs::{Form, group, note, warning};
use super::preview::source;
use super::{Message, own_address, text};
use crate::browser::files;
use crate::components::names;
use crate::components::{Icon, button, icon};
use crate::host::build_in;
use crate::link::Link;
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
        let (voice, draft) = (self.app.voice, self.draft);
        let Some(link) = activity else {
            let field = self.fault.map_or("", |fault| text::field(voice, fault));
            return note(&text::fix_first(voice, &field));
        };
        let (address, reach) = (draft.address.trim(), Reach::of(draft.address.trim()));
        let is_bad = reach == Reach::Nowhere && !address.is_empty();
        let caution = match reach {
            _ if is_bad => warning(text::bad_address(voice)),
            Reach::Nowhere => warning(text::host_first(voice)),
            Reach::Loopback => note(text::only_here(voice)),
            Reach::Web => Html::default(),
        };
        let own_address = own_address();
        let (link_address, frame_address) = match reach {
            Reach::Nowhere => (&*own_address, EXAMPLE_ADDRESS),
            _ => (address, address),
        };
        let title = names::page_title(
            link.settings.lang.map_or(voice, |lang| messages::Voice { lang, ..voice }),
            &link,
        );
        let url = export::url(link_address, &Link { embed: !draft.has_header, ..link.clone() });
        let snippet =
            export::snippet(&export::url(frame_address, &link), &title, self.preview.height);
        let scoring = text::scoring(voice, &link);
        let (packaged, package_title) = (link.clone(), title.clone());
        let name = export::file_name(&link.activity.title);
        let package_name = [&name, "-scorm.zip"].concat();
        let save_package = self.send.reform(move |()| {
            let package = export::scorm_package(&source(), &packaged, &package_title);
            files::download(&package_name, "application/zip", &package);
            Message::Handed(Handout::Scorm, true)
        });
        let save_file = self.send.reform(move |()| {
            let page = build_in(&source(), &link, false);
            files::download(&[&name, ".html"].concat(), "text/html", page.as_bytes());
            Message::Handed(Handout::File, true)
        });
        let action = |handout, class, symbol, action| {
            let outcome = handed.filter(|handed| handed.0 == handout);
            let outcome = outcome.map(|(_, has_worked)| text::outcome(voice, handout, has_worked));
            let label = html! { <>{ icon(symbol) }{ text::action(voice, handout) }</> };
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
            note(text::forgeable(voice)),
        ];
        let file = vec![action(Handout::File, "", Icon::Download, save_file)];
        let online = vec![
            self.line(
                text::address(voice),
                &draft.address,
                EXAMPLE_ADDRESS,
                is_bad,
                Rc::new(|draft, typed| draft.address = typed),
            ),
            caution,
            copy(Handout::Link, text::link(voice), url),
            self.check(
                text::with_header(voice),
                draft.has_header,
                Rc::new(|draft, is_on| draft.has_header = is_on),
            ),
            copy(Handout::Snippet, text::snippet(voice), snippet),
        ];
        let ways = [
            (text::for_platform(voice), package),
            (text::for_offline(voice), file),
            (text::for_web(voice), online),
        ];
        ways.into_iter().map(|(name, content)| group(name, content)).collect()
    }
}

/// Text that can be copied by hand, where the clipboard is blocked.
fn selectable(name: &str, text: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! { <input class="share-text" readonly=true aria-label={name.to_owned()} value={text.to_owned()} {onfocus} /> }
}
