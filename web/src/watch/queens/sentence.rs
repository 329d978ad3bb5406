//! The sentence for each step of each queens algorithm.

use super::data::flags_of;
use super::{Queens, text};
use crate::components::{Sentence, Tone};
use crate::watch::subject::Subject;
use crate::watch::text::ending;
use messages::Grouped;
use messages::board::pair;
use solver::Square;
use solver::queens::{Algorithm, Conflict};
use solver::search::{Detail, Event, Rejection, Snapshot};

impl Queens<'_> {
    pub(super) fn narrate(&self, snapshot: &Snapshot) -> Sentence {
        let voice = self.voice;
        let Some(event) = snapshot.event else { return Tone::Plain.says(self.opening()) };
        let sentence = match event {
            Event::Check(square, rejection) => self.check(snapshot, square, rejection),
            Event::CheckBoard(None) => Tone::Plain.says(text::board_passes(voice)),
            Event::CheckBoard(Some((square, rejection))) => Tone::Conflict
                .says(text::board_tested(voice))
                .then(voice, &self.explain(square, rejection)),
            Event::Place(square) => Tone::Plain.says(self.place(snapshot, square)),
            Event::Backtrack(square) => Tone::Plain.says(self.backtrack(snapshot, square)),
            Event::Solution => self.solution(snapshot),
        };
        match snapshot.next {
            None => ending(voice, sentence, snapshot, self.goal),
            Some(next) if event.fault().is_some() => {
                sentence.then(voice, &self.after_failure(next))
            }
            Some(_) => sentence,
        }
    }

    pub(super) fn line_name(&self, line: u16) -> String {
        let number = self.voice.index(line);
        if self.algorithm == Algorithm::Flags {
            text::column(self.voice, &number)
        } else {
            text::row(self.voice, &number)
        }
    }

    fn opening(&self) -> String {
        let voice = self.voice;
        let idea = match self.algorithm {
            Algorithm::Scan => text::scan_idea(voice),
            Algorithm::Swap => text::swap_idea(voice),
            Algorithm::Flags => text::flags_idea(voice),
            Algorithm::Loop => text::loop_idea(voice),
            Algorithm::Brute => text::brute_idea(voice),
            Algorithm::Bits => text::bits_idea(voice),
        };
        let givens = if self.givens.fixed().is_empty() { "" } else { text::fixed_stay(voice) };
        messages::sentences(voice, &[crate::watch::text::press_play(voice), idea, givens])
    }

    fn check(&self, snapshot: &Snapshot, square: Square, rejection: Option<Rejection>) -> Sentence {
        let (voice, here) = (self.voice, pair(self.voice, square));
        let lead = match (&snapshot.detail, rejection) {
            (Detail::Swap { swapped: Some((a, b)), .. }, _) if a == b => {
                text::swap_self(voice, &voice.index(*a))
            }
            (Detail::Swap { swapped: Some((a, b)), .. }, _) => {
                text::swap(voice, &voice.index(*a), &voice.index(*b))
            }
            (Detail::Flags { .. }, Some(Rejection::AttackedBy(queen))) => {
                let line = Conflict::between(square, queen).map(|conflict| conflict.line);
                let flag =
                    flags_of(self.n, square).into_iter().find(|flag| Some(flag.line) == line);
                flag.map(|flag| text::flag_set(voice, &self.flag_name(flag))).unwrap_or_default()
            }
            _ => String::new(),
        };
        let verdict = match (rejection, self.algorithm) {
            (Some(rejection), _) => {
                return Tone::Conflict.says(lead).then(voice, &self.explain(square, rejection));
            }
            (None, Algorithm::Swap) => text::swap_safe(voice, &here),
            (None, Algorithm::Flags) => text::flags_safe(voice, &here, &self.flag_names(square)),
            (None, Algorithm::Loop) => text::loop_safe(voice, &here),
            (None, Algorithm::Bits) => text::bits_safe(voice, &here, &(1u32 << square.col)),
            (None, Algorithm::Scan | Algorithm::Brute) => text::scan_safe(voice, &here),
        };
        Tone::Plain.says(lead).then(voice, &verdict)
    }

    fn place(&self, snapshot: &Snapshot, square: Square) -> String {
        let (voice, here) = (self.voice, pair(self.voice, square));
        let placed = match self.algorithm {
            Algorithm::Swap => text::swap_place(voice, &here),
            Algorithm::Flags => text::flags_place(voice, &here, &self.flag_names(square)),
            Algorithm::Loop => text::loop_place(voice, &here),
            Algorithm::Brute => text::brute_place(voice, &here),
            Algorithm::Bits => text::bits_place(voice, &here),
            Algorithm::Scan => text::scan_place(voice, &here),
        };
        let next = match self.lines.get(snapshot.path.len()).map(|&line| self.line_name(line)) {
            None => text::board_full(voice).to_owned(),
            Some(line) if self.algorithm == Algorithm::Loop => text::pointer_down(voice, &line),
            Some(line) if matches!(snapshot.next, Some(Event::Backtrack(_))) => {
                text::nothing_free(voice, &line)
            }
            Some(line) => text::recurse(voice, &line),
        };
        messages::sentences(voice, &[&placed, &next])
    }

    fn backtrack(&self, snapshot: &Snapshot, square: Square) -> String {
        let (voice, here) = (self.voice, pair(self.voice, square));
        let why = match self.lines.get(snapshot.path.len() + 1) {
            Some(&below) => text::exhausted(voice, &self.line_name(below)),
            None => text::board_done(voice).to_owned(),
        };
        let undo = match (&snapshot.detail, self.algorithm) {
            (Detail::Swap { swapped: Some((a, b)), .. }, _) if a != b => {
                text::swap_undo(voice, &here, &voice.index(*a), &voice.index(*b))
            }
            (_, Algorithm::Flags) => text::flags_undo(voice, &here, &self.flag_names(square)),
            (_, Algorithm::Loop) => text::loop_undo(voice, &here),
            (_, Algorithm::Bits) => text::bits_undo(voice, &here),
            _ => text::lift(voice, &here),
        };
        messages::sentences(voice, &[&why, &undo])
    }

    fn solution(&self, snapshot: &Snapshot) -> Sentence {
        let voice = self.voice;
        let mut array = vec![String::new(); self.n.into()];
        for queen in self.standing(snapshot).into_iter().map(|queen| self.upright(queen)) {
            array[usize::from(queen.row)] = voice.index(queen.col).to_string();
        }
        let after = match self.algorithm {
            Algorithm::Flags => text::flags_solution(voice),
            _ if snapshot.next.is_none() => "",
            Algorithm::Loop => text::loop_solution(voice),
            _ => text::after_solution(voice),
        };
        Tone::Success
            .says(text::solution(voice, &Grouped(snapshot.counters.solutions), &array.join(" ")))
            .then(voice, after)
    }

    fn after_failure(&self, next: Event) -> String {
        let voice = self.voice;
        match (next, self.algorithm) {
            (Event::Check(..), Algorithm::Swap) => text::swap_back(voice).to_owned(),
            (Event::Check(square, _), Algorithm::Flags) => {
                text::try_next(voice, &text::row(voice, &voice.index(square.row)))
            }
            (Event::Check(square, _), _) => {
                text::try_next(voice, &text::column(voice, &voice.index(square.col)))
            }
            (_, Algorithm::Brute) => String::new(),
            _ => text::was_last(voice).to_owned(),
        }
    }

    fn flag_names(&self, square: Square) -> String {
        flags_of(self.n, square).map(|flag| self.flag_name(flag)).join(text::list_comma(self.voice))
    }
}
