//! An edit as the lines that it removes and adds, with a line on either side.

use program::diagnosis::{DiffLine, LineChange};
use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

pub(crate) fn diff(before: &str, after: &str) -> Vec<DiffLine> {
    let [before, after]: [Vec<&str>; 2] = [before, after].map(|source| source.lines().collect());
    let operations =
        group_diff_ops(capture_diff_slices(Algorithm::Myers, &before, &after), 1).concat();
    let line = |change: similar::Change<&str>| DiffLine {
        change: match change.tag() {
            ChangeTag::Equal => LineChange::Kept,
            ChangeTag::Delete => LineChange::Removed,
            ChangeTag::Insert => LineChange::Added,
        },
        number: change.old_index().or(change.new_index()).map_or(0, |index| index as u32 + 1),
        text: change.value().to_owned(),
    };
    operations
        .iter()
        .flat_map(|operation| operation.iter_changes(&before, &after))
        .map(line)
        .collect()
}
