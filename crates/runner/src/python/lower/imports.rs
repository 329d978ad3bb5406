//! Imports. A module of the library is a class whose name begins with `_module_`.

use super::Compiler;
use crate::code::Slot;
use crate::machine::refuse;
use crate::python::tree::{Expr, ExprKind, Statement, StatementKind};
use crate::syntax::{Compiled, Name, is_among};

pub(super) const MODULE: &str = "_module_";

/// Python has these, and our library has not.
const MISSING: &str = "exec compile globals locals vars dir bytes bytearray complex memoryview ascii help breakpoint
    delattr slice super __file__ __doc__ __import__ __builtins__ NotImplemented Ellipsis Warning UnicodeError
    SyntaxError MemoryError GeneratorExit";

impl Compiler {
    /// Learns, before any function is compiled, which globals imports and `global` statements add.
    pub(super) fn find_globals(&mut self, statements: &[Statement]) {
        for statement in statements {
            match &statement.kind {
                StatementKind::Global(names) => self.bound_globals.extend(names.iter().cloned()),
                StatementKind::Import { module, member, name } => {
                    self.foresee_import(module, member.as_ref(), name, statement.span.line > 0)
                }
                StatementKind::Assign(_, value) => self.find_globals_in(value),
                StatementKind::Class { body, .. } => self.find_globals(body),
                StatementKind::If(_, body, otherwise)
                | StatementKind::While(_, body, otherwise)
                | StatementKind::For { body, otherwise, .. } => {
                    self.find_globals(body);
                    self.find_globals(otherwise);
                }
                StatementKind::Try { body, handlers, .. } => {
                    self.find_globals(body);
                    handlers.iter().for_each(|handler| self.find_globals(&handler.body));
                }
                _ => {}
            }
        }
    }

    fn find_globals_in(&mut self, value: &Expr) {
        match &value.kind {
            ExprKind::Function(definition) => self.find_globals(&definition.body),
            _ => value.parts().into_iter().for_each(|part| self.find_globals_in(part)),
        }
    }

    fn foresee_import(
        &mut self,
        module: &Name,
        member: Option<&Name>,
        name: &Name,
        has_line: bool,
    ) {
        match (self.modules.get(module), member) {
            (Some(members), Some(member)) if &**member == "*" => {
                self.bound_globals.extend(members.iter().cloned());
                // The real module has more names than ours, and an unknown one may be among them.
                if is_among(module, "math random os sys time itertools") && has_line {
                    self.refused.entry(name.clone()).or_default();
                }
            }
            (Some(members), Some(member)) if !members.contains(member) => {
                drop(self.refused.insert(name.clone(), format!("{module}.{member}")))
            }
            (Some(_), _) => {}
            (None, _) => drop(self.refused.insert(name.clone(), module.to_string())),
        }
    }

    /// What we lack is refused only where it is used.
    pub(super) fn import(
        &mut self,
        module: &Name,
        member: Option<&Name>,
        name: &Name,
    ) -> Compiled<()> {
        let (Some(members), Some(&whole)) = (
            self.modules.get(module).cloned(),
            self.program.library.get(&*format!("{MODULE}{module}")),
        ) else {
            return Ok(());
        };
        let span = self.code().span;
        let Some(member) = member else { return self.assign(&Expr::name(span, name), whole) };
        for known in members.iter().filter(|known| *known == member || &**member == "*") {
            let value = self.get_attribute(whole, known);
            self.assign(&Expr::name(span, if known == member { name } else { known }), value)?;
        }
        Ok(())
    }

    /// Stops the program here, if the name is one that only the real Python has.
    pub(super) fn refuse_if_missing(&mut self, name: &Name) -> Option<Slot> {
        let is_unknown =
            self.is_built_in(name) && !self.program.library.contains_key(name) && !self.is_library;
        let spelling = match (self.refused.get(name), self.refused.get("*")) {
            (Some(spelling), _) => spelling.clone(),
            (None, Some(module)) if is_unknown && !module.is_empty() => format!("{module}.{name}"),
            (None, everything)
                if is_unknown && (everything.is_some() || is_among(name, MISSING)) =>
            {
                name.to_string()
            }
            _ => return None,
        };
        let spelling = self.program.text(&spelling);
        Some(self.native(
            |machine, arguments| refuse(machine.heap.text(arguments[0]).unwrap_or_default()),
            &[spelling],
        ))
    }
}
