//! The box's text outlasts a reload. It is in the tab's own storage, so that the next person at a
//! shared computer does not find it.

use super::draft::Draft;
use crate::browser::storage::Storage;

const TEXT: &str = "backtrack-lab:check-text:v1";
/// How many pieces a long text has. It is written last, so that half a text is never read.
const PIECES: &str = "backtrack-lab:check-text:v1:pieces";
/// Browsers give a tab about five million characters, and the table needs its share.
const MOST_BYTES: usize = 2_400_000;
/// Storing this much takes some 15 ms, in which the page stands still.
const PIECE_BYTES: usize = 300_000;
const MOST_PIECES: usize = MOST_BYTES / PIECE_BYTES + 1;

pub enum Saving {
    Done,
    Failed,
    /// Call again for the next piece.
    GoesOn,
}

pub fn load(storage: &dyn Storage) -> Option<String> {
    match storage.get(PIECES) {
        Some(count) => (0..count.parse().ok()?).map(|piece| storage.get(&key(piece))).collect(),
        None => storage.get(TEXT),
    }
}

/// Stores one piece of the text. Piece 0 takes the place of the earlier text.
pub fn save(storage: &dyn Storage, draft: &Draft, piece: usize) -> Saving {
    if piece == 0 {
        storage.remove(TEXT);
        storage.remove(PIECES);
        (0..MOST_PIECES).for_each(|piece| storage.remove(&key(piece)));
    }
    if draft.bytes() > MOST_BYTES {
        return Saving::Failed;
    }
    let text = draft.text();
    let [start, end] =
        [piece, piece + 1].map(|index| text.floor_char_boundary(index * PIECE_BYTES));
    let is_stored = if text.len() <= PIECE_BYTES {
        storage.set(TEXT, &text)
    } else {
        storage.set(&key(piece), &text[start..end])
            && (end < text.len() || storage.set(PIECES, &(piece + 1).to_string()))
    };
    match (is_stored, end < text.len()) {
        (false, _) => Saving::Failed,
        (true, true) => Saving::GoesOn,
        (true, false) => Saving::Done,
    }
}

fn key(piece: usize) -> String {
    format!("{TEXT}:{piece}")
}

#[test]
fn a_long_text_is_read_back_whole_or_not_at_all() {
    let storage = crate::state::tests::Memory::default();
    let text = format!("1{}", "皇".repeat(250_000));
    let draft = Draft::new(text.clone());
    let mut piece = 0;
    while let Saving::GoesOn = save(&storage, &draft, piece) {
        assert_eq!(load(&storage), None);
        piece += 1;
    }
    assert_eq!((piece, load(&storage)), (2, Some(text)));
    save(&storage, &Draft::new("92".into()), 0);
    assert_eq!(load(&storage).as_deref(), Some("92"));
}
