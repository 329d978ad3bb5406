//! `format`, f-strings and `%`.

use super::attributes::type_name;
use super::{dicts, kind, numbers, printing, type_error};
use crate::format::{Conversion, WIDEST, group_thousands, real_digits};
use crate::machine::{Done, Kind, Machine, Value, check_size, refuse, throw};
use num_traits::Signed;

/// What stands between `{` and `}`.
pub(in crate::python) struct Field<'a> {
    pub(in crate::python) code: &'a str,
    pub(in crate::python) is_repr: bool,
    pub(in crate::python) spec: &'a str,
}

/// Plain text, each piece with the field that follows it. `None` if a brace has no partner.
pub(in crate::python) fn split_fields(mut rest: &str) -> Option<Vec<(String, Option<Field<'_>>)>> {
    let mut pieces = Vec::new();
    while let Some(at) = rest.find(['{', '}']) {
        if rest[at..].starts_with("{{") || rest[at..].starts_with("}}") {
            pieces.push((rest[..=at].to_owned(), None));
            rest = &rest[at + 2..];
            continue;
        }
        let inside = rest[at..].strip_prefix('{')?;
        let (mut open, mut quote, mut colon) = (0, None, None);
        let (close, _) = inside.char_indices().find(|&(place, letter)| {
            match (letter, quote) {
                ('\'' | '"', None) if colon.is_none() => quote = Some(letter),
                (_, Some(opened)) => quote = (letter != opened).then_some(opened),
                ('(' | '[' | '{', _) => open += 1,
                (')' | ']' | '}', _) => open -= 1,
                (':', _) if open == 0 => colon = colon.or(Some(place)),
                _ => {}
            }
            open < 0
        })?;
        let (code, spec) = colon
            .map_or((&inside[..close], ""), |colon| (&inside[..colon], &inside[colon + 1..close]));
        let bare = code.strip_suffix("!r").or(code.strip_suffix("!s")).unwrap_or(code);
        pieces.push((
            rest[..at].to_owned(),
            Some(Field { code: bare, is_repr: code.ends_with("!r"), spec }),
        ));
        rest = &inside[close + 1..];
    }
    pieces.push((rest.to_owned(), None));
    Some(pieces)
}

/// For `str.format`: a list of (text, name, whether `!r`, spec). The name is `None` after the last text.
pub(super) fn fields(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let pattern = printing::text(machine, arguments[0])?;
    let Some(pieces) = split_fields(&pattern) else {
        return throw("ValueError", "Single '{' or '}' encountered in format string");
    };
    let mut rows = Vec::new();
    for (text, field) in pieces {
        let mut row = vec![machine.heap.new_text(text), Value::Null, Value::Null, Value::Null];
        if let Some(field) = field {
            row[1..].copy_from_slice(&[
                machine.heap.new_text(field.code.into()),
                Value::Bool(field.is_repr),
                machine.heap.new_text(field.spec.into()),
            ]);
        }
        rows.push(machine.heap.new_tuple(row));
    }
    Ok(machine.heap.new_list(rows))
}

pub(in crate::python) fn concatenate(machine: &mut Machine, parts: &[Value]) -> Done<Value> {
    let text: String = parts.iter().filter_map(|&part| machine.heap.text(part)).collect();
    check_size(text.len() as u64 / 4)?;
    Ok(machine.heap.new_text(text))
}

pub(in crate::python) fn repr_native(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    printing::repr(machine, arguments[0]).map(|text| machine.heap.new_text(text))
}

