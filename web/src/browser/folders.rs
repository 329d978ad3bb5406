//! The files of a drop, with those inside its folders.

use js_sys::{Array, Function, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

/// The entries must be taken while the drop is being handled. `None` if it holds no folder.
pub fn entries(dragged: &DataTransfer) -> Option<Vec<FileSystemEntry>> {
    let items = dragged.items();
    let entry = |index| items.get(index)?.webkit_get_as_entry().ok()?;
    let entries: Vec<FileSystemEntry> = (0..items.length()).filter_map(entry).collect();
    entries.iter().any(FileSystemEntry::is_directory).then_some(entries)
}

/// Each is named by its path, since a platform gives every student's file the same name. Hidden ones are left out.
pub async fn files(mut waiting: Vec<FileSystemEntry>) -> Vec<(String, Option<File>)> {
    let mut found = std::collections::BTreeMap::new();
    while let Some(entry) = waiting.pop() {
        if entry.name().starts_with('.') {
            continue;
        }
        let path = entry.full_path().trim_start_matches('/').to_owned();
        if !entry.is_directory() {
            let entry: FileSystemFileEntry = entry.unchecked_into();
            let file =
                result(&mut |done, failed| entry.file_with_callback_and_callback(&done, &failed))
                    .await;
            found.insert(path, file.map(JsCast::unchecked_into));
        } else if let Some(children) = children(entry.unchecked_ref()).await {
            waiting.extend(children);
        } else {
            found.insert(path, None);
        }
    }
    found.into_iter().collect()
}

async fn children(folder: &FileSystemDirectoryEntry) -> Option<Vec<FileSystemEntry>> {
    let (reader, mut children) = (folder.create_reader(), Vec::new());
    // They come a batch at a time, and an empty batch is the end.
    loop {
        let batch: Array = result(&mut |done, failed| {
            _ = reader.read_entries_with_callback_and_callback(&done, &failed)
        })
        .await?
        .unchecked_into();
        if batch.length() == 0 {
            return Some(children);
        }
        children.extend(batch.iter().map(JsCast::unchecked_into));
    }
}

async fn result(begin: &mut dyn FnMut(Function, Function)) -> Option<wasm_bindgen::JsValue> {
    JsFuture::from(Promise::new(&mut |done, failed| begin(done, failed))).await.ok()
}
