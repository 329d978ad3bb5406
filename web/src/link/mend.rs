//! Undoes what copying does to a fragment.

use percent_encoding::percent_decode_str;

/// These may hold `%26` and `%3D` as their own text.
const FREE_TEXT_KEYS: [&str; 2] = ["title=", "instructions="];

/// The fragment as it was meant, after an embed code, a mail program or a chat has escaped it.
pub fn mend(fragment: &str) -> String {
    let mut text = fragment.to_owned();
    while is_escaped_whole(&text) {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    for escaped in ["&amp%3B", "&#38;", "&amp;"] {
        while text.contains(escaped) {
            text = text.replace(escaped, "&");
        }
    }
    text
}

/// Whether the marks between keys and values are themselves escaped, once or more.
fn is_escaped_whole(text: &str) -> bool {
    let is_free_text = FREE_TEXT_KEYS.iter().any(|key| text.starts_with(key));
    let upper = text.to_ascii_uppercase();
    let hides_marks = ["%26", "%3D", "%2526", "%253D"].iter().any(|mark| upper.contains(mark));
    hides_marks && !is_free_text && !text.contains('&')
}

#[test]
fn an_escaped_fragment_means_what_the_plain_one_does() {
    let plain = "view=watch&n=6&fixed=0,1&title=a+%26amp%3B+b%3Dc";
    for copied in [
        plain,
        "view=watch&amp;n=6&amp;fixed=0,1&amp;title=a+%26amp%3B+b%3Dc",
        "view=watch&amp;amp;n=6&amp%3Bfixed=0,1&#38;title=a+%26amp%3B+b%3Dc",
        "view%3Dwatch%26n%3D6%26fixed%3D0%2C1%26title%3Da%2B%2526amp%253B%2Bb%253Dc",
        "view%3dwatch%26amp%3bn%3d6%26fixed%3d0%2c1%26title%3da%2b%2526amp%253B%2bb%253Dc",
        "view=watch%26n=6%26fixed=0,1%26title=a+%2526amp%253B+b%253Dc",
    ] {
        assert_eq!(mend(copied), plain, "{copied}");
    }
    assert_eq!(mend("n%253D6%2526view%253Dwatch"), "n=6&view=watch");
    assert_eq!(mend("n%3D6"), "n=6");
    assert_eq!(mend("title=a%26b%3Dc"), "title=a%26b%3Dc");
    assert_eq!(mend("title%3Da%2526b"), "title=a%26b");
}
