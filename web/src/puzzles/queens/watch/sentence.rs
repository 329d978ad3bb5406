//! The sentence for each step of each queens algorithm.

use super::data::flags_of;
use super::search::QueensSearch;
use super::text;
use crate::components::{Sentence, Tone};
use crate::puzzle_api::search_view::SearchView;
use crate::puzzle_api::watch::ending;
use messages::Grouped;
use messages::board::pair;
use solver::Square;
use solver::engine::{Event, Rejection, Snapshot};
use solver::puzzles::queens::{Algorithm, Conflict, Workings};

impl QueensSearch<'_> {
    pub(super) fn narrate(&self, snapshot: &Snapshot) -> Sentence {
        let locale = self.locale;
        let Some(event) = snapshot.event else { return Tone::Plain.says(self.opening()) };
        let sentence = match event {
            Event::Check(square, rejection) => self.check(snapshot, square, rejection),
            Event::CheckBoard(None) => Tone::Plain.says(text::board_passes(locale)),
            Event::CheckBoard(Some((square, rejection))) => Tone::Conflict
                .says(text::board_tested(locale))
                .then(locale, &self.explain(square, rejection)),
            Event::Place(square) => Tone::Plain.says(self.place(snapshot, square)),
            Event::Backtrack(square) => Tone::Plain.says(self.backtrack(snapshot, square)),
            Event::Solution => self.solution(snapshot),
        };
        match snapshot.next {
            None => ending(locale, sentence, snapshot, self.goal),
            Some(next) if event.fault().is_some() => {
                sentence.then(locale, &self.after_failure(next))
            }
            Some(_) => sentence,
        }
    }

    pub(super) fn line_name(&self, line: u16) -> String {
        let number = self.locale.index(line);
        if self.algorithm == Algorithm::Flags {
            text::column(self.locale, &number)
        } else {
            text::row(self.locale, &number)
        }
    }

    fn opening(&self) -> String {
        let locale = self.locale;
        let idea = match self.algorithm {
            Algorithm::Scan => text::scan_idea(locale),
            Algorithm::Swap => text::swap_idea(locale),
            Algorithm::Flags => text::flags_idea(locale),
            Algorithm::Loop => text::loop_idea(locale),
            Algorithm::Brute => text::brute_idea(locale),
            Algorithm::Bits => text::bits_idea(locale),
            Algorithm::Forward => text::forward_idea(locale),
        };
        let givens = if self.givens.fixed().is_empty() { "" } else { text::fixed_stay(locale) };
        messages::sentences(locale, &[crate::puzzle_api::watch::press_play(locale), idea, givens])
    }

    fn check(&self, snapshot: &Snapshot, square: Square, rejection: Option<Rejection>) -> Sentence {
        let (locale, here) = (self.locale, pair(self.locale, square));
        let lead = match (&Workings::of(snapshot), rejection) {
            (Workings::Swap { swapped: Some((a, b)), .. }, _) if a == b => {
                text::swap_self(locale, &locale.index(*a))
            }
            (Workings::Swap { swapped: Some((a, b)), .. }, _) => {
                text::swap(locale, &locale.index(*a), &locale.index(*b))
            }
            (Workings::Flags { .. }, Some(Rejection::ClashesWith(queen))) => {
                let line = Conflict::between(square, queen).map(|conflict| conflict.line);
                let flag =
                    flags_of(self.n, square).into_iter().find(|flag| Some(flag.line) == line);
                flag.map(|flag| text::flag_set(locale, &self.flag_name(flag))).unwrap_or_default()
            }
            _ => String::new(),
        };
        let verdict = match (rejection, self.algorithm) {
            (Some(rejection), _) => {
                return Tone::Conflict.says(lead).then(locale, &self.explain(square, rejection));
            }
            (None, Algorithm::Swap) => text::swap_safe(locale, &here),
            (None, Algorithm::Flags) => text::flags_safe(locale, &here, &self.flag_names(square)),
            (None, Algorithm::Loop) => text::loop_safe(locale, &here),
            (None, Algorithm::Bits) => text::bits_safe(locale, &here, &(1u32 << square.col)),
            (None, Algorithm::Forward) => text::forward_safe(locale, &here),
            (None, Algorithm::Scan | Algorithm::Brute) => text::scan_safe(locale, &here),
        };
        Tone::Plain.says(lead).then(locale, &verdict)
    }

    fn place(&self, snapshot: &Snapshot, square: Square) -> String {
        let (locale, here) = (self.locale, pair(self.locale, square));
        let placed = match self.algorithm {
            Algorithm::Swap => text::swap_place(locale, &here),
            Algorithm::Flags => text::flags_place(locale, &here, &self.flag_names(square)),
            Algorithm::Loop => text::loop_place(locale, &here),
            Algorithm::Brute => text::brute_place(locale, &here),
            Algorithm::Bits => text::bits_place(locale, &here),
            Algorithm::Scan | Algorithm::Forward => text::scan_place(locale, &here),
        };
        let next = match self.lines.get(snapshot.path.len()).map(|&line| self.line_name(line)) {
            None => text::board_full(locale).to_owned(),
            Some(line) if self.algorithm == Algorithm::Loop => text::pointer_down(locale, &line),
            Some(line) if matches!(snapshot.next, Some(Event::Backtrack(_))) => {
                text::nothing_free(locale, &line)
            }
            Some(line) if self.algorithm == Algorithm::Forward => text::fewest_next(locale, &line),
            Some(line) => text::recurse(locale, &line),
        };
        messages::sentences(locale, &[&placed, &next])
    }

    fn backtrack(&self, snapshot: &Snapshot, square: Square) -> String {
        let (locale, here) = (self.locale, pair(self.locale, square));
        let why = match self.lines.get(snapshot.path.len() + 1) {
            Some(_) if self.algorithm == Algorithm::Forward => {
                text::call_is_over(locale).to_owned()
            }
            Some(&below) => text::exhausted(locale, &self.line_name(below)),
            None => text::board_done(locale).to_owned(),
        };
        let undo = match (&Workings::of(snapshot), self.algorithm) {
            (Workings::Swap { swapped: Some((a, b)), .. }, _) if a != b => {
                text::swap_undo(locale, &here, &locale.index(*a), &locale.index(*b))
            }
            (_, Algorithm::Flags) => text::flags_undo(locale, &here, &self.flag_names(square)),
            (_, Algorithm::Loop) => text::loop_undo(locale, &here),
            (_, Algorithm::Bits) => text::bits_undo(locale, &here),
            _ => text::lift(locale, &here),
        };
        messages::sentences(locale, &[&why, &undo])
    }

    fn solution(&self, snapshot: &Snapshot) -> Sentence {
        let locale = self.locale;
        let mut array = vec![String::new(); self.n.into()];
        for queen in self.standing(snapshot).into_iter().map(|queen| self.upright(queen)) {
            array[usize::from(queen.row)] = locale.index(queen.col).to_string();
        }
        let after = match self.algorithm {
            Algorithm::Flags => text::flags_solution(locale),
            _ if snapshot.next.is_none() => "",
            Algorithm::Loop => text::loop_solution(locale),
            _ => text::after_solution(locale),
        };
        Tone::Success
            .says(text::solution(locale, &Grouped(snapshot.counters.solutions), &array.join(" ")))
            .then(locale, after)
    }

    fn after_failure(&self, next: Event) -> String {
        let locale = self.locale;
        match (next, self.algorithm) {
            (Event::Check(..), Algorithm::Swap) => text::swap_back(locale).to_owned(),
            (Event::Check(square, _), Algorithm::Flags) => {
                text::try_next(locale, &text::row(locale, &locale.index(square.row)))
            }
            (Event::Check(square, _), _) => {
                text::try_next(locale, &text::column(locale, &locale.index(square.col)))
            }
            (_, Algorithm::Brute) => String::new(),
            _ => text::was_last(locale).to_owned(),
        }
    }

    fn flag_names(&self, square: Square) -> String {
        flags_of(self.n, square)
            .map(|flag| self.flag_name(flag))
            .join(text::list_comma(self.locale))
    }
}
