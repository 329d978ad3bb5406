//! Parses Python. First, indentation becomes tokens.

mod displays;
mod expressions;
mod statements;
mod strings;

use super::tree::Statement;
use crate::syntax::{Compiled, Cursor, Token, TokenKind, mistake, tokenize};
use program::{Language, Mistake};

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except finally
    for from global if import in is lambda nonlocal not or pass raise return try while with yield";

struct Parser {
    cursor: Cursor,
}

pub(super) fn parse(source: &str, first_line: u32) -> Compiled<Vec<Statement>> {
    let tokens = with_layout(tokenize(source, Language::Python, first_line)?)?;
    let mut parser = Parser { cursor: Cursor::new(tokens, KEYWORDS) };
    let mut statements = Vec::new();
    while parser.cursor.kind() != TokenKind::End {
        parser.statement(&mut statements)?;
    }
    Ok(statements)
}

fn with_layout(tokens: Vec<Token>) -> Compiled<Vec<Token>> {
    let (mut laid_out, mut levels, mut open): (Vec<Token>, _, Vec<Token>) =
        (Vec::new(), vec![0], Vec::new());
    for token in tokens {
        let is_end = token.kind == TokenKind::End;
        let layout = |kind| Token { kind, text: "".into(), ..token.clone() };
        if let (true, Some(bracket)) = (is_end, open.last()) {
            let closing = [("(", ")"), ("[", "]")]
                .into_iter()
                .find(|pair| pair.0 == &*bracket.text)
                .map_or("}", |pair| pair.1);
            return mistake(bracket.span, Mistake::Expected(closing.to_owned()));
        }
        if let (Some(indent), true) = (if is_end { Some(0) } else { token.indent }, open.is_empty())
        {
            laid_out.extend((!laid_out.is_empty()).then(|| layout(TokenKind::Newline)));
            if levels.last() < Some(&indent) {
                levels.push(indent);
                laid_out.push(layout(TokenKind::Indent));
            }
            while levels.pop_if(|level| *level > indent).is_some() {
                laid_out.push(layout(TokenKind::Dedent));
            }
            if levels.last() != Some(&indent) {
                return mistake(token.span, Mistake::Indentation);
            }
        }
        match &*token.text {
            "(" | "[" | "{" => open.push(token.clone()),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
        laid_out.push(token);
    }
    Ok(laid_out)
}
