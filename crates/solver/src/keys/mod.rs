//! `key=value&key=value` text: the form of links and of everything stored.

mod own;
mod text;
mod value;

pub use own::OwnKeys;
pub use text::{BadValue, Reader, Writer};
pub use value::{Value, digest};
