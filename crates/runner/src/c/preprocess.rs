//! `#include`, `#define` and `#if`. It also joins `std::` to the name that follows.

use crate::syntax::{Compiled, Name, Token, TokenKind, is_among, mistake, too_nested, unsupported};
use program::{Language, Mistake, Span, limits};
use std::collections::HashMap;
use std::rc::Rc;

/// A macro that doubles itself a few dozen times must not fill the memory.
const MOST_EXPANDED: usize = 400_000;

#[derive(Clone, Default)]
pub(super) struct Preprocessor {
    macros: HashMap<Name, Rc<Macro>>,
    expanded: usize,
    /// The first header that is not the standard library's. It may declare what the program uses.
    pub(super) foreign_header: Option<String>,
}

struct Macro {
    parameters: Option<Vec<Name>>,
    body: Vec<Token>,
}

struct Condition {
    is_on: bool,
    has_been_on: bool,
}

impl Preprocessor {
    pub(super) fn run(&mut self, tokens: &[Token], language: Language) -> Compiled<Vec<Token>> {
        let (mut output, mut rest) = (Vec::new(), tokens);
        let mut conditions: Vec<Condition> = Vec::new();
        while let Some(first) = rest.first() {
            let is_directive = &*first.text == "#" && first.indent.is_some();
            let ends_it = |token: &Token| {
                token.kind == TokenKind::End
                    || (token.indent.is_some() && (is_directive || &*token.text == "#"))
            };
            let (part, after) =
                rest.split_at(rest[1..].iter().position(ends_it).map_or(rest.len(), |at| at + 1));
            rest = after;
            if is_directive {
                self.directive(part, &mut conditions)?;
            } else if first.kind == TokenKind::End
                || conditions.iter().all(|condition| condition.is_on)
            {
                self.expand(part, &mut Vec::new(), 0, &mut output)?;
            }
        }
        Ok(join_namespaces(output, language))
    }

    fn directive(&mut self, line: &[Token], conditions: &mut Vec<Condition>) -> Compiled<()> {
        let [_, word, rest @ ..] = line else { return Ok(()) };
        let is_on = conditions.iter().all(|condition| condition.is_on);
        let is_defined = rest.first().is_some_and(|name| self.macros.contains_key(&name.text));
        match (&*word.text, conditions.last_mut()) {
            ("if" | "ifdef" | "ifndef", _) => {
                let is_on = if &*word.text == "if" {
                    is_on && self.holds(word.span, rest)?
                } else {
                    is_defined == (&*word.text == "ifdef")
                };
                conditions.push(Condition { is_on, has_been_on: is_on });
            }
            ("else" | "elif", Some(condition)) => {
                condition.is_on = !condition.has_been_on
                    && (&*word.text == "else" || self.holds(word.span, rest)?);
                condition.has_been_on |= condition.is_on;
            }
            ("endif", Some(_)) => drop(conditions.pop()),
            _ if !is_on => {}
            ("define", _) if !rest.is_empty() => self.define(rest)?,
            ("undef", _) if !rest.is_empty() => drop(self.macros.remove(&rest[0].text)),
            ("include", _) => {
                let header: String = rest.iter().map(|token| &*token.text).collect();
                let is_usual =
                    is_among(header.trim_matches(['<', '>', '"']), super::names::USUAL_HEADERS);
                if !is_usual && self.foreign_header.is_none() {
                    self.foreign_header = Some(header);
                }
            }
            ("pragma", _) => {}
            _ => return mistake(word.span, Mistake::Unexpected(format!("#{}", word.text))),
        }
        Ok(())
    }

    fn define(&mut self, tokens: &[Token]) -> Compiled<()> {
        let mut definition = Macro { parameters: None, body: tokens[1..].to_vec() };
        if tokens.get(1).is_some_and(|open| &*open.text == "(" && !open.follows_space) {
            let Some(close) = tokens.iter().position(|token| &*token.text == ")") else {
                return mistake(tokens[1].span, Mistake::Expected(")".to_owned()));
            };
            let names = tokens[2..close].iter().filter(|token| &*token.text != ",");
            definition = Macro {
                parameters: Some(names.map(|token| token.text.clone()).collect()),
                body: tokens[close + 1..].to_vec(),
            };
        }
        self.macros.insert(tokens[0].text.clone(), definition.into());
        Ok(())
    }

