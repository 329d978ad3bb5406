//! What the dialog hands out: a snippet, and a SCORM package.

use super::zip::zip;
use crate::host::build_in;
use crate::link::Link;

/// SCORM 1.2 allows a title no more.
const LONGEST_TITLE: usize = 200;
const LONGEST_FILE_NAME: usize = 40;

/// Where the page can be reached from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Web,
    /// A server on this computer.
    Loopback,
    /// A file, or anything else that is no web address.
    Nowhere,
}

impl Reach {
    pub fn of(address: &str) -> Self {
        let address = address.to_ascii_lowercase();
        let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"));
        match rest.and_then(|rest| rest.split(['/', ':']).next()) {
            None | Some("") => Self::Nowhere,
            Some(host) if host.contains(char::is_whitespace) => Self::Nowhere,
            Some("localhost" | "127.0.0.1") => Self::Loopback,
            Some(_) => Self::Web,
        }
    }
}

pub fn url(address: &str, link: &Link) -> String {
    [address.split('#').next().unwrap_or_default(), "#", &link.write()].concat()
}

pub fn snippet(url: &str, title: &str, height: u64) -> String {
    let (url, title) = (escaped(url), escaped(title));
    format!(
        "<iframe src=\"{url}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
         style=\"border:0\" loading=\"lazy\" allow=\"clipboard-write\"></iframe>"
    )
}

/// The manifest names no mastery score. Given one, a platform fails a student who only paused.
pub fn scorm_package(source: &str, link: &Link, title: &str) -> Vec<u8> {
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    let manifest = include_str!("manifest.xml").replace("{title}", &escaped(&title));
    let page = build_in(source, link, true);
    zip(&[("imsmanifest.xml", manifest.as_bytes()), ("index.html", page.as_bytes())])
}

/// The title's letters and digits, which every system allows in a name.
pub fn file_name(title: &str) -> String {
    let is_kept = |letter: char| letter.is_ascii_alphanumeric() || ('一'..='鿿').contains(&letter);
    let words: Vec<&str> =
        title.split(|letter| !is_kept(letter)).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(LONGEST_FILE_NAME).collect();
    if name.is_empty() { "backtrack-lab".to_owned() } else { name }
}

/// Text for an element or a quoted attribute, in HTML or XML.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            // XML has no way to write these.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}
