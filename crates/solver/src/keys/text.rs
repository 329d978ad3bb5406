//! Reading and writing the text.

use super::Value;
use crate::Encoded;

/// A key whose value could not be used. The default stands in for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadValue {
    pub key: &'static str,
    pub value: String,
    /// Why, in the puzzle's own type, where the value alone does not tell.
    pub cause: Option<Encoded>,
}

pub struct Reader {
    pairs: Vec<(String, String)>,
    /// A last key with no `=`, which is how a link looks when it was cut off.
    stub: Option<String>,
    pub bad: Vec<BadValue>,
}

impl Reader {
    pub fn new(text: &str) -> Self {
        let text = text.strip_prefix('#').unwrap_or(text);
        let (text, stub) = match text.rsplit_once('&').unwrap_or(("", text)) {
            (whole, last) if !last.is_empty() && !last.contains('=') => {
                (whole, Some(last.to_owned()))
            }
            _ => (text, None),
        };
        Self {
            pairs: form_urlencoded::parse(text.as_bytes()).into_owned().collect(),
            stub,
            bad: Vec::new(),
        }
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.pairs
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn read<T: Value>(&mut self, key: &'static str) -> Option<T> {
        self.read_if(key, |_| true)
    }

    /// A value that parses but fails `accept` is as bad as one that does not parse.
    pub fn read_if<T: Value>(
        &mut self,
        key: &'static str,
        accept: impl FnOnce(&T) -> bool,
    ) -> Option<T> {
        let value = T::parse(self.look_up(key)?).filter(accept);
        if value.is_none() {
            self.reject(key);
        }
        value
    }

    fn look_up(&mut self, key: &'static str) -> Option<&str> {
        if self.stub.take_if(|stub| key.starts_with(stub.as_str())).is_some() {
            self.bad.push(BadValue { key, value: String::new(), cause: None });
        }
        self.text(key)
    }

    pub fn reject(&mut self, key: &'static str) {
        self.bad.push(BadValue {
            key,
            value: self.text(key).unwrap_or_default().to_owned(),
            cause: None,
        });
    }

    pub fn reject_for(&mut self, key: &'static str, cause: Encoded) {
        let value = self.text(key).unwrap_or_default().to_owned();
        self.bad.push(BadValue { key, value, cause: Some(cause) });
    }
}

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn put(&mut self, key: &str, value: &impl Value) {
        self.put_text(key, &value.write());
    }

    pub fn put_unless<T: Value + PartialEq>(&mut self, key: &str, value: &T, default: &T) {
        if value != default {
            self.put(key, value);
        }
    }

    pub fn put_some(&mut self, key: &str, value: &Option<impl Value>) {
        if let Some(value) = value {
            self.put(key, value);
        }
    }

    pub(super) fn put_text(&mut self, key: &str, value: &str) {
        let separator = if self.0.is_empty() { "" } else { "&" };
        self.0.extend([separator, key, "="]);
        // A fragment may hold these four as they are, and links stay readable that way.
        self.0.extend(form_urlencoded::byte_serialize(value.as_bytes()).map(|part| match part {
            "%2C" => ",",
            "%3B" => ";",
            "%3A" => ":",
            "%2F" => "/",
            other => other,
        }));
    }

    pub fn finish(self) -> String {
        self.0
    }
}
