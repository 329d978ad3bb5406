//! The shape of a search over time, at a bounded resolution.

use serde::{Deserialize, Serialize};

const MAX_SPANS: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Steps to a span. Span `i` covers the steps after `i * width`.
    pub width: u64,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub shallowest: u16,
    pub deepest: u16,
    pub has_solution: bool,
}

impl Span {
    fn merged(self, other: Self) -> Self {
        Self {
            shallowest: self.shallowest.min(other.shallowest),
            deepest: self.deepest.max(other.deepest),
            has_solution: self.has_solution | other.has_solution,
        }
    }
}

impl Profile {
    pub(super) fn new() -> Self {
        Self { width: 1, spans: Vec::new() }
    }

    /// Adds the steps after `from`, which must all lie in one span.
    pub(super) fn record(&mut self, from: u64, span: Span) {
        if from / self.width == MAX_SPANS as u64 {
            self.spans = self.spans.chunks_exact(2).map(|pair| pair[0].merged(pair[1])).collect();
            self.width *= 2;
        }
        match self.spans.get_mut((from / self.width) as usize) {
            Some(last) => *last = last.merged(span),
            None => self.spans.push(span),
        }
    }
}
