//! What Play says of a queens position's future: the count, the heat map and the staged hint.

use super::text;
use crate::components::board::{Mark, Picture};
use crate::components::{self, Sentence, Tone, rich, stat};
use crate::link::Link;
use messages::board::pair;
use messages::{Lang, Voice, sentences};
use protocol::{Advice, Way};
use solver::Square;
use solver::queens::{Conflict, TakeBack, conflicts};
use yew::prelude::*;

/// How much of the hint the student has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Unasked,
    Whether,
    Row,
    Square,
}

pub struct Hints<'a> {
    pub link: &'a Link,
    pub voice: Voice,
    pub advice: &'a Advice,
    /// Whether the advice will say no more.
    pub is_final: bool,
    pub stage: Stage,
}

impl Hints<'_> {
    /// The hint button's label, and the stage that it leads to.
    pub fn next(&self) -> (&'static str, Option<Stage>) {
        let voice = self.voice;
        match (self.stage, self.next_queen()) {
            (Stage::Unasked, _) => (text::hint(voice), Some(Stage::Whether)),
            (Stage::Whether, Some(_)) => (text::which_row(voice), Some(Stage::Row)),
            (Stage::Row, Some(_)) => (text::which_square(voice), Some(Stage::Square)),
            _ => (text::hint(voice), None),
        }
    }

    pub fn take_back(&self) -> Option<&TakeBack> {
        match &self.advice.way {
            Some(Way::Back(take_back)) => take_back.as_ref(),
            _ => None,
        }
    }

    /// The hint, once it is asked for.
    pub fn sentence(&self) -> Option<Sentence> {
        let voice = self.voice;
        Some(match (self.stage, &self.advice.way, self.next_queen()) {
            (Stage::Unasked, ..) => return None,
            (_, None, _) => Tone::Plain.says(text::thinking(voice)),
            (Stage::Whether, _, Some(_)) => Tone::Plain.says(text::way_on(voice)),
            (Stage::Row, _, Some(queen)) => {
                let safe = components::text::squares(voice, self.safe_in(queen.row) as u64);
                Tone::Plain.says(text::look_at_row(voice, &voice.index(queen.row), &safe))
            }
            (_, _, Some(queen)) => Tone::Plain.says(text::try_square(voice, &pair(voice, queen))),
            (_, Some(Way::On(_)), _) => return None,
            (_, Some(Way::Unknown), _) => Tone::Plain.says(text::way_unknown(voice)),
            _ => Tone::Conflict.says(text::no_way_on(voice)).then(voice, &self.way_out()),
        })
    }

    pub fn draw(&self, picture: &mut Picture, with_heat: bool) {
        if let Some(heat) = self.advice.heat.as_ref().filter(|_| with_heat) {
            let queens = self.link.queens();
            let is_free = |square| is_free(square, &queens, &self.link.position.blocked);
            picture.add_counts(heat, &is_free);
        }
        match (self.stage, self.next_queen(), self.take_back()) {
            (Stage::Unasked, ..) => {}
            (Stage::Row | Stage::Square, Some(queen @ Square { row, .. }), _) => {
                picture.band = Some((Square::new(row, 0), Square::new(row, picture.size.cols - 1)));
                if self.stage == Stage::Square {
                    picture.mark(&[queen], Mark::Hint);
                }
            }
            (.., Some(take_back)) => picture.mark(&take_back.queens, Mark::Hint),
            _ => {}
        }
    }

    /// The line under the sentence, which follows every move.
    pub fn outlook(&self, with_heat: bool) -> Html {
        let voice = self.voice;
        let words = match (self.advice.total, &self.advice.way) {
            (Some(0), _) => {
                let way_out = if self.stage == Stage::Unasked { &self.way_out() } else { "" };
                sentences(voice, &[text::many_extend(voice), way_out])
            }
            (Some(total), _) => {
                let extend = if total == 1 { text::one_extends } else { text::many_extend };
                let key = match self.advice.heat {
                    _ if !with_heat => "",
                    Some(_) => text::heat_key(voice),
                    None if self.is_final => text::heat_too_large(voice),
                    None => text::heat_coming(voice),
                };
                sentences(voice, &[extend(voice), key])
            }
            (None, Some(Way::On(_))) if self.is_final => text::uncounted(voice).to_owned(),
            (None, _) if self.is_final => text::way_unknown(voice).to_owned(),
            (None, _) => text::counting(voice).to_owned(),
        };
        html! {
            <p class="outlook" aria-live="polite" aria-busy={self.advice.way.is_none().then_some("true")}>
                if let Some(total) = self.advice.total { { stat("completions", total) }{ " " } }
                { rich(&words) }
            </p>
        }
    }

    fn way_out(&self) -> String {
        let voice = self.voice;
        match &self.advice.way {
            Some(Way::Back(Some(TakeBack { queens, fewest }))) => {
                let named: Vec<_> = queens.iter().map(|&queen| pair(voice, queen)).collect();
                let named = named.join(if voice.lang == Lang::En { ", " } else { "、" });
                let count = components::text::queens(voice, queens.len() as u64);
                let advise = if *fewest { text::take_back_fewest } else { text::take_back_enough };
                advise(voice, &count, &named)
            }
            Some(Way::Back(None)) if conflicts(&self.link.queens()).next().is_some() => {
                text::move_one(voice).to_owned()
            }
            Some(Way::Back(None)) => text::no_way_out_found(voice).to_owned(),
            Some(Way::Unsolvable) => text::unsolvable(voice).to_owned(),
            _ => String::new(),
        }
    }

    /// The solution's queen in the open row with the least choice, which is the row to think about.
    fn next_queen(&self) -> Option<Square> {
        let Some(Way::On(solution)) = &self.advice.way else { return None };
        let queens = self.link.queens();
        let missing = solution.iter().copied().filter(|queen| !queens.contains(queen));
        missing.min_by_key(|queen| self.safe_in(queen.row))
    }

    fn safe_in(&self, row: u16) -> usize {
        let (queens, blocked) = (self.link.queens(), &self.link.position.blocked);
        let is_safe = |&col: &u16| is_free(Square::new(row, col), &queens, blocked);
        (0..self.link.size.cols).filter(is_safe).count()
    }
}

fn is_free(square: Square, queens: &[Square], blocked: &[Square]) -> bool {
    !blocked.contains(&square)
        && queens.iter().all(|&queen| queen != square && Conflict::between(square, queen).is_none())
}
