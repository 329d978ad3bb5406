//! Parses statements.

use super::{Body, Expr, Grammar, Statement, StatementKind};
use crate::syntax::{Compiled, mistake};
use program::Mistake;

pub(crate) fn block(parser: &mut impl Grammar) -> Compiled<Body> {
    parser.cursor().expect("{")?;
    let mut statements = Vec::new();
    while parser.cursor().goes_on_until("}")? {
        statements.push(statement(parser)?);
    }
    Ok(Body { statements, end: parser.cursor().previous().span })
}

pub(crate) fn statement<G: Grammar>(parser: &mut G) -> Compiled<Statement> {
    let (span, depth) = (parser.cursor().span(), parser.cursor().nest()?);
    let kind = if parser.cursor().is("{") {
        StatementKind::Block(block(parser)?.statements)
    } else if let Some(kind) = parser.own_statement()? {
        kind
    } else if let Some(word) =
        parser.cursor().eat_any("; if while do for switch case default break continue return else")
    {
        after_keyword(parser, &word)?
    } else if parser.cursor().is_name_ahead(0) && parser.cursor().is_ahead(1, ":") {
        let name = parser.cursor().name()?;
        parser.cursor().advance();
        StatementKind::Labelled(name, statement(parser)?.into())
    } else {
        let kind = simple(parser)?;
        parser.cursor().expect(";")?;
        kind
    };
    parser.cursor().depth = depth;
    Ok(kind.at(span))
}

fn simple(parser: &mut impl Grammar) -> Compiled<StatementKind> {
    Ok(match parser.declarations()? {
        Some(declarations) => StatementKind::Several(declarations),
        None => StatementKind::Expr(parser.expression()?),
    })
}

fn after_keyword<G: Grammar>(parser: &mut G, word: &str) -> Compiled<StatementKind> {
    let kind = match word {
        ";" => return Ok(StatementKind::Several(Vec::new())),
        "else" => {
            return mistake(parser.cursor().previous().span, Mistake::Misplaced(word.to_owned()));
        }
        "if" => {
            let (test, then) = (condition(parser)?, statement(parser)?.into());
            let otherwise =
                if parser.cursor().eat("else") { Some(statement(parser)?.into()) } else { None };
            return Ok(StatementKind::If(test, then, otherwise));
        }
        "while" => {
            let test = Some(condition(parser)?);
            return Ok(StatementKind::For {
                start: None,
                test,
                step: None,
                body: statement(parser)?.into(),
            });
        }
        "for" => return for_loop(parser),
        "switch" => {
            let subject = condition(parser)?;
            return Ok(StatementKind::Switch(subject, flatten(block(parser)?.statements)));
        }
        "case" | "default" => return case(parser, word == "case"),
        "do" => {
            let body = statement(parser)?.into();
            parser.cursor().expect("while")?;
            StatementKind::Do(body, condition(parser)?)
        }
        "return" => StatementKind::Return(expression_before(parser, ";")?),
        _ => {
            let is_named = G::IS_JAVA && parser.cursor().is_name_ahead(0);
            let name = is_named.then(|| parser.cursor().advance().text);
            if word == "break" { StatementKind::Break(name) } else { StatementKind::Continue(name) }
        }
    };
    parser.cursor().expect(";")?;
    Ok(kind)
}

fn condition(parser: &mut impl Grammar) -> Compiled<Expr> {
    parser.cursor().expect("(")?;
    let test = parser.expression()?;
    parser.cursor().expect(")")?;
    Ok(test)
}

fn expression_before(parser: &mut impl Grammar, end: &str) -> Compiled<Option<Expr>> {
    if parser.cursor().is(end) { Ok(None) } else { parser.expression().map(Some) }
}

fn for_loop(parser: &mut impl Grammar) -> Compiled<StatementKind> {
    parser.cursor().expect("(")?;
    let span = parser.cursor().span();
    let start = if parser.cursor().is(";") { None } else { Some(simple(parser)?) };
    if let Some(StatementKind::Several(declared)) = &start
        && let [Statement { kind: StatementKind::Variable(item), .. }] = &declared[..]
        && parser.cursor().eat(":")
    {
        let source = parser.expression()?;
        parser.cursor().expect(")")?;
        return Ok(StatementKind::Each(item.clone(), source, statement(parser)?.into()));
    }
    parser.cursor().expect(";")?;
    let test = expression_before(parser, ";")?;
    parser.cursor().expect(";")?;
    let step = expression_before(parser, ")")?;
    parser.cursor().expect(")")?;
    Ok(StatementKind::For {
        start: start.map(|kind| kind.at(span).into()),
        test,
        step,
        body: statement(parser)?.into(),
    })
}

fn case<G: Grammar>(parser: &mut G, has_values: bool) -> Compiled<StatementKind> {
    let span = parser.cursor().span();
    let mut values = Vec::new();
    while has_values && (values.is_empty() || parser.cursor().eat(",")) {
        // In Java, `case UP ->` is no lambda.
        let is_bare_name = parser.cursor().is_name_ahead(0) && parser.cursor().is_ahead(1, "->");
        values.push(if is_bare_name {
            Expr::name(span, &parser.cursor().name()?)
        } else {
            parser.binary(0)?
        });
    }
    if G::IS_JAVA && parser.cursor().eat("->") {
        let leave = StatementKind::Break(None).at(program::Span::default());
        return Ok(StatementKind::Several(vec![
            StatementKind::Case(values).at(span),
            statement(parser)?,
            leave,
        ]));
    }
    parser.cursor().expect(":")?;
    Ok(StatementKind::Case(values))
}

fn flatten(statements: Vec<Statement>) -> Vec<Statement> {
    let parts = |statement: Statement| match statement.kind {
        StatementKind::Several(parts) => parts,
        _ => vec![statement],
    };
    statements.into_iter().flat_map(parts).collect()
}
