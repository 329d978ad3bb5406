//! Values as Java writes them: `toString` and `String.format`.

use crate::format::{Conversion, group_thousands, split_exponent};
use crate::machine::{Done, Machine, Value, check_size, refuse, throw};

pub(super) fn of(machine: &mut Machine, value: Value) -> Done<String> {
    Ok(match value {
        Value::Null => "null".to_owned(),
        Value::Bool(truth) => truth.to_string(),
        Value::Char(unit) => char::from_u32(unit as u32).unwrap_or('?').to_string(),
        Value::Double(number) => real(number, &format!("{:e}", number.abs())),
        Value::Float(number) => real(number.into(), &format!("{:e}", number.abs())),
        Value::Object(_) if let Some(text) = machine.heap.text(value) => text.to_owned(),
        Value::Object(_) => {
            let (runtime, selector) = (
                machine.program.runtime.clone(),
                machine.program.name_id("toString()").unwrap_or_default(),
            );
            let text = machine.call_now(|machine, result| {
                runtime.call_method(machine, selector, vec![value], result)
            })?;
            machine.heap.text(text).unwrap_or("null").to_owned()
        }
        _ => value.as_integer().to_string(),
    })
}

/// `shortest` is the magnitude with the fewest digits that tell it from its neighbours.
fn real(number: f64, shortest: &str) -> String {
    let sign = if number.is_sign_negative() { "-" } else { "" };
    let (mantissa, exponent) = split_exponent(shortest);
    let with_point = |text: String| if text.contains('.') { text } else { text + ".0" };
    match exponent {
        _ if number.is_nan() => "NaN".to_owned(),
        _ if number.is_infinite() => format!("{sign}Infinity"),
        -3..7 => {
            format!("{sign}{}", with_point(shortest.parse::<f64>().unwrap_or_default().to_string()))
        }
        _ => format!("{sign}{}E{exponent}", with_point(mantissa)),
    }
}

/// Java rounds the shortest digits half up, where C rounds the exact value.
fn fixed(shortest: &str, decimals: usize) -> String {
    let (whole, fraction) = shortest.split_once('.').unwrap_or((shortest, ""));
    let mut digits: Vec<u8> = whole
        .bytes()
        .chain(fraction.bytes().chain(std::iter::repeat(b'0')).take(decimals))
        .collect();
    if fraction.as_bytes().get(decimals).is_some_and(|&next| next >= b'5') {
        let nines = digits.iter().rev().take_while(|&&digit| digit == b'9').count();
        let carry = digits.len() - nines;
        digits[carry..].fill(b'0');
        match carry.checked_sub(1) {
            Some(place) => digits[place] += 1,
            None => digits.insert(0, b'1'),
        }
    }
    if decimals > 0 {
        digits.insert(digits.len() - decimals, b'.');
    }
    String::from_utf8_lossy(&digits).into_owned()
}

fn scientific(number: f64, decimals: usize) -> String {
    let (mantissa, exponent) = split_exponent(&format!("{number:e}"));
    match fixed(&mantissa, decimals) {
        rounded if rounded.starts_with("10") => {
            format!("{}e{:+03}", fixed("1", decimals), exponent + 1)
        }
        rounded => format!("{rounded}e{exponent:+03}"),
    }
}

pub(super) fn format(machine: &mut Machine, pattern: &str, values: &[Value]) -> Done<String> {
    let (mut output, mut rest, mut values) = (String::new(), pattern, values.iter());
    while let Some((plain, after)) = rest.split_once('%') {
        output += plain;
        let Some((conversion, length)) =
            Conversion::read(after.as_bytes(), "").filter(|read| read.0.letter.is_ascii())
        else {
            return throw("UnknownFormatConversionException", "Conversion = '%'");
        };
        let spelling = format!("%{}", &after[..length]);
        rest = &after[length..];
        output += &match conversion.letter {
            _ if conversion.takes_width || conversion.takes_precision => {
                return throw("UnknownFormatConversionException", "Conversion = '*'");
            }
            '%' => conversion.pad("%"),
            'n' => "\n".to_owned(),
            _ if conversion.width == 0 && (conversion.has('-') || conversion.has('0')) => {
                return throw("MissingFormatWidthException", spelling);
            }
            letter if !"sSbBcdxXofeE".contains(letter) => {
                return if "$<(tTgGhHaAC".contains(letter) {
                    refuse(spelling)
                } else {
                    throw("UnknownFormatConversionException", format!("Conversion = '{letter}'"))
                };
            }
            _ => match values.next() {
                Some(&value) => convert(machine, &conversion, value)?,
                None => {
                    return throw(
                        "MissingFormatArgumentException",
                        format!("Format specifier '{spelling}'"),
                    );
                }
            },
        };
        check_size(output.len() as u64 / 2)?;
    }
    Ok(output + rest)
}

fn convert(machine: &mut Machine, conversion: &Conversion, value: Value) -> Done<String> {
    let number = |is_negative, digits: String| {
        conversion.pad_number(
            is_negative,
            "",
            &if conversion.has(',') { group_thousands(&digits, ',') } else { digits },
        )
    };
    let unsigned = if let Value::Int(bits) = value {
        u64::from(bits as u32)
    } else {
        value.as_integer() as u64
    };
    let real = value.real().unwrap_or_default();
    let text = match (conversion.letter.to_ascii_lowercase(), value) {
        ('b', _) => {
            conversion.pad(&(!matches!(value, Value::Null | Value::Bool(false))).to_string())
        }
        ('s', _) | (_, Value::Null) => conversion.pad(
            &of(machine, value)?
                .chars()
                .take(conversion.precision.unwrap_or(usize::MAX))
                .collect::<String>(),
        ),
        ('c', Value::Char(code) | Value::Int(code)) => {
            conversion.pad(&of(machine, Value::Char(code))?)
        }
        ('d' | 'x' | 'o', _) if let Some(precision) = conversion.precision => {
            return throw("IllegalFormatPrecisionException", precision.to_string());
        }
        ('d', Value::Int(_) | Value::Long(_)) => {
            number(value.as_integer() < 0, value.as_integer().unsigned_abs().to_string())
        }
        ('x' | 'o', _) if conversion.has('#') => return refuse("%#"),
        ('x', Value::Int(_) | Value::Long(_)) => number(false, format!("{unsigned:x}")),
        ('o', Value::Int(_) | Value::Long(_)) => number(false, format!("{unsigned:o}")),
        ('f' | 'e', Value::Double(_) | Value::Float(_)) if !real.is_finite() => {
            conversion.pad(&of(machine, value)?)
        }
        ('f', Value::Double(_) | Value::Float(_)) => number(
            real.is_sign_negative(),
            fixed(&real.abs().to_string(), conversion.precision.unwrap_or(6)),
        ),
        ('e', Value::Double(_) | Value::Float(_)) => number(
            real.is_sign_negative(),
            scientific(real.abs(), conversion.precision.unwrap_or(6)),
        ),
        (letter, _) => {
            return throw(
                "IllegalFormatConversionException",
                format!("{letter} != {}", machine.program.runtime.class_name(machine, value)),
            );
        }
    };
    Ok(if conversion.letter.is_ascii_uppercase() { text.to_uppercase() } else { text })
}
