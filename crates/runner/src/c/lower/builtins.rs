//! Library functions that are written out where they are called: for speed, or to know their types.

use super::overloads::Call;
use super::types::{INT, SIZE, Type};
use super::{Argument, Compiler, Typed};
use crate::c::natives;
use crate::code::{Binary, Number, Slot, Unary};
use crate::curly::Lowering;
use crate::machine::Value;
use crate::syntax::{Compiled, unsupported};

impl Compiler {
    pub(super) fn builtin(&mut self, call: &Call) -> Compiled<Option<Typed>> {
        let overload = &self.overloads[call.overloads[0]];
        if !overload.context.is_library {
            return Ok(None);
        }
        let (name, this) = (overload.declaration.name.clone(), overload.this);
        let is_sequence = this.is_some_and(|class| self.classes[class].item.is_some());
        Ok(Some(match (&*name, &call.receiver, call.arguments) {
            ("size" | "length", Some(Argument::Value(sequence)), []) if is_sequence => {
                let sequence = self.load(sequence);
                Typed::value(SIZE, self.code().unary(Unary::Length, sequence))
            }
            (
                "abs" | "fabs",
                _,
                [Argument::Value(value @ Typed { ty: Type::Number(number), .. })],
            ) => {
                let ty = match &*name {
                    "fabs" => Type::Number(Number::Double),
                    _ if self.is_cpp() => Type::Number(number.common(Number::Int)),
                    _ => INT,
                };
                let value = self.convert(value, &ty, false)?;
                let value = self.load(&value);
                Typed::value(ty, self.code().unary(Unary::Abs, value))
            }
            ("memset", _, [Argument::Value(to), Argument::Value(byte), Argument::Value(bytes)]) => {
                self.set_memory(to, byte, bytes)?
            }
            (
                "memcpy" | "memmove",
                _,
                [Argument::Value(to), Argument::Value(from), Argument::Value(bytes)],
            ) => {
                let ((leaf, mut arguments), (other, source)) =
                    (self.cells_at(&name, to, bytes)?, self.cells_at(&name, from, bytes)?);
                if leaf != other {
                    return unsupported(self.span(), &name);
                }
                arguments.extend([source[0], source[2]]);
                Typed::value(to.ty.decayed(), self.native(natives::copy_cells, &arguments))
            }
            _ => return Ok(None),
        }))
    }

    /// The type of the cells that so many bytes cover; and the pointer, their count and their depth.
    fn cells_at(
        &mut self,
        name: &str,
        pointer: &Typed,
        bytes: &Typed,
    ) -> Compiled<(Type, Vec<Slot>)> {
        let (leaf, depth) = match pointer.ty.pointee().map(Type::leaf) {
            Some((leaf, depth)) if *leaf != Type::Void && !self.is_library_class(leaf) => {
                (leaf.clone(), depth)
            }
            _ => {
                return unsupported(
                    self.span(),
                    &format!("{name}({})", self.type_text(&pointer.ty)),
                );
            }
        };
        let parts = [
            self.decay(pointer),
            self.convert(bytes, &SIZE, false)?,
            self.size_of(&leaf)?,
            self.int(depth),
        ];
        let [pointer, bytes, each, depth] = parts.map(|part| self.load(&part));
        Ok((leaf, vec![pointer, self.code().binary(Binary::Divide, bytes, each), depth]))
    }

    fn set_memory(&mut self, to: &Typed, byte: &Typed, bytes: &Typed) -> Compiled<Typed> {
        let (leaf, mut arguments) = self.cells_at("memset", to, bytes)?;
        let byte = self.convert(byte, &Type::Number(Number::UnsignedChar), false)?;
        arguments.push(match leaf {
            _ if byte.constant == Some(Value::Char(0)) => self.storage(&leaf, true)?,
            Type::Number(number) if !number.is_real() => {
                let (byte, in_each) = (
                    self.load(&byte),
                    self.program.constant(Value::UnsignedLong(0x0101_0101_0101_0101)),
                );
                let pattern = self.code().binary(Binary::Multiply, byte, in_each);
                self.code().convert(number, pattern)
            }
            _ => return unsupported(self.span(), &format!("memset({})", self.type_text(&to.ty))),
        });
        Ok(Typed::value(to.ty.decayed(), self.native(natives::set_cells, &arguments)))
    }
}
