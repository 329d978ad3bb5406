//! Zip archives, within the stated limits.

use assignment::{Trouble, limits};
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// What one file has used of the limits, with all the archives inside it.
#[derive(Default)]
pub(crate) struct Room {
    bytes: u64,
    entries: usize,
}

impl Room {
    pub(crate) fn refusal(&self) -> Option<Trouble> {
        if self.entries > limits::ENTRIES {
            Some(Trouble::TooMany)
        } else {
            (self.bytes > limits::UNPACKED_BYTES).then_some(Trouble::TooLarge)
        }
    }
}

pub(crate) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

impl<'a> Archive<'a> {
    /// The sizes that it states are charged at once, so that too large an archive is refused before any work.
    pub(crate) fn open(bytes: &'a [u8], room: &mut Room) -> Result<Self, Trouble> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Trouble::Broken)?;
        room.entries += zip.len();
        for index in 0..zip.len().min(limits::ENTRIES) {
            room.bytes =
                room.bytes.saturating_add(zip.by_index_raw(index).map_or(0, |entry| entry.size()));
        }
        room.refusal().map_or(Ok(Self(zip)), Err)
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.0.index_for_name(name)
    }

    /// Each with its path, but for folders and what a system hides in them.
    pub(crate) fn files(&mut self) -> Vec<(usize, String)> {
        let count = self.0.len();
        let raw_name = |index| {
            self.0.by_index_raw(index).map(|entry| entry.name_raw().to_vec()).unwrap_or_default()
        };
        let raw: Vec<Vec<u8>> = (0..count).map(raw_name).collect();
        // Windows writes names in the local encoding. They are decoded together, since one alone is too short to tell it by.
        let local: Vec<&[u8]> =
            raw.iter().map(Vec::as_slice).filter(|name| str::from_utf8(name).is_err()).collect();
        let local = homework::decode(&local.join(&0)).into_owned();
        let mut local = local.split('\0');
        let names = raw.iter().map(|name| {
            str::from_utf8(name).ok().or_else(|| local.next()).unwrap_or("?").replace('\\', "/")
        });
        names
            .enumerate()
            .filter(|(_, name)| !name.ends_with('/') && !name.split('/').any(is_hidden))
            .collect()
    }

    /// No more is unpacked than the entry has stated, and been charged for.
    pub(crate) fn read(&mut self, index: usize) -> Result<Vec<u8>, Trouble> {
        let (is_encrypted, size) = self
            .0
            .by_index_raw(index)
            .map(|entry| (entry.encrypted(), entry.size()))
            .map_err(|_| Trouble::Broken)?;
        if is_encrypted {
            return Err(Trouble::Encrypted);
        } else if size > limits::FILE_BYTES {
            return Err(Trouble::TooLarge);
        }
        let (entry, mut bytes) = (self.0.by_index(index).map_err(|_| Trouble::Broken)?, Vec::new());
        match entry.take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            _ => Err(Trouble::Broken),
        }
    }

    /// For an archive that a library goes on to unpack without limits.
    pub(crate) fn check_sizes(&mut self) -> Result<(), Trouble> {
        (0..self.0.len()).try_for_each(|index| self.read(index).map(drop))
    }
}

fn is_hidden(name: &str) -> bool {
    (name.starts_with('.') && !matches!(name, "." | ".."))
        || name.starts_with("~$")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// The files are stored as they are, since the page is compressed already. They carry no date, so
/// the same activity always gives the same bytes.
pub fn zip(files: &[(String, String)]) -> Option<Vec<u8>> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, options).ok()?;
        archive.write_all(text.as_bytes()).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}
