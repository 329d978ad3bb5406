//! Splits a line of a listing into coloured pieces.

use crate::{Language, Token};

const PYTHON_KEYWORDS: &str =
    "False True and break class continue def else for if import in not or return while";
const JAVA_AND_CPP_KEYWORDS: &str = "#include auto bool boolean break class const continue do \
    else false final for if import int long new private public return static true using void while";

pub(crate) fn tokens(line: &str, language: Language) -> Vec<(Token, String)> {
    let mut tokens: Vec<(Token, String)> = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let (token, length) = first_token(rest, language);
        let (text, after) = rest.split_at(length);
        match tokens.last_mut() {
            Some((last, joined)) if *last == token => joined.push_str(text),
            _ => tokens.push((token, text.to_owned())),
        }
        rest = after;
    }
    tokens
}

/// Only comments hold anything but ASCII, and no string holds a quote.
fn first_token(code: &str, language: Language) -> (Token, usize) {
    let (comment, keywords) = match language {
        Language::Python => ("#", PYTHON_KEYWORDS),
        Language::Java | Language::Cpp => ("//", JAVA_AND_CPP_KEYWORDS),
    };
    let in_word = |c: &u8| c.is_ascii_alphanumeric() || matches!(c, b'_' | b'#');
    let word = &code[..code.bytes().take_while(in_word).count()];
    match code.as_bytes()[0] {
        _ if code.starts_with(comment) => (Token::Comment, code.len()),
        b'"' => (Token::Text, code[1..].find('"').map_or(code.len(), |end| end + 2)),
        b'0'..=b'9' => (Token::Number, word.len()),
        _ if keywords.split(' ').any(|keyword| keyword == word) => (Token::Keyword, word.len()),
        _ => (Token::Plain, word.len().max(1)),
    }
}

#[test]
fn a_line_is_split_into_whole_words_strings_and_comments() {
    use Token::*;
    let found = tokens("  if info2 == \"# if\" + 10:  # 撤销 if", Language::Python);
    let expected = [
        (Plain, "  "),
        (Keyword, "if"),
        (Plain, " info2 == "),
        (Text, "\"# if\""),
        (Plain, " + "),
        (Number, "10"),
        (Plain, ":  "),
        (Comment, "# 撤销 if"),
    ];
    assert_eq!(found, expected.map(|(token, text)| (token, text.to_owned())));
}
