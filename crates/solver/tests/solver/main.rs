//! The solver against published numbers, plain recursive oracles, and itself.
//!
//! `cargo test --release -p solver -- --ignored` runs the slow ones.

mod description;
mod finder;
mod oracle;
mod reference;
mod setups;
mod timeline;
