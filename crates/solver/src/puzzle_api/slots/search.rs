//! Choose, test, recurse, undo, with an explicit stack.

use super::Chooser;
use crate::engine::{Choice, Event, Search};
use crate::{Encoded, Random};

pub(super) struct SlotSearch {
    chooser: Box<dyn Chooser>,
    /// Each call's candidates, end to end.
    candidates: Vec<Choice>,
    calls: Vec<Call>,
    path: Vec<Choice>,
    /// The candidate that the next step places.
    accepted: Option<Choice>,
    is_new_call: bool,
}

/// Places in `candidates`.
#[derive(Clone, Copy)]
struct Call {
    first: usize,
    next: usize,
}

impl SlotSearch {
    pub(super) fn new(chooser: Box<dyn Chooser>) -> Self {
        let mut search = Self {
            chooser,
            candidates: Vec::new(),
            calls: Vec::new(),
            path: Vec::new(),
            accepted: None,
            is_new_call: false,
        };
        search.begin_call();
        search
    }

    pub(super) fn path(&self) -> &[Choice] {
        &self.path
    }

    fn begin_call(&mut self) {
        let first = self.candidates.len();
        self.calls.push(Call { first, next: first });
        self.chooser.choose(&mut self.candidates);
        self.is_new_call = true;
    }
}

impl Search for SlotSearch {
    #[inline]
    fn step(&mut self) -> Option<Event> {
        if let Some(choice) = self.accepted.take() {
            self.chooser.place(choice);
            self.path.push(choice);
            self.begin_call();
            return Some(Event::Place(choice));
        }
        if std::mem::take(&mut self.is_new_call) && self.chooser.report() {
            return Some(Event::Solution);
        }
        let call = self.calls.last_mut()?;
        if let Some(&choice) = self.candidates.get(call.next) {
            call.next += 1;
            let cut = self.chooser.test(choice);
            self.accepted = cut.is_none().then_some(choice);
            return Some(Event::Check(choice, cut));
        }
        let choice = self.path.pop()?;
        self.candidates.truncate(call.first);
        self.calls.pop();
        self.chooser.undo(choice);
        Some(Event::Backtrack(choice))
    }

    fn untried(&self, depth: usize) -> Vec<Choice> {
        let end = self.calls.get(depth + 1).map_or(self.candidates.len(), |below| below.first);
        self.candidates[self.calls[depth].next..end].to_vec()
    }

    fn detail(&self) -> Encoded {
        Encoded::default()
    }

    fn best(&self) -> Option<u64> {
        self.chooser.best()
    }

    fn heap_bytes(&self) -> usize {
        let lists = size_of_val(&self.candidates[..]) + size_of_val(&self.path[..]);
        self.chooser.bytes() + lists + size_of_val(&self.calls[..])
    }
}

impl Clone for SlotSearch {
    fn clone(&self) -> Self {
        Self {
            chooser: self.chooser.duplicate(),
            candidates: self.candidates.clone(),
            calls: self.calls.clone(),
            path: self.path.clone(),
            ..*self
        }
    }
}

/// Knuth's estimate of the whole tree.
pub(super) fn estimate_steps(chooser: &dyn Chooser) -> f64 {
    const PROBES: u32 = 200;
    let mut random = Random::new(0);
    let mut steps = 0.0;
    for _ in 0..PROBES {
        let (mut probe, mut calls) = (chooser.duplicate(), 1.0);
        loop {
            let mut candidates = Vec::new();
            probe.choose(&mut candidates);
            let checks = candidates.len() + usize::from(probe.report());
            candidates.retain(|&choice| probe.test(choice).is_none());
            steps += calls * (checks + 2 * candidates.len()) as f64;
            let Some(choice) = random.pick(&candidates) else { break };
            calls *= candidates.len() as f64;
            probe.place(choice);
        }
    }
    steps / f64::from(PROBES)
}
