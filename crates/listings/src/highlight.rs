//! Splits a line of a listing into coloured pieces.

use crate::{Language, Token};
use logos::Logos;

const PYTHON_KEYWORDS: &str = "False None True and as break class continue def del elif else except finally for from \
    global if import in is lambda nonlocal not or pass raise return try while with yield";
const JAVA_AND_CPP_KEYWORDS: &str = "#include auto bool boolean break case catch char class const continue default delete \
    do double else enum extends false final float for if implements import int long namespace new null private public \
    return short sizeof static struct switch this throw true try typedef unsigned using void while";

#[derive(Logos)]
enum Piece {
    #[regex(r"[A-Za-z_\u{80}-\u{10ffff}][A-Za-z0-9_\u{80}-\u{10ffff}]*")]
    #[token("#include")]
    Word,
    #[regex("[0-9][0-9A-Za-z_.]*")]
    Number,
    #[regex(r#""([^"\\]|\\.)*""#)]
    #[regex(r"'([^'\\]|\\.)*'")]
    Text,
    #[token("#")]
    Hash,
    #[token("//")]
    Slashes,
}

pub fn tokens(line: &str, language: Language) -> Vec<(Token, String)> {
    let is_python = language == Language::Python;
    let keywords = if is_python { PYTHON_KEYWORDS } else { JAVA_AND_CPP_KEYWORDS };
    let mut tokens: Vec<(Token, String)> = Vec::new();
    for (piece, span) in Piece::lexer(line).spanned() {
        let text = &line[span.clone()];
        let token = match piece {
            _ if is_python && text.starts_with('#') => Token::Comment,
            Ok(Piece::Slashes) if !is_python => Token::Comment,
            Ok(Piece::Word) if keywords.split(' ').any(|keyword| keyword == text) => Token::Keyword,
            Ok(Piece::Number) => Token::Number,
            Ok(Piece::Text) => Token::Text,
            _ => Token::Plain,
        };
        if token == Token::Comment {
            tokens.push((token, line[span.start..].to_owned()));
            break;
        }
        match tokens.last_mut() {
            Some((last, joined)) if *last == token => joined.push_str(text),
            _ => tokens.push((token, text.to_owned())),
        }
    }
    tokens
}

#[test]
fn names_may_be_chinese_and_a_string_may_hold_a_quote() {
    use Token::*;
    let found = tokens(r#"int 皇后2 = f("\"//", '"'); // 行"#, Language::Java);
    let expected = [
        (Keyword, "int"),
        (Plain, " 皇后2 = f("),
        (Text, r#""\"//""#),
        (Plain, ", "),
        (Text, r#"'"'"#),
        (Plain, "); "),
        (Comment, "// 行"),
    ];
    assert_eq!(found, expected.map(|(token, text)| (token, text.to_owned())));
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