/// A value, and a spec such as `*^8.2f`.
pub(in crate::python) fn format(machine: &mut Machine, arguments: &[Value]) -> Done<Value> {
    let (value, whole_spec) = (arguments[0], printing::text(machine, arguments[1])?);
    if whole_spec.is_empty() {
        return printing::text(machine, value).map(|text| machine.heap.new_text(text));
    }
    let letters: Vec<char> = whole_spec.chars().collect();
    let (fill, align, skipped) = match letters[..] {
        [fill, align @ ('<' | '>' | '^' | '='), ..] => (Some(fill), Some(align), 2),
        [align @ ('<' | '>' | '^' | '='), ..] => (None, Some(align), 1),
        _ => (None, None, 0),
    };
    let mut spec: String = letters[skipped..].iter().collect();
    let separator = spec.find([',', '_']).map(|place| spec.remove(place));
    let length = spec.len();
    // A space stands for a type that is left out.
    let Some((conversion, _)) =
        Conversion::read(format!("{spec}?").as_bytes(), "").filter(|read| read.1 >= length)
    else {
        return throw("ValueError", format!("Invalid format specifier '{whole_spec}'"));
    };
    let is_text = machine.heap.text(value).is_some();
    let (start, mut body) = parts(machine, value, &conversion)?;
    if let Some(separator) = separator {
        if conversion.has('0') || "bxXo".contains(conversion.letter) {
            return refuse(format!("{{:{whole_spec}}}"));
        }
        body = group_thousands(&body, separator);
    }
    let has_zero = conversion.has('0') && fill.is_none();
    let missing = conversion.width.saturating_sub(start.len() + body.chars().count());
    let padding =
        |count: usize| fill.unwrap_or(if has_zero { '0' } else { ' ' }).to_string().repeat(count);
    Ok(machine.heap.new_text(
        match align.unwrap_or(if is_text {
            '<'
        } else if has_zero {
            '='
        } else {
            '>'
        }) {
            '<' => start + &body + &padding(missing),
            '>' => padding(missing) + &start + &body,
            '=' => start + &padding(missing) + &body,
            _ => padding(missing / 2) + &start + &body + &padding(missing - missing / 2),
        },
    ))
}

/// The sign and any prefix, and then the rest. The letter `?` means that none was given.
fn parts(machine: &Machine, value: Value, conversion: &Conversion) -> Done<(String, String)> {
    let (letter, precision) = (conversion.letter, conversion.precision);
    let (is_negative, prefix, body) = match (
        letter,
        machine.heap.text(value),
        numbers::big(machine, value),
        numbers::real(machine, value),
    ) {
        ('s' | '?', Some(text), ..) => {
            return Ok((
                String::new(),
                text.chars().take(precision.unwrap_or(usize::MAX)).collect(),
            ));
        }
        ('d' | 'b' | 'o' | 'x' | 'X' | '?', _, Some(_), _) if precision.is_some() => {
            return throw("ValueError", "Precision not allowed in integer format specifier");
        }
        ('d' | 'b' | 'o' | 'x' | 'X' | '?', _, Some(number), _) => {
            let radix = [('b', 2), ('o', 8), ('x', 16), ('X', 16)]
                .into_iter()
                .find(|entry| entry.0 == letter)
                .map_or(10, |entry| entry.1);
            let digits = number.abs().to_str_radix(radix);
            let prefix = if conversion.has('#') && radix != 10 {
                format!("0{letter}")
            } else {
                String::new()
            };
            (
                number.is_negative(),
                prefix,
                if letter == 'X' { digits.to_uppercase() } else { digits },
            )
        }
        ('c', _, Some(_), _) => {
            (false, String::new(), char::from_u32(value.as_integer() as u32).into_iter().collect())
        }
        ('f' | 'F' | 'e' | 'E' | 'g' | 'G' | '%' | '?', .., Some(number)) => {
            let digits = |number: f64, letter| {
                real_digits(number, letter, precision.unwrap_or(6), conversion.has('#'))
            };
            let body = match (letter, precision) {
                ('%', _) => digits(number.abs() * 100.0, 'f') + "%",
                ('?', None) => printing::float(number.abs()),
                ('?', Some(precision)) => general(number.abs(), precision),
                _ => digits(number.abs(), letter),
            };
            (number.is_sign_negative() && !number.is_nan(), String::new(), body)
        }
        (_, None, _, None) => {
            return type_error(format!(
                "unsupported format string passed to {}.__format__",
                type_name(machine, value)
            ));
        }
        _ => {
            return throw(
                "ValueError",
                format!(
                    "Unknown format code '{letter}' for object of type '{}'",
                    type_name(machine, value)
                ),
            );
        }
    };
    let bare = Conversion { width: 0, ..conversion.clone() };
    Ok((bare.pad_number(is_negative, &prefix, ""), body))
}

