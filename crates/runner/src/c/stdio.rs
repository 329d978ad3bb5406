//! `printf` and `scanf`, as glibc has them.

use crate::code::Number;
use crate::format::{Conversion, WIDEST, real_digits};
use crate::machine::{Done, ITSELF, Kind, Machine, Native, Value, convert, fault, refuse};
use program::Fault;

const LENGTHS: &str = "hlLzjtI";

pub(super) fn named(name: &str) -> Option<Native> {
    Some(match name {
        "printf" => |machine, arguments| print(machine, arguments, true),
        "fprintf" => |machine, arguments| {
            let is_shown = is_output(machine, arguments[0])?;
            print(machine, &arguments[1..], is_shown)
        },
        "sprintf" => {
            |machine, arguments| print_into(machine, arguments[0], usize::MAX, &arguments[1..])
        }
        "snprintf" => |machine, arguments| {
            print_into(machine, arguments[0], arguments[1].as_integer() as usize, &arguments[2..])
        },
        // Appends to a C++ string.
        "format" => |machine, arguments| {
            let chars: Vec<Value> =
                format(machine, &arguments[1..])?.into_iter().map(as_char).collect();
            crate::machine::natives::extend_list(machine, &[&arguments[..1], &chars].concat())
        },
        "write" => |machine, arguments| {
            let bytes = bytes_of(machine.heap.cells(arguments[0]));
            machine.console.print(&bytes).map(|()| Value::Null)
        },
        "scanf" => |machine, arguments| Scanner { machine, text: None }.scan(arguments),
        "fscanf" => |machine, arguments| {
            machine.read(arguments[0], 0)?;
            Scanner { machine, text: None }.scan(&arguments[1..])
        },
        "sscanf" => |machine, arguments| {
            let text = Some((bytes_at(machine, arguments[0], usize::MAX)?, 0));
            Scanner { machine, text }.scan(&arguments[1..])
        },
        _ => return None,
    })
}

fn as_char(byte: u8) -> Value {
    Value::of_integer(Number::Char, byte.into())
}

fn bytes_of(cells: &[Value]) -> Vec<u8> {
    cells.iter().map(|cell| cell.as_integer() as u8).collect()
}

/// `&name` of an array of characters does as well as `name`.
fn first_char(pointer: Value) -> Value {
    match pointer {
        Value::Pointer(id, ITSELF) => Value::Pointer(id, 0),
        other => other,
    }
}

/// Up to the zero that ends a C string.
fn bytes_at(machine: &mut Machine, pointer: Value, most: usize) -> Done<Vec<u8>> {
    let mut bytes = Vec::new();
    while bytes.len() < most {
        match machine.read(first_char(pointer), bytes.len() as i64)? {
            Value::Char(0) | Value::Int(0) => break,
            Value::Char(code) => bytes.push(code as u8),
            _ => return fault(Fault::BadFormat("%s".to_owned())),
        }
    }
    Ok(bytes)
}

pub(super) fn text_at(machine: &mut Machine, pointer: Value) -> Done<String> {
    Ok(String::from_utf8_lossy(&bytes_at(machine, pointer, usize::MAX)?).into_owned())
}

/// Whether a `FILE *` is anything but `stderr`.
fn is_output(machine: &mut Machine, file: Value) -> Done<bool> {
    let file = machine.read(file, 0)?;
    Ok(machine.heap.cells(file).first() != Some(&Value::Int(2)))
}

fn print(machine: &mut Machine, arguments: &[Value], is_shown: bool) -> Done<Value> {
    let bytes = format(machine, arguments)?;
    if is_shown {
        machine.console.print(&bytes)?;
    }
    Ok(Value::Int(bytes.len() as i32))
}

fn print_into(
    machine: &mut Machine,
    buffer: Value,
    room: usize,
    arguments: &[Value],
) -> Done<Value> {
    let bytes = format(machine, arguments)?;
    for (index, &byte) in
        bytes.iter().take(room.saturating_sub(1)).chain(&[0]).take(room).enumerate()
    {
        machine.write(buffer, index as i64, as_char(byte))?;
    }
    Ok(Value::Int(bytes.len() as i32))
}

