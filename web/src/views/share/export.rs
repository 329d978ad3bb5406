//! What the dialog hands out: a snippet, and a SCORM package.

use crate::host::build_in;
use crate::link::{Link, View};

/// SCORM 1.2 allows a title no more.
const LONGEST_TITLE: usize = 200;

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
        match web_sys::Url::new(address) {
            Ok(url) => Self::of_parts(&url.protocol(), &url.hostname()),
            Err(_) => Self::Nowhere,
        }
    }

    /// The parts as a browser's `URL` gives them.
    pub fn of_parts(protocol: &str, host: &str) -> Self {
        let is_loopback = match host.trim_matches(['[', ']']).parse::<std::net::IpAddr>() {
            Ok(address) => address.is_loopback() || address.is_unspecified(),
            Err(_) => host == "localhost" || host.ends_with(".localhost"),
        };
        match protocol {
            // Chromium takes a space in a host for `%20`.
            "http:" | "https:" if host.contains('%') => Self::Nowhere,
            "http:" | "https:" if is_loopback => Self::Loopback,
            "http:" | "https:" => Self::Web,
            _ => Self::Nowhere,
        }
    }
}

pub fn url(address: &str, link: &Link) -> String {
    [address.split('#').next().unwrap_or_default(), "#", &link.write()].concat()
}

/// On one line, which Markdown and editors leave alone. A platform that strips it leaves the frame at its stated height.
fn host_script() -> String {
    let lines = include_str!("../../../host.js").lines().map(str::trim);
    lines.filter(|line| !line.starts_with('/')).collect()
}

/// The preview has measured only its first exercise, and that before any answer.
pub fn frame_height(link: &Link, measured: u64) -> u64 {
    const TALLEST_EXERCISE: u64 = 640;
    if matches!(link.view, View::Practice | View::Assignment) {
        measured.max(TALLEST_EXERCISE)
    } else {
        measured
    }
}

pub fn snippet(url: &str, title: &str, height: u64) -> String {
    let (url, title, script) = (escaped(url), escaped(title), host_script());
    format!(
        "<iframe src=\"{url}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
         style=\"border:0\" loading=\"lazy\" allow=\"clipboard-write; fullscreen\"></iframe><script>{script}</script>"
    )
}

/// The files of the zip. The manifest names no mastery score. Given one, a platform fails a student who only paused.
pub fn scorm_package(source: &str, link: &Link, title: &str) -> Vec<(String, String)> {
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    let manifest = include_str!("manifest.xml").replace("{title}", &escaped(&title));
    let page = build_in(source, link, true);
    vec![("imsmanifest.xml".into(), manifest), ("index.html".into(), page)]
}

/// Text for an element or a quoted attribute, in HTML or XML.
fn escaped(text: &str) -> String {
    // XML has no way to write these.
    let text =
        text.replace(|letter| matches!(letter, '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}'), " ");
    html_escape::encode_quoted_attribute(&text).into_owned()
}