/// `{:.3}` is like `g`, but keeps a digit after the point and turns to an exponent one place sooner.
fn general(number: f64, precision: usize) -> String {
    let text = real_digits(number, 'g', precision, false);
    if text.contains(['.', 'e', 'n']) {
        return text;
    }
    if text.len() < precision.max(1) {
        return text + ".0";
    }
    let long = real_digits(number, 'e', precision.max(1) - 1, true);
    let (mantissa, exponent) = long.split_once('e').unwrap_or_default();
    format!("{}e{exponent}", mantissa.trim_end_matches('0').trim_end_matches('.'))
}

pub(super) fn percent(machine: &mut Machine, pattern: Value, values: Value) -> Done<Value> {
    let (pattern, is_dict) =
        (printing::text(machine, pattern)?, matches!(kind(machine, values), Some(Kind::Dict(_))));
    let mut left = if matches!(kind(machine, values), Some(Kind::Tuple)) {
        machine.heap.cells(values).to_vec()
    } else {
        vec![values]
    }
    .into_iter();
    let (mut output, mut rest) = (String::new(), pattern.as_str());
    while let Some((plain, mut after)) = rest.split_once('%') {
        output += plain;
        if let Some((key, behind)) =
            after.strip_prefix('(').and_then(|inside| inside.split_once(')'))
        {
            let key = machine.heap.new_text(key.to_owned());
            left = Vec::from_iter(dicts::get(machine, values, key)?).into_iter();
            after = behind;
        }
        let Some((mut conversion, length)) =
            Conversion::read(after.as_bytes(), "lh").filter(|read| read.0.letter.is_ascii())
        else {
            return throw("ValueError", "incomplete format");
        };
        rest = &after[length..];
        let mut next =
            || left.next().map_or_else(|| type_error("not enough arguments for format string"), Ok);
        if conversion.takes_width {
            conversion.set_width(next()?.as_integer());
        }
        if conversion.takes_precision {
            conversion.precision = Some(next()?.as_integer().clamp(0, WIDEST as i64) as usize);
        }
        output += &if conversion.letter == '%' {
            "%".to_owned()
        } else {
            convert(machine, conversion, next()?)?
        };
        check_size(output.len() as u64 / 2)?;
    }
    if left.next().is_some() && !is_dict {
        return type_error("not all arguments converted during string formatting");
    }
    Ok(machine.heap.new_text(output + rest))
}

fn convert(machine: &mut Machine, conversion: Conversion, mut value: Value) -> Done<String> {
    let (letter, precision) = (conversion.letter, conversion.precision);
    if "sr".contains(letter) || (letter == 'c' && machine.heap.text(value).is_some()) {
        let text = if letter == 'r' {
            printing::repr(machine, value)?
        } else {
            printing::text(machine, value)?
        };
        return Ok(
            conversion.pad(&text.chars().take(precision.unwrap_or(usize::MAX)).collect::<String>())
        );
    }
    if !"diuxXocfFeEgG".contains(letter) {
        return throw("ValueError", format!("unsupported format character '{letter}'"));
    }
    if numbers::real(machine, value).is_none()
        || ("xXoc".contains(letter) && matches!(value, Value::Double(_)))
    {
        return type_error(format!(
            "%{letter} format: a real number is required, not {}",
            type_name(machine, value)
        ));
    }
    let mut inner = conversion.without(&['+', ' ']);
    if "diu".contains(letter) {
        value = numbers::to_int(machine, &[value, Value::Whole(10)])?;
        inner.letter = 'd';
    }
    let least_digits =
        if "dxXo".contains(inner.letter) { inner.precision.take().unwrap_or(0) } else { 0 };
    let (start, body) = parts(machine, value, &inner)?;
    let digits = "0".repeat(least_digits.saturating_sub(body.len())) + &body;
    Ok(conversion.pad_number(start.starts_with('-'), start.trim_start_matches('-'), &digits))
}
