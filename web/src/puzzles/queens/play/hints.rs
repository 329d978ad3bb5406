//! What Play says of a queens position's future: the count, the heat map and the staged hint.

use super::text;
use crate::components::board::{Counted, Mark, Picture};
use crate::components::{self, Sentence, Tone, rich, stat};
use crate::link::Link;
use messages::board::pair;
use messages::{Lang, Locale, sentences};
use solver::Square;
use solver::puzzles::queens::{Advice, Conflict, TakeBack, Way, conflicts};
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
    pub locale: Locale,
    pub advice: &'a Advice,
    /// Whether the advice will say no more.
    pub is_final: bool,
    pub stage: Stage,
}

impl Hints<'_> {
    /// The hint button's label, and the stage that it leads to.
    pub fn next(&self) -> (&'static str, Option<Stage>) {
        let locale = self.locale;
        match (self.stage, self.next_queen()) {
            (Stage::Unasked, _) => (text::hint(locale), Some(Stage::Whether)),
            (Stage::Whether, Some(_)) => (text::which_row(locale), Some(Stage::Row)),
            (Stage::Row, Some(_)) => (text::which_square(locale), Some(Stage::Square)),
            _ => (text::hint(locale), None),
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
        let locale = self.locale;
        Some(match (self.stage, &self.advice.way, self.next_queen()) {
            (Stage::Unasked, ..) => return None,
            (_, None, _) => Tone::Plain.says(text::thinking(locale)),
            (Stage::Whether, _, Some(_)) => Tone::Plain.says(text::way_on(locale)),
            (Stage::Row, _, Some(queen)) => {
                let safe = components::text::squares(locale, self.safe_in(queen.row) as u64);
                Tone::Plain.says(text::look_at_row(locale, &locale.index(queen.row), &safe))
            }
            (_, _, Some(queen)) => Tone::Plain.says(text::try_square(locale, &pair(locale, queen))),
            (_, Some(Way::On(_)), _) => return None,
            (_, Some(Way::Unknown), _) => Tone::Plain.says(text::way_unknown(locale)),
            _ => Tone::Conflict.says(text::no_way_on(locale)).then(locale, &self.way_out()),
        })
    }

    pub fn draw(&self, picture: &mut Picture, with_heat: bool) {
        if let Some(heat) = self.advice.heat.as_ref()
            && with_heat
        {
            let queens = self.link.pieces();
            let is_free = |square| is_free(square, &queens, &self.link.position.blocked);
            picture.add_counts(heat, Counted::Solutions, &is_free);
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
        let locale = self.locale;
        let words = match (self.advice.total, &self.advice.way) {
            (Some(0), _) => {
                let way_out = if self.stage == Stage::Unasked { &self.way_out() } else { "" };
                sentences(locale, &[text::many_extend(locale), way_out])
            }
            (Some(total), _) => {
                let extend = if total == 1 { text::one_extends } else { text::many_extend };
                let key = match self.advice.heat {
                    _ if !with_heat => "",
                    Some(_) => text::heat_key(locale),
                    None if self.is_final => text::heat_too_large(locale),
                    None => text::heat_coming(locale),
                };
                sentences(locale, &[extend(locale), key])
            }
            (None, Some(Way::On(_))) if self.is_final => text::uncounted(locale).to_owned(),
            (None, _) if self.is_final => text::way_unknown(locale).to_owned(),
            (None, _) => text::counting(locale).to_owned(),
        };
        html! {
            <p class="outlook" data-say-after="" aria-busy={self.advice.way.is_none().then_some("true")}>
                if let Some(total) = self.advice.total { { stat("completions", total) }{ " " } }
                { rich(&words) }
            </p>
        }
    }

    fn way_out(&self) -> String {
        let locale = self.locale;
        match &self.advice.way {
            Some(Way::Back(Some(TakeBack { queens, fewest }))) => {
                let named: Vec<_> = queens.iter().map(|&queen| pair(locale, queen)).collect();
                let named = named.join(if locale.lang == Lang::En { ", " } else { "、" });
                let count = text::queens(locale, queens.len() as u64);
                let advise = if *fewest { text::take_back_fewest } else { text::take_back_enough };
                advise(locale, &count, &named)
            }
            Some(Way::Back(None)) if conflicts(&self.link.pieces()).next().is_some() => {
                text::move_one(locale).to_owned()
            }
            Some(Way::Back(None)) => text::no_way_out_found(locale).to_owned(),
            Some(Way::Unsolvable) => text::unsolvable(locale).to_owned(),
            _ => String::new(),
        }
    }

    /// The solution's queen in the open row with the least choice, which is the row to think about.
    fn next_queen(&self) -> Option<Square> {
        let Some(Way::On(solution)) = &self.advice.way else { return None };
        let queens = self.link.pieces();
        let missing = solution.iter().copied().filter(|queen| !queens.contains(queen));
        missing.min_by_key(|queen| self.safe_in(queen.row))
    }

    fn safe_in(&self, row: u16) -> usize {
        let (queens, blocked) = (self.link.pieces(), &self.link.position.blocked);
        let is_safe = |&col: &u16| is_free(Square::new(row, col), &queens, blocked);
        (0..self.link.instance.size.cols).filter(is_safe).count()
    }
}

fn is_free(square: Square, queens: &[Square], blocked: &[Square]) -> bool {
    !blocked.contains(&square)
        && queens.iter().all(|&queen| queen != square && Conflict::between(square, queen).is_none())
}
