//! The calls of the function that searches: the one that calls itself most.

use runner::trace::Trace;
use std::collections::HashMap;

pub(crate) struct SearchCalls {
    /// Indices of the trace's calls, in order. There are none in a search without recursion.
    pub(crate) all: Vec<usize>,
    /// The first step of each of those, and how many others it is inside.
    pub(super) entries: Vec<(usize, usize)>,
    /// For each call of the trace, the search call that it is or is inside. 0 is outside all.
    owners: Vec<usize>,
}

impl SearchCalls {
    pub(crate) fn of(trace: &Trace) -> Self {
        let mut recursions: HashMap<u32, usize> = HashMap::new();
        for call in &trace.calls[1..] {
            // It may call itself by way of a helper.
            let caller = &trace.calls[call.caller];
            let is_same = |other: usize| other > 0 && trace.calls[other].function == call.function;
            if is_same(call.caller) || is_same(caller.caller) {
                *recursions.entry(call.function).or_default() += 1;
            }
        }
        let searcher = recursions
            .into_iter()
            .max_by_key(|&(function, count)| (count, function))
            .map(|entry| entry.0);
        let mut calls = Self { all: Vec::new(), entries: Vec::new(), owners: vec![0] };
        let mut depths = vec![0];
        for (index, call) in trace.calls.iter().enumerate().skip(1) {
            let is_search = Some(call.function) == searcher;
            if is_search {
                calls.all.push(index);
                calls.entries.push((call.first_step, depths[call.caller]));
            }
            calls.owners.push(if is_search { index } else { calls.owners[call.caller] });
            depths.push(depths[call.caller] + usize::from(is_search));
        }
        calls
    }

    pub(crate) fn owner_at(&self, trace: &Trace, step: usize) -> usize {
        trace.steps.get(step).map_or(0, |step| self.owners[step.call])
    }

    pub(crate) fn owner_of(&self, call: usize) -> usize {
        self.owners[call]
    }
}
