//! Saving a whole list to a file. The page pulls its text from a worker a megabyte at a time.

use super::panels::line;
use super::{Input, Solutions, handout, progress, text};
use crate::browser::files;
use crate::browser::job::Errand;
use crate::components::{Icon, button, field, icon, icon_button, menu, rich, select, text_button};
use js_sys::Array;
use messages::{Grouped, Voice};
use protocol::{Answer, List, Query};
use solver::Format;
use web_sys::Blob;
use yew::prelude::*;

/// The whole file is held in memory first, which a phone can do up to about this size.
const MAX_BYTES: u64 = 200_000_000;
const CHECKED_BYTES: u64 = homework::MAX_BYTES as u64;

pub struct Saving {
    format: Option<Format>,
    file: Option<File>,
    /// The name of the file that was just handed to the browser.
    saved: Option<String>,
    errand: Errand,
}

struct File {
    name: String,
    list: List,
    format: Format,
    parts: Array,
    next: u64,
    len: u64,
}

#[derive(Clone, Copy)]
pub enum Command {
    Choose(Format),
    Start,
    Cancel,
}

impl Saving {
    pub fn new(on_change: Callback<()>) -> Self {
        Self { format: None, file: None, saved: None, errand: Errand::new(on_change) }
    }

    pub fn has_failed(&self) -> bool {
        self.errand.job().has_failed
    }

    pub fn advance(&mut self) {
        if let (Some(file), Some(Answer::Text { text, next })) =
            (&mut self.file, self.errand.job().answer())
        {
            // As a blob, the text leaves the script's memory.
            let part = Array::of1(&text.as_str().into());
            file.parts.push(&Blob::new_with_str_sequence(&part).map_or(part.get(0), Into::into));
            file.next = next.unwrap_or(file.len);
            if let Some(File { name, parts, .. }) = self.file.take_if(|_| next.is_none())
                && let Ok(whole) = Blob::new_with_blob_sequence(&parts)
            {
                files::download_blob(&name, &whole);
                self.saved = Some(name);
            }
            self.errand.query(None);
        }
        let text = |file: &File| Query::Text {
            list: file.list.clone(),
            first: file.next,
            format: file.format,
        };
        self.errand.query(self.file.as_ref().map(text));
    }
}

impl Solutions {
    pub(super) fn obey(&mut self, command: Command) {
        self.saving.saved = None;
        match command {
            Command::Choose(format) => self.saving.format = Some(format),
            Command::Cancel => self.saving.file = None,
            Command::Start => {
                let (list, format) = (self.source.list.clone(), self.format());
                let name = self.file_name("", format.extension());
                self.saving.file = self.len().map(|len| File {
                    name,
                    list,
                    format,
                    parts: Array::new(),
                    next: 0,
                    len,
                });
            }
        }
    }

    pub(super) fn file_name(&self, suffix: &str, extension: &str) -> String {
        let size = self.source.list.size();
        let kind = match self.source.list {
            List::Solutions(_) if self.source.through.is_empty() => "queens",
            List::Solutions(_) => "queens-filtered",
            List::Families(_) => "queens-families",
            List::Tours(..) => "knight",
        };
        format!("{kind}-{}x{}{suffix}.{extension}", size.rows, size.cols)
    }

    fn format(&self) -> Format {
        let one_based = self.app.voice.one_based;
        match self.saving.format {
            _ if self.source.is_tours() => Format::Steps,
            Some(Format::Csv { .. }) => Format::Csv { one_based },
            chosen => chosen.unwrap_or(Format::Lists { one_based }),
        }
    }

    pub(super) fn save_menu(&self) -> Html {
        let (voice, format) = (self.app.voice, self.format());
        let send = self.send.reform(Input::Save);
        let bytes = self.len().map(|len| format.bytes(self.source.list.size(), len));
        let verdict = match (self.len(), bytes) {
            (Some(len), Some(bytes)) => {
                let size = text::file_size(
                    voice,
                    &text::entries(voice, &self.source.list, len),
                    &in_units(bytes),
                );
                let caveat = match bytes {
                    _ if bytes <= CHECKED_BYTES => String::new(),
                    ..=MAX_BYTES => text::too_large_to_check(voice, &(CHECKED_BYTES >> 20)),
                    _ => text::too_large_to_save(voice, &in_units(MAX_BYTES)),
                };
                messages::sentences(voice, &[&size, &caveat])
            }
            _ => text::count_first(voice).to_owned(),
        };
        let can_start = self.saving.file.is_none() && bytes.is_some_and(|bytes| bytes <= MAX_BYTES);
        let start = can_start.then(|| send.reform(|()| Command::Start));
        let formats = formats(voice, self.source.is_tours());
        let handout = self.handout_title();
        let body = html! {
            <>
                { field(text::format(voice), select(text::format(voice), &formats, format, &send.reform(Command::Choose))) }
                <p aria-live="polite">{ rich(&verdict) }</p>
                { button("primary", text::save_file(voice).into(), start) }
                { text_button(text::print(voice), handout.is_some().then(|| Callback::from(|()| handout::print()))) }
                <p class="note">{ handout.unwrap_or_default() }</p>
            </>
        };
        menu("end", html! { <>{ icon(Icon::Download) }{ text::save_or_print(voice) }</> }, body)
    }

    pub(super) fn saving_line(&self) -> Option<Html> {
        let (voice, cancel) = (self.app.voice, self.send.reform(|()| Input::Save(Command::Cancel)));
        let Some(file) = &self.saving.file else {
            let words = text::saved(voice, self.saving.saved.as_ref()?);
            return Some(line(&words, icon_button(Icon::Close, text::close(voice), Some(cancel))));
        };
        let percent = (file.next * 100 / file.len.max(1)) as u8;
        let bar = progress::bar(voice, text::save_file(voice), Some(percent), cancel);
        Some(line(&text::writing(voice, &file.name, &percent), bar))
    }
}

fn formats(voice: Voice, is_tours: bool) -> Vec<(Format, AttrValue)> {
    if is_tours {
        return vec![(Format::Steps, text::step_grids(voice).into())];
    }
    vec![
        (Format::Lists { one_based: false }, text::lists_from(voice, &0).into()),
        (Format::Lists { one_based: true }, text::lists_from(voice, &1).into()),
        (Format::Grids, text::grids(voice).into()),
        (Format::LeetCode, "LeetCode 51 (JSON)".into()),
        (Format::Csv { one_based: voice.one_based }, text::csv_from(voice, &voice.index(0)).into()),
    ]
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
