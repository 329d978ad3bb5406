//! Numbers as text, in the ways that the three families of `printf` share.

/// One conversion, such as `%-5.2f`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Conversion {
    pub(crate) flags: String,
    pub(crate) width: usize,
    pub(crate) precision: Option<usize>,
    /// C's `l`, `ll` or `h`.
    pub(crate) length: String,
    pub(crate) letter: char,
    /// Whether the width or the precision is `*`, and comes from an argument.
    pub(crate) takes_width: bool,
    pub(crate) takes_precision: bool,
}

/// Wider fields than this are cut to it, which the limit on output makes moot.
pub(crate) const WIDEST: usize = 20_000_000;
const MOST_DECIMALS: usize = 2000;

impl Conversion {
    /// Reads what follows a `%`, and says how many bytes that was.
    pub(crate) fn read(text: &[u8], lengths: &str) -> Option<(Self, usize)> {
        let mut rest = text;
        let mut take = |allowed: &str, most: usize| {
            let length =
                rest.iter().take(most).take_while(|byte| allowed.as_bytes().contains(byte)).count();
            let (taken, after) = rest.split_at(length);
            rest = after;
            String::from_utf8_lossy(taken).into_owned()
        };
        let flags = take("-+ #0,", 9);
        let takes_width = !take("*", 1).is_empty();
        let width = take("0123456789", 9).parse().unwrap_or(0).min(WIDEST);
        let has_precision = !take(".", 1).is_empty();
        let takes_precision = has_precision && !take("*", 1).is_empty();
        let precision =
            has_precision.then(|| take("0123456789", 9).parse().unwrap_or(0).min(WIDEST));
        let mut length = take(lengths, 2);
        if length == "I" {
            length += &take("64", 2);
        }
        let letter = char::from(*rest.first()?);
        let conversion =
            Self { flags, width, precision, length, letter, takes_width, takes_precision };
        Some((conversion, text.len() - rest.len() + 1))
    }

    pub(crate) fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    pub(crate) fn set_width(&mut self, width: i64) {
        self.width = width.unsigned_abs().min(WIDEST as u64) as usize;
        if width < 0 {
            self.flags.push('-');
        }
    }

    pub(crate) fn pad(&self, text: &str) -> String {
        let spaces = " ".repeat(self.width.saturating_sub(text.chars().count()));
        if self.has('-') { text.to_owned() + &spaces } else { spaces + text }
    }

    /// Adds the sign, and fills the width with zeros or spaces. `prefix` is a base's, such as `0x`.
    pub(crate) fn pad_number(&self, is_negative: bool, prefix: &str, digits: &str) -> String {
        let sign = [(is_negative, "-"), (self.has('+'), "+"), (self.has(' '), " ")];
        let start =
            sign.iter().find(|entry| entry.0).map_or("", |entry| entry.1).to_owned() + prefix;
        let has_zeros = self.has('0') && !self.has('-');
        let zeros =
            if has_zeros { self.width.saturating_sub(start.len() + digits.len()) } else { 0 };
        self.pad(&format!("{start}{}{digits}", "0".repeat(zeros)))
    }

    pub(crate) fn without(&self, flags: &[char]) -> Self {
        Self { flags: self.flags.replace(flags, ""), ..self.clone() }
    }
}

/// `%f`, `%e` or `%g` of a number that is not negative.
pub(crate) fn real_digits(
    number: f64,
    letter: char,
    precision: usize,
    keeps_zeros: bool,
) -> String {
    let precision = precision.min(MOST_DECIMALS);
    let point = if keeps_zeros && precision == 0 { "." } else { "" };
    let text = match letter.to_ascii_lowercase() {
        _ if number.is_nan() => "nan".to_owned(),
        _ if number.is_infinite() => "inf".to_owned(),
        'f' => format!("{number:.precision$}{point}"),
        'e' => {
            let (mantissa, exponent) = split_exponent(&format!("{number:.precision$e}"));
            format!("{mantissa}{point}e{exponent:+03}")
        }
        _ => {
            let decimals = precision.max(1) - 1;
            let (_, exponent) = split_exponent(&format!("{number:.decimals$e}"));
            let text = if (-4..=decimals as i32).contains(&exponent) {
                real_digits(number, 'f', (decimals as i32 - exponent) as usize, keeps_zeros)
            } else {
                real_digits(number, 'e', decimals, keeps_zeros)
            };
            let (mantissa, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
            if keeps_zeros || !mantissa.contains('.') {
                text.clone()
            } else {
                mantissa.trim_end_matches('0').trim_end_matches('.').to_owned() + exponent
            }
        }
    };
    if letter.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text }
}

/// Takes Rust's `1.5e-7` apart.
pub(crate) fn split_exponent(text: &str) -> (String, i32) {
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    (mantissa.to_owned(), exponent.parse().unwrap_or(0))
}

/// Puts `separator` between the thousands of the number that the text begins with.
pub(crate) fn group_thousands(digits: &str, separator: char) -> String {
    let whole = digits.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(digits.len());
    let mut grouped = String::new();
    for (at, letter) in digits.char_indices() {
        if 0 < at && at < whole && (whole - at) % 3 == 0 {
            grouped.push(separator);
        }
        grouped.push(letter);
    }
    grouped
}
