//! What the gallery of Solutions shows.

use super::Link;
use solver::Square;
use solver::keys::{Reader, Writer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Only solutions with a piece on each of these squares.
    pub through: Vec<Square>,
    pub families: bool,
    /// The chosen entry, from 1.
    pub number: u64,
    /// The chosen board of that entry's family, from 1.
    pub member: u16,
}

impl Default for Listing {
    fn default() -> Self {
        Self { through: Vec::new(), families: false, number: 1, member: 1 }
    }
}

impl Listing {
    /// More than any list that can be counted, and few enough to scroll through exactly.
    pub const MAX_NUMBER: u64 = 1_000_000_000_000;

    pub fn read(reader: &mut Reader, link: &Link) -> Self {
        let can_filter = |through: &Vec<_>| link.rules().can_filter_by(&link.instance, through);
        let is_in_range = |number: &u64| (1..=Self::MAX_NUMBER).contains(number);
        Self {
            through: reader.read_if("through", can_filter).unwrap_or_default(),
            families: reader.read("families").unwrap_or_default(),
            number: reader.read_if("number", is_in_range).unwrap_or(1),
            member: reader.read_if("member", |member| (1..=8).contains(member)).unwrap_or(1),
        }
    }

    pub fn write(&self, writer: &mut Writer) {
        let default = Self::default();
        writer.put_unless("through", &self.through, &default.through);
        writer.put_unless("families", &self.families, &default.families);
        writer.put_unless("number", &self.number, &default.number);
        writer.put_unless("member", &self.member, &default.member);
    }
}
