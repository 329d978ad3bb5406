//! Java refuses a method that can end without its value, and a statement that cannot be reached.

use crate::curly::{Expr, ExprKind, Statement, StatementKind};
use crate::machine::Value;
use crate::syntax::{Compiled, mistake};
use program::Mistake;

/// Whether running can go on past the last of these.
pub(super) fn can_finish(statements: &[Statement]) -> Compiled<bool> {
    let mut goes_on = true;
    for statement in statements {
        let is_case = matches!(statement.kind, StatementKind::Case(_));
        if !goes_on && !is_case && statement.span.line > 0 {
            return mistake(statement.span, Mistake::Unreachable);
        }
        goes_on = (goes_on || is_case) && can_pass(statement)?;
    }
    Ok(goes_on)
}

fn can_pass(statement: &Statement) -> Compiled<bool> {
    let is_always = |test: &Expr| matches!(test.kind, ExprKind::Literal(Value::Bool(true)));
    Ok(match &statement.kind {
        StatementKind::Return(_)
        | StatementKind::Throw(_)
        | StatementKind::Break(_)
        | StatementKind::Continue(_) => false,
        StatementKind::Block(inner) | StatementKind::Several(inner) => can_finish(inner)?,
        StatementKind::If(_, then, otherwise) => {
            can_pass(then)? | otherwise.as_deref().map_or(Ok(true), can_pass)?
        }
        StatementKind::For { test, body, .. } => {
            can_pass(body).map(|_| !test.as_ref().is_none_or(is_always) || has_break(body, true))?
        }
        StatementKind::Do(body, test) => {
            can_pass(body).map(|_| !is_always(test) || has_break(body, true))?
        }
        StatementKind::Each(_, _, body) => can_pass(body).map(|_| true)?,
        StatementKind::Labelled(_, inner) => can_pass(inner)? || has_break(inner, false),
        StatementKind::Switch(_, body) => {
            let has_default = body
                .iter()
                .any(|case| matches!(&case.kind, StatementKind::Case(values) if values.is_empty()));
            can_finish(body)?
                || !has_default
                || body.iter().any(|inner| inner.span.line > 0 && has_break(inner, true))
                || has_open_arrow(body)?
        }
        StatementKind::Try { body, catches, finally } => {
            let mut passes = can_finish(body)?;
            for catch in catches {
                passes |= can_finish(&catch.body)?;
            }
            passes & finally.as_deref().map_or(Ok(true), can_finish)?
        }
        _ => true,
    })
}

/// `case 1 -> …` has a `break` that is not in the source.
fn has_open_arrow(body: &[Statement]) -> Compiled<bool> {
    for pair in body.windows(2) {
        if matches!(pair[1].kind, StatementKind::Break(None))
            && pair[1].span.line == 0
            && can_pass(&pair[0])?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether it has a `break` with no label that leaves it or, if not `is_bare`, any with a label.
fn has_break(statement: &Statement, is_bare: bool) -> bool {
    let any = |statements: &[Statement]| statements.iter().any(|inner| has_break(inner, is_bare));
    match &statement.kind {
        StatementKind::Break(label) => label.is_none() == is_bare,
        StatementKind::Block(inner) | StatementKind::Several(inner) => any(inner),
        StatementKind::If(_, then, otherwise) => {
            has_break(then, is_bare)
                || otherwise.as_deref().is_some_and(|inner| has_break(inner, is_bare))
        }
        StatementKind::Labelled(_, inner) => has_break(inner, is_bare),
        StatementKind::Try { body, catches, .. } => {
            any(body) || catches.iter().any(|catch| any(&catch.body))
        }
        StatementKind::For { body, .. }
        | StatementKind::Do(body, _)
        | StatementKind::Each(_, _, body) => !is_bare && has_break(body, is_bare),
        StatementKind::Switch(_, body) => !is_bare && any(body),
        _ => false,
    }
}
