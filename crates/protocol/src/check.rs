//! The checker's messages. The worker keeps the text, so that it crosses over only once.

use homework::{Filter, Judged, Options, Replay};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inquiry {
    pub options: Options,
    /// Where no board is faulty, all are listed.
    pub filter: Filter,
    /// Which page of the boards to send, from 0.
    pub page: u32,
    /// Also record the log, or the search with the cause at this index.
    pub replay: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub report: homework::Report,
    pub boards: Vec<Judged>,
    pub page: u32,
    pub pages: u32,
    pub replay: Option<Replay>,
}
