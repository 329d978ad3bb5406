//! Which names a function binds, and which it shares with the functions inside it.

use super::tree::{Expr, ExprKind, Statement, StatementKind};
use crate::syntax::Name;
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Names {
    /// In the order of the source, parameters first.
    pub(super) bound: Vec<Name>,
    /// Here or further in.
    pub(super) used: BTreeSet<Name>,
    /// What the functions inside it need from outside themselves.
    pub(super) shared: BTreeSet<Name>,
    pub(super) globals: BTreeSet<Name>,
    pub(super) nonlocals: BTreeSet<Name>,
    pub(super) has_yield: bool,
}

impl Names {
    pub(super) fn of(parameters: &[(Name, Option<Expr>)], body: &[Statement]) -> Self {
        let mut names = Self {
            bound: parameters.iter().map(|parameter| parameter.0.clone()).collect(),
            ..Self::default()
        };
        names.read(body);
        let own = names.bound.split_off(parameters.len());
        names.bound.extend(
            own.into_iter()
                .filter(|name| !names.globals.contains(name) && !names.nonlocals.contains(name)),
        );
        names
    }

    /// What it needs from a function around it, or else from the module.
    pub(super) fn free(&self) -> impl Iterator<Item = &Name> {
        self.used.iter().filter(|name| !self.bound.contains(name) && !self.globals.contains(*name))
    }

    fn bind(&mut self, name: &Name) {
        self.used.insert(name.clone());
        if !self.bound.contains(name) {
            self.bound.push(name.clone());
        }
    }

    fn bind_target(&mut self, target: &Expr) {
        match &target.kind {
            ExprKind::Name(name) => self.bind(name),
            ExprKind::Tuple(_) | ExprKind::List(_) | ExprKind::Starred(_) => {
                target.parts().into_iter().for_each(|part| self.bind_target(part))
            }
            _ => self.read_expr(target),
        }
    }

    fn read_expr(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Name(name) => drop(self.used.insert(name.clone())),
            ExprKind::Walrus(name, _) => self.bind(name),
            ExprKind::Yield(_) => self.has_yield = true,
            ExprKind::Function(inner) => {
                self.used.extend(inner.names.free().cloned());
                self.shared.extend(inner.names.free().cloned());
            }
            _ => {}
        }
        expr.parts().into_iter().for_each(|part| self.read_expr(part));
    }

    fn read(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.read_statement(&statement.kind);
        }
    }

    fn read_statement(&mut self, statement: &StatementKind) {
        match statement {
            StatementKind::Expr(expr)
            | StatementKind::Return(expr)
            | StatementKind::Raise(Some(expr)) => self.read_expr(expr),
            StatementKind::Assign(targets, value) => {
                targets.iter().for_each(|target| self.bind_target(target));
                self.read_expr(value);
            }
            StatementKind::Update(target, _, value) => {
                self.bind_target(target);
                self.read_expr(value);
            }
            StatementKind::Delete(targets) => {
                targets.iter().for_each(|target| self.bind_target(target))
            }
            StatementKind::If(test, body, otherwise)
            | StatementKind::While(test, body, otherwise) => {
                self.read_expr(test);
                self.read(body);
                self.read(otherwise);
            }
            StatementKind::For { target, source, body, otherwise } => {
                self.bind_target(target);
                self.read_expr(source);
                self.read(body);
                self.read(otherwise);
            }
            StatementKind::Try { body, handlers, otherwise, finally } => {
                for handler in handlers {
                    handler.class.iter().for_each(|class| self.read_expr(class));
                    handler.name.iter().for_each(|name| self.bind(name));
                    self.read(&handler.body);
                }
                [body, otherwise, finally].into_iter().for_each(|part| self.read(part));
            }
            StatementKind::Class { name, base, body } => {
                self.bind(name);
                base.iter().for_each(|base| self.read_expr(base));
                // What its body binds belongs to the class.
                let known = self.bound.len();
                self.read(body);
                self.bound.truncate(known);
            }
            StatementKind::Import { name, .. } => self.bind(name),
            StatementKind::Global(names) => self.globals.extend(names.iter().cloned()),
            StatementKind::Nonlocal(names) => {
                self.nonlocals.extend(names.iter().cloned());
                self.used.extend(names.iter().cloned());
            }
            StatementKind::Raise(None)
            | StatementKind::Break
            | StatementKind::Continue
            | StatementKind::Pass => {}
        }
    }
}