    /// Only the simplest conditions: a number, a name or `defined`, with or without `!`.
    fn holds(&self, span: Span, tokens: &[Token]) -> Compiled<bool> {
        let words: Vec<&str> = tokens
            .iter()
            .map(|token| &*token.text)
            .filter(|word| !["(", ")"].contains(word))
            .collect();
        let (is_negated, words) =
            words.strip_prefix(&["!"]).map_or((false, &words[..]), |rest| (true, rest));
        let is_true = match words {
            ["defined", name] => self.macros.contains_key(*name),
            [word] => match self.macros.get(*word).map(|found| &found.body[..]) {
                Some([number]) if number.kind == TokenKind::Number => &*number.text != "0",
                None => word.parse::<u64>().is_ok_and(|number| number > 0),
                _ => return unsupported(span, "#if"),
            },
            _ => return unsupported(span, "#if"),
        };
        Ok(is_true != is_negated)
    }

    fn expand(
        &mut self,
        mut tokens: &[Token],
        active: &mut Vec<Name>,
        depth: usize,
        output: &mut Vec<Token>,
    ) -> Compiled<()> {
        while let [token, rest @ ..] = tokens {
            tokens = rest;
            let is_called = rest.first().is_some_and(|next| &*next.text == "(");
            let definition = match self.macros.get(&token.text) {
                Some(found)
                    if !active.contains(&token.text)
                        && (is_called || found.parameters.is_none()) =>
                {
                    found.clone()
                }
                _ => {
                    output.push(token.clone());
                    continue;
                }
            };
            let mut arguments = Vec::new();
            if let Some(parameters) = &definition.parameters {
                if parameters.iter().any(|name| &**name == "...") {
                    return unsupported(token.span, "__VA_ARGS__");
                }
                arguments = take_arguments(&mut tokens)?;
                if arguments.len() != parameters.len().max(1) {
                    return mistake(token.span, Mistake::NoMatchingCall(token.text.to_string()));
                }
            }
            if depth > limits::NESTING / 2 {
                return too_nested(token.span);
            }
            let body = self.substitute(&definition, token, &arguments, active, depth)?;
            active.push(token.text.clone());
            self.expand(&body, active, depth + 1, output)?;
            active.pop();
        }
        Ok(())
    }

    fn substitute(
        &mut self,
        definition: &Macro,
        call: &Token,
        arguments: &[&[Token]],
        active: &mut Vec<Name>,
        depth: usize,
    ) -> Compiled<Vec<Token>> {
        let mut body: Vec<Token> = Vec::new();
        for token in &definition.body {
            let before = body.len();
            let place = definition.parameters.iter().flatten().position(|name| *name == token.text);
            match place {
                _ if &*token.text == "##" => return unsupported(call.span, "##"),
                Some(place) if let Some(hash) = body.pop_if(|last| &*last.text == "#") => {
                    let spaced = |token: &Token| {
                        format!("{}{}", if token.follows_space { " " } else { "" }, token.text)
                    };
                    let text: String = arguments[place].iter().map(spaced).collect();
                    body.push(Token {
                        kind: TokenKind::Quoted,
                        text: format!("{:?}", text.trim()).into(),
                        ..hash
                    });
                }
                Some(place) => self.expand(arguments[place], active, depth + 1, &mut body)?,
                None => body.push(Token { span: call.span, ..token.clone() }),
            }
            self.expanded += 1 + body.len().saturating_sub(before);
            if self.expanded > MOST_EXPANDED {
                return too_nested(call.span);
            }
        }
        Ok(body)
    }
}

/// `tokens` begins with the opening bracket.
fn take_arguments<'a>(tokens: &mut &'a [Token]) -> Compiled<Vec<&'a [Token]>> {
    let (mut arguments, mut start, mut open) = (Vec::new(), 1, 0);
    for (at, token) in tokens.iter().enumerate() {
        open += i32::from(&*token.text == "(") - i32::from(&*token.text == ")");
        if open == 0 || (open == 1 && &*token.text == ",") {
            arguments.push(&tokens[start..at]);
            start = at + 1;
        }
        if open == 0 {
            *tokens = &tokens[start..];
            return Ok(arguments);
        }
    }
    mistake(tokens[0].span, Mistake::Expected(")".to_owned()))
}

/// The library has one namespace, so `std::chrono::seconds` becomes the one word `std::seconds`.
fn join_namespaces(tokens: Vec<Token>, language: Language) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::new();
    for mut token in tokens {
        if let [.., space, colons] = &joined[..]
            && &*colons.text == "::"
            && is_among(&space.text, "std chrono std::chrono")
        {
            token =
                Token { text: format!("std::{}", token.text).into(), span: space.span, ..token };
            joined.truncate(joined.len() - 2);
        }
        let sign = [("and", "&&"), ("or", "||"), ("not", "!"), ("xor", "^")]
            .into_iter()
            .find(|entry| entry.0 == &*token.text);
        if let (Some((_, sign)), Language::Cpp) = (sign, language) {
            token = Token { kind: TokenKind::Sign, text: sign.into(), ..token };
        }
        joined.push(token);
    }
    joined
}
