//! Which assignment is being marked: one from an exported file, or the one last used.

use crate::browser::storage::BrowserStorage;
use crate::link::{Link, View};
use crate::state::Store;
use solver::keys::Reader;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use yew::Callback;

const RECORD: &str = "last-assignment";
/// An exported file is a few megabytes.
const LARGEST_PAGE: f64 = 30e6;

/// `done` gets `None` unless the file is an exported assignment.
pub fn open_exported(file: &File, done: Callback<Option<Link>>) {
    if file.size() > LARGEST_PAGE {
        return done.emit(None);
    }
    let text = JsFuture::from(file.text());
    spawn_local(async move {
        let text = text.await.ok().and_then(|text| text.as_string()).unwrap_or_default();
        done.emit(assignment::exported_keys(&text).and_then(with_assignment));
    });
}

pub fn remember(link: &Link) {
    Store::in_browser(BrowserStorage::Local)
        .save(RECORD, &|writer| writer.put("link", &link.write()));
}

pub(super) fn last_used() -> Option<Link> {
    let keys: String =
        Store::in_browser(BrowserStorage::Local).load(RECORD, |reader| reader.read("link"))??;
    with_assignment(&keys)
}

/// The page's link, turned to marking the assignment of `exported`. The student's language and theme stay behind.
pub fn in_marks(page: &Link, exported: &Link) -> Link {
    let mut link =
        Link { view: View::Marks, assignment: exported.assignment.clone(), ..page.clone() };
    link.activity.title.clone_from(&exported.activity.title);
    link.activity.instructions.clone_from(&exported.activity.instructions);
    link
}

fn with_assignment(keys: &str) -> Option<Link> {
    Some(Link::read(&mut Reader::new(keys))).filter(|link| link.assignment.is_some())
}
