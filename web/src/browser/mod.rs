//! Thin adapters around the browser, each of which may be refused in a sandbox.

pub mod address;
pub mod dom;
pub mod files;
pub mod job;
pub mod storage;
pub mod worker;