/// The first argument is the format.
fn format(machine: &mut Machine, arguments: &[Value]) -> Done<Vec<u8>> {
    let pattern = bytes_at(machine, arguments[0], usize::MAX)?;
    let (mut output, mut rest, mut values) =
        (Vec::new(), &pattern[..], arguments[1..].iter().copied());
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        if byte != b'%' {
            output.push(byte);
            continue;
        }
        let Some((mut conversion, length)) = Conversion::read(rest, LENGTHS) else { break };
        let spelling = format!("%{}", String::from_utf8_lossy(&rest[..length]));
        rest = &rest[length..];
        let mut next =
            || values.next().map_or_else(|| fault(Fault::BadFormat(spelling.clone())), Ok);
        if conversion.takes_width {
            conversion.set_width(next()?.as_integer());
        }
        if conversion.takes_precision {
            conversion.precision =
                usize::try_from(next()?.as_integer()).ok().map(|precision| precision.min(WIDEST));
        }
        let bytes = match conversion.letter {
            '%' => Some(vec![b'%']),
            'c' => next()?.integer().map(|code| pad_bytes(&conversion, vec![code as u8])),
            's' => match next()? {
                pointer @ (Value::Pointer(..) | Value::Address { .. } | Value::Null) => {
                    Some(pad_bytes(
                        &conversion,
                        bytes_at(machine, pointer, conversion.precision.unwrap_or(usize::MAX))?,
                    ))
                }
                _ => None,
            },
            'd' | 'i' | 'u' | 'x' | 'X' | 'o' => {
                next()?.integer().map(|bits| integer(&conversion, bits).into())
            }
            'f' | 'F' | 'e' | 'E' | 'g' | 'G' => real(&conversion, next()?).map(String::into),
            letter if letter.is_ascii_alphabetic() || letter == '$' || letter == '\'' => {
                return refuse(spelling);
            }
            _ => None,
        };
        output.extend(bytes.map_or_else(|| fault(Fault::BadFormat(spelling)), Ok)?);
        crate::machine::check_size(output.len() as u64 / 2)?;
    }
    Ok(output)
}

/// C counts bytes, not characters.
fn pad_bytes(conversion: &Conversion, bytes: Vec<u8>) -> Vec<u8> {
    let spaces = vec![b' '; conversion.width.saturating_sub(bytes.len())];
    if conversion.has('-') { [bytes, spaces].concat() } else { [spaces, bytes].concat() }
}

fn integer(conversion: &Conversion, bits: i64) -> String {
    let unused_bits = match conversion.length.as_str() {
        "hh" => 56,
        "h" => 48,
        "" => 32,
        _ => 0,
    };
    let is_signed = "di".contains(conversion.letter);
    let signed = bits << unused_bits >> unused_bits;
    let magnitude =
        if is_signed { signed.unsigned_abs() } else { (bits as u64) << unused_bits >> unused_bits };
    let (prefix, digits) = match conversion.letter {
        _ if magnitude == 0 && conversion.precision == Some(0) => ("", String::new()),
        'x' => ("0x", format!("{magnitude:x}")),
        'X' => ("0X", format!("{magnitude:X}")),
        'o' => ("", format!("{magnitude:o}")),
        _ => ("", magnitude.to_string()),
    };
    let mut digits =
        "0".repeat(conversion.precision.unwrap_or(0).saturating_sub(digits.len())) + &digits;
    if conversion.letter == 'o' && conversion.has('#') && !digits.starts_with('0') {
        digits.insert(0, '0');
    }
    let mut padding = if is_signed { conversion.clone() } else { conversion.without(&['+', ' ']) };
    if conversion.precision.is_some() {
        padding = padding.without(&['0']);
    }
    padding.pad_number(
        is_signed && signed < 0,
        if conversion.has('#') && magnitude != 0 { prefix } else { "" },
        &digits,
    )
}

fn real(conversion: &Conversion, value: Value) -> Option<String> {
    let number = value.number().is_some_and(Number::is_real).then_some(value.real()?)?;
    let digits = real_digits(
        number.abs(),
        conversion.letter,
        conversion.precision.unwrap_or(6),
        conversion.has('#'),
    );
    let padding = if number.is_finite() { conversion.clone() } else { conversion.without(&['0']) };
    Some(padding.pad_number(number.is_sign_negative(), "", &digits))
}

/// Reads the console, or a text from a place in it on.
struct Scanner<'a> {
    machine: &'a mut Machine,
    text: Option<(Vec<u8>, usize)>,
}

