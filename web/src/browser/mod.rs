//! Thin adapters around the browser, each of which may be refused in a sandbox.

pub mod address;
pub mod dom;
pub mod file_jobs;
pub mod files;
mod folders;
pub mod gestures;
pub mod incoming;
pub mod job;
pub mod picture_file;
pub mod sight;
pub mod storage;
pub mod svg_copy;
pub mod worker;
