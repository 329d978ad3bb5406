//! The activity that an exported file carries in its `#activity` element.

use crate::link::{Link, mend};
use solver::keys::Reader;

/// The key of a fragment that is whole, and takes nothing from the file.
pub const ALONE: &str = "alone";
const OPENING: &str = "id=\"activity\">";
const VERSION: &str = "1";
const SCORM: &str = "1.2";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BuiltIn {
    /// Empty in a page that was not exported.
    keys: String,
    /// Whether the file is part of a SCORM package.
    pub is_scorm: bool,
}

impl BuiltIn {
    /// The error is the version, if this release does not know it.
    pub fn read(text: &str) -> Result<Self, String> {
        let (keys, reader) = (text.trim().to_owned(), Reader::new(text.trim()));
        match reader.text("v").unwrap_or_default() {
            version if version != VERSION && !keys.is_empty() => Err(version.to_owned()),
            _ => Ok(Self { keys, is_scorm: reader.text("scorm") == Some(SCORM) }),
        }
    }

    pub fn is_present(&self) -> bool {
        !self.keys.is_empty()
    }

    /// The activity as a fragment. Keys in the address come last, so they win.
    pub fn with(&self, fragment: &str) -> String {
        let fragment = mend(fragment);
        if Reader::new(&fragment).text(ALONE) == Some("1") {
            return fragment;
        }
        let separator = if self.is_present() && !fragment.is_empty() { "&" } else { "" };
        [&self.keys, separator, &fragment].concat()
    }
}

/// The page's `source` with this activity in it. A link has no `<`, so none can end the element.
pub fn build_in(source: &str, link: &Link, is_scorm: bool) -> String {
    let (head, rest) = source.split_once(OPENING).expect("index.html has an #activity element");
    let tail = rest.trim_start_matches(|letter| letter != '<');
    let scorm = if is_scorm { ["&scorm=", SCORM].concat() } else { String::new() };
    [head, OPENING, "v=", VERSION, &scorm, "&", &link.write(), tail].concat()
}
