//! Saving a whole list to a file. The page pulls its text from a worker a megabyte at a time.

use super::Solutions;
use crate::browser::files;
use crate::browser::job::WorkerJob;
use js_sys::Array;
use protocol::{Answer, List, Query};
use solver::Format;
use web_sys::Blob;
use yew::Callback;

pub struct Saving {
    format: Option<Format>,
    pub file: Option<File>,
    /// The name of the file that was just handed to the browser.
    pub saved: Option<String>,
    worker_job: WorkerJob,
}

pub struct File {
    pub name: String,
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

impl File {
    pub fn percent(&self) -> u8 {
        (self.next * 100 / self.len.max(1)) as u8
    }
}

impl Saving {
    pub fn new(on_change: Callback<()>) -> Self {
        Self { format: None, file: None, saved: None, worker_job: WorkerJob::new(on_change) }
    }

    pub fn has_failed(&self) -> bool {
        self.worker_job.job().has_failed
    }

    pub fn advance(&mut self) {
        if let (Some(file), Some(Answer::Text { text, next })) =
            (&mut self.file, self.worker_job.job().answer())
        {
            // As a blob, the text leaves the script's memory.
            let part = Array::of1(&text.as_str().into());
            file.parts.push(&Blob::new_with_str_sequence(&part).map_or(part.get(0), Into::into));
            file.next = next.unwrap_or(file.len);
            if next.is_none()
                && let Some(File { name, parts, .. }) = self.file.take()
                && let Ok(whole) = Blob::new_with_blob_sequence(&parts)
            {
                files::download_blob(&name, whole);
                self.saved = Some(name);
            }
            self.worker_job.query(None);
        }
        let text = |file: &File| Query::Text {
            list: file.list.clone(),
            first: file.next,
            format: file.format,
        };
        self.worker_job.query(self.file.as_ref().map(text));
    }
}

impl Solutions {
    pub(super) fn carry_out(&mut self, command: Command) {
        self.saving.saved = None;
        match command {
            Command::Choose(format) => self.saving.format = Some(format),
            Command::Cancel => self.saving.file = None,
            Command::Start => {
                let (list, format) = (self.list.clone(), self.format());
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
        format!("{}{suffix}.{extension}", self.gallery.file_stem())
    }

    pub(super) fn format(&self) -> Format {
        let one_based = self.app.locale.one_based;
        let wanted = match self.saving.format {
            Some(Format::Csv { .. }) => Format::Csv { one_based },
            chosen => chosen.unwrap_or(Format::Lists { one_based }),
        };
        let offered = self.gallery.formats(self.app.locale);
        if offered.iter().any(|(format, _)| *format == wanted) { wanted } else { offered[0].0 }
    }
}
