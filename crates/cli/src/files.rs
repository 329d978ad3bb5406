//! The files that the command line names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// A folder stands for the files under it, but for hidden ones and the command's own `output`.
/// What cannot be listed, or is empty, stays in the list, so that reading it reports the trouble.
pub(crate) fn named(paths: &[PathBuf], output: Option<&Path>) -> Vec<PathBuf> {
    let output = output.and_then(|path| path.canonicalize().ok());
    let mut files = Vec::new();
    for path in paths {
        let mut found = if path.is_dir() { under(path) } else { Vec::new() };
        found.retain(|file| output.is_none() || file.canonicalize().ok() != output);
        if found.is_empty() {
            found.push(path.clone());
        }
        files.extend(found);
    }
    files
}

fn under(folder: &Path) -> Vec<PathBuf> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    let file = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => Some(entry.into_path()),
        Err(error) => error.path().map(Path::to_owned),
    };
    entries.filter_map(file).collect()
}

/// At most one byte more than `limit`, which is enough to show that it is too long.
pub(crate) fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
