//! The menu that saves or prints a list, and the line that shows a file's progress.

use super::panels::line;
use super::saving::Command;
use super::{Input, Solutions, handout, text};
use crate::components::{Icon, button, field, icon, icon_button, menu, rich, select, text_button};
use crate::puzzle_api::solutions::progress;
use messages::Grouped;
use yew::prelude::*;

/// The whole file is held in memory first, which a phone can do up to about this size.
const MAX_BYTES: u64 = 200_000_000;
const CHECKED_BYTES: u64 = homework::MAX_BYTES as u64;

impl Solutions {
    pub(super) fn save_menu(&self) -> Html {
        let (locale, format) = (self.app.locale, self.format());
        let send = self.send.reform(Input::Save);
        let bytes = self.len().map(|len| self.gallery.file_bytes(format, len));
        let verdict = match (self.len(), bytes) {
            (Some(0), _) => text::empty_list(locale).to_owned(),
            (Some(len), Some(bytes)) => {
                let size = text::file_size(
                    locale,
                    &messages::counted(locale, len, self.gallery.words(locale).noun),
                    &in_units(bytes),
                );
                let caveat = match bytes {
                    _ if bytes <= CHECKED_BYTES => String::new(),
                    ..=MAX_BYTES => text::too_large_to_check(locale, &(CHECKED_BYTES >> 20)),
                    _ => text::too_large_to_save(locale, &in_units(MAX_BYTES)),
                };
                messages::sentences(locale, &[&size, &caveat])
            }
            _ => text::count_first(locale).to_owned(),
        };
        let can_start = self.saving.file.is_none()
            && self.len() != Some(0)
            && bytes.is_some_and(|bytes| bytes <= MAX_BYTES);
        let start = can_start.then(|| send.reform(|()| Command::Start));
        let formats = self.gallery.formats(locale);
        let handout = self.handout_title();
        let body = html! {
            <>
                { field(text::format(locale), select(text::format(locale), &formats, format, &send.reform(Command::Choose))) }
                <p aria-live="polite">{ rich(&verdict) }</p>
                { button("primary", text::save_file(locale).into(), start) }
                { text_button(text::print(locale), handout.is_some().then(|| Callback::from(|()| handout::print()))) }
                <p class="note">{ handout.unwrap_or_default() }</p>
            </>
        };
        menu("end", html! { <>{ icon(Icon::Download) }{ text::save_or_print(locale) }</> }, body)
    }

    pub(super) fn saving_line(&self) -> Option<Html> {
        let (locale, cancel) =
            (self.app.locale, self.send.reform(|()| Input::Save(Command::Cancel)));
        let Some(file) = &self.saving.file else {
            let words = text::saved(locale, self.saving.saved.as_ref()?);
            return Some(line(&words, icon_button(Icon::Close, text::close(locale), Some(cancel))));
        };
        let percent = file.percent();
        let bar = progress::bar(locale, text::save_file(locale), Some(percent), cancel);
        Some(line(&text::writing(locale, &file.name, &percent), bar))
    }
}

/// In the unit that suits it, rounded up to a tenth.
fn in_units(bytes: u64) -> String {
    let units = [(1_000_000_000, "GB"), (1_000_000, "MB"), (1000, "kB")];
    let (unit, name) = units.into_iter().find(|unit| bytes >= unit.0).unwrap_or((1, "B"));
    match (bytes * 10).div_ceil(unit) {
        tenths if tenths % 10 == 0 => format!("{} {name}", Grouped(tenths / 10)),
        tenths => format!("{}.{} {name}", Grouped(tenths / 10), tenths % 10),
    }
}

#[test]
fn sizes_are_never_understated() {
    let sizes = [0, 999, 1472, 32_000_000, 200_000_001, 16_431_288_520_164].map(in_units);
    assert_eq!(sizes, ["0 B", "999 B", "1.5 kB", "32 MB", "200.1 MB", "16,431.3 GB"]);
}