impl Scanner<'_> {
    fn peek(&mut self) -> Done<Option<u8>> {
        match &self.text {
            Some((bytes, at)) => Ok(bytes.get(*at).copied()),
            None => self.machine.console.peek(0),
        }
    }

    fn take(&mut self, most: usize, is_wanted: impl Fn(u8) -> bool) -> Done<Vec<u8>> {
        let mut taken = Vec::new();
        while taken.len() < most
            && let Some(byte) = self.peek()?
            && is_wanted(byte)
        {
            taken.push(byte);
            match &mut self.text {
                Some((_, at)) => *at += 1,
                None => self.machine.console.read += 1,
            }
        }
        Ok(taken)
    }

    fn skip_spaces(&mut self) -> Done<()> {
        self.take(usize::MAX, |byte| byte.is_ascii_whitespace()).map(drop)
    }

    /// After the format, each pointer is followed by the zero of the type that it points to.
    fn scan(&mut self, arguments: &[Value]) -> Done<Value> {
        let pattern = bytes_at(self.machine, arguments[0], usize::MAX)?;
        let (mut rest, mut targets, mut done) = (&pattern[..], arguments[1..].chunks(2), 0);
        while let Some((&byte, after)) = rest.split_first() {
            rest = after;
            let has_matched = if byte.is_ascii_whitespace() {
                // At the format's end it need not wait for the input that comes next.
                match self.skip_spaces() {
                    Err(_) if rest.is_empty() => true,
                    other => other.map(|()| true)?,
                }
            } else if let (b'%', Some((conversion, length))) =
                (byte, Conversion::read(rest, LENGTHS))
            {
                rest = &rest[length..];
                let taken = self.field(&conversion, &mut rest)?;
                if !taken.is_empty() && !conversion.takes_width {
                    self.store(&conversion, taken.clone(), targets.next())?;
                    done += 1;
                }
                !taken.is_empty()
            } else {
                !self.take(1, |next| next == byte)?.is_empty()
            };
            if !has_matched {
                return Ok(Value::Int(if done == 0 && self.peek()?.is_none() { -1 } else { done }));
            }
        }
        Ok(Value::Int(done))
    }

    /// Empty if the input does not fit.
    fn field(&mut self, conversion: &Conversion, pattern: &mut &[u8]) -> Done<Vec<u8>> {
        let most = if conversion.width == 0 { usize::MAX } else { conversion.width };
        if !"c[".contains(conversion.letter) {
            self.skip_spaces()?;
        }
        match conversion.letter {
            'c' => self.take(conversion.width.max(1), |_| true),
            's' => self.take(most, |byte| !byte.is_ascii_whitespace()),
            '[' if let Some(end) = pattern.iter().position(|&byte| byte == b']') => {
                let (set, is_negated) = (&pattern[..end], pattern[0] == b'^');
                *pattern = &pattern[end + 1..];
                let is_in_range = |byte| {
                    set.windows(3)
                        .any(|range| range[1] == b'-' && (range[0]..=range[2]).contains(&byte))
                };
                self.take(most, |byte| {
                    (set[usize::from(is_negated)..].contains(&byte) || is_in_range(byte))
                        != is_negated
                })
            }
            'd' | 'u' | 'i' | 'f' | 'e' | 'g' => {
                let is_real = "feg".contains(conversion.letter);
                let mut text = self.take(1, |byte| b"+-".contains(&byte))?;
                text.extend(self.take(most - text.len(), |byte| {
                    byte.is_ascii_digit() || (is_real && byte == b'.')
                })?);
                if is_real && !self.take(1, |byte| b"eE".contains(&byte))?.is_empty() {
                    text.push(b'e');
                    text.extend(
                        self.take(4, |byte| byte.is_ascii_digit() || b"+-".contains(&byte))?,
                    );
                }
                Ok(if text.iter().any(u8::is_ascii_digit) { text } else { Vec::new() })
            }
            letter => refuse(format!("%{letter}")),
        }
    }

    fn store(
        &mut self,
        conversion: &Conversion,
        mut taken: Vec<u8>,
        target: Option<&[Value]>,
    ) -> Done<()> {
        let misfit =
            || fault(Fault::BadFormat(format!("%{}{}", conversion.length, conversion.letter)));
        let Some(&[pointer @ (Value::Pointer(..) | Value::Address { .. } | Value::Null), zero]) =
            target
        else {
            return misfit();
        };
        let text = String::from_utf8_lossy(&taken).into_owned();
        let is_record = |value| {
            self.machine.heap.object(value).is_some_and(|object| !matches!(object.kind, Kind::List))
        };
        let value = match (conversion.letter, zero.number()) {
            _ if self.machine.peek(pointer, 0).is_ok_and(is_record) => return misfit(),
            ('c' | 's' | '[', Some(Number::Char)) => {
                taken.extend((conversion.letter != 'c').then_some(0));
                let mut cells = taken.iter().enumerate();
                return cells.try_for_each(|(index, &byte)| {
                    self.machine.write(first_char(pointer), index as i64, as_char(byte))
                });
            }
            ('d' | 'u' | 'i', Some(number)) if !number.is_real() => {
                Value::of_integer(number, text.parse().unwrap_or(-1))
            }
            ('f' | 'e' | 'g', Some(number))
                if number
                    == if conversion.length.is_empty() {
                        Number::Float
                    } else {
                        Number::Double
                    } =>
            {
                convert(Value::Double(text.parse().unwrap_or(0.0)), number, true)?
            }
            _ => return misfit(),
        };
        self.machine.write(first_char(pointer), 0, value)
    }
}
