//! A reader's preferences.

use listings::Language;
use messages::Lang;
use solver::keys::{Reader, Writer};

/// Each may come from the link, else from storage, else be left unset.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub lang: Option<Lang>,
    pub one_based: Option<bool>,
    pub theme: Option<Theme>,
    pub code: Option<Language>,
    pub strict: Option<bool>,
    pub shade: Option<bool>,
    pub heat: Option<bool>,
    pub onward: Option<bool>,
    pub shortcuts: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Settings {
    pub fn read(reader: &mut Reader) -> Self {
        Self {
            lang: reader.read("lang"),
            one_based: reader.read("base"),
            theme: reader.read("theme"),
            code: reader.read("code"),
            strict: reader.read("strict"),
            shade: reader.read("shade"),
            heat: reader.read("heat"),
            onward: reader.read("onward"),
            shortcuts: reader.read("shortcuts"),
        }
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.put_some("lang", &self.lang);
        writer.put_some("base", &self.one_based);
        writer.put_some("theme", &self.theme);
        writer.put_some("code", &self.code);
        writer.put_some("strict", &self.strict);
        writer.put_some("shade", &self.shade);
        writer.put_some("heat", &self.heat);
        writer.put_some("onward", &self.onward);
        writer.put_some("shortcuts", &self.shortcuts);
    }

    /// These settings, with `other` filling in the ones that are unset.
    pub fn or(self, other: Self) -> Self {
        Self {
            lang: self.lang.or(other.lang),
            one_based: self.one_based.or(other.one_based),
            theme: self.theme.or(other.theme),
            code: self.code.or(other.code),
            strict: self.strict.or(other.strict),
            shade: self.shade.or(other.shade),
            heat: self.heat.or(other.heat),
            onward: self.onward.or(other.onward),
            shortcuts: self.shortcuts.or(other.shortcuts),
        }
    }

    /// These settings, with `change` replacing only the ones that are set in both.
    pub fn updated(self, change: Self) -> Self {
        let merged = change.or(self);
        Self {
            lang: self.lang.and(merged.lang),
            one_based: self.one_based.and(merged.one_based),
            theme: self.theme.and(merged.theme),
            code: self.code.and(merged.code),
            strict: self.strict.and(merged.strict),
            shade: self.shade.and(merged.shade),
            heat: self.heat.and(merged.heat),
            onward: self.onward.and(merged.onward),
            shortcuts: self.shortcuts.and(merged.shortcuts),
        }
    }
}

solver::named!(Theme { "auto" => Theme::Auto, "light" => Theme::Light, "dark" => Theme::Dark });
