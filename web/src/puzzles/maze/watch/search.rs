//! How the maze's search is drawn and told.

use super::text;
use crate::components::board::{Counted, Mark, StrokeKind};
use crate::components::{Sentence, Tone};
use crate::puzzle_api::search_view::{Call, Candidate, SearchView, Sketch, Stage, candidates};
use crate::puzzle_api::watch::{call_stack, ending, press_play};
use crate::puzzles::maze::{picture, text as common};
use messages::board::pair;
use messages::{Grouped, Locale, sentences};
use solver::Square;
use solver::engine::{Event, Goal, Outcome, Rejection, Snapshot};
use solver::puzzles::Setup;
use solver::puzzles::maze::{Direction, Maze, Strategy, Workings};
use yew::prelude::*;

pub struct MazeView<'a> {
    pub setup: &'a Setup,
    pub maze: &'a Maze,
    pub strategy: Strategy,
    pub locale: Locale,
}

impl MazeView<'_> {
    fn path(&self, snapshot: &Snapshot) -> Vec<Square> {
        [self.setup.fixed(), &snapshot.path].concat()
    }

    fn opening(&self) -> Sentence {
        let locale = self.locale;
        let idea = text::idea(locale, &common::order(locale, self.strategy.order));
        let marks = if self.strategy.keeps_marks {
            text::keep_idea(locale)
        } else {
            text::unmark_idea(locale)
        };
        let bound = if self.setup.goal == Goal::Best { text::bound_idea(locale) } else { "" };
        Tone::Plain.says(sentences(locale, &[press_play(locale), &idea, marks, bound]))
    }

    fn check(&self, snapshot: &Snapshot, square: Square, rejection: Option<Rejection>) -> Sentence {
        let locale = self.locale;
        let direction = snapshot.path.last().and_then(|&head| Direction::between(head, square));
        let look = text::look(
            locale,
            &direction.map_or("", |direction| common::direction(locale, direction)),
        );
        match rejection {
            None => {
                Tone::Plain.says(look).then(locale, &text::is_open(locale, &pair(locale, square)))
            }
            Some(Rejection::Bounded) => {
                let moves = common::moves(locale, self.path(snapshot).len());
                let why = text::bounded_by(
                    locale,
                    &pair(locale, square),
                    &moves,
                    &snapshot.best.unwrap_or(0),
                );
                Tone::Conflict.says(look).then(locale, &why)
            }
            Some(rejection) => {
                Tone::Conflict.says(look).then(locale, &self.explain(square, rejection))
            }
        }
    }

    fn arrival(&self, snapshot: &Snapshot, square: Square) -> Sentence {
        let (locale, visits) =
            (self.locale, Workings::of(snapshot).visits[self.maze.size().index(square)]);
        let remark = match self.setup.goal {
            _ if square == self.maze.exit() => text::at_exit(locale).to_owned(),
            _ if visits < 2 => String::new(),
            Goal::First => text::entered_in_vain(locale, &Grouped(visits)),
            Goal::All | Goal::Best => text::entered_again(locale, &Grouped(visits)),
        };
        Tone::Plain.says(text::entered(locale, &pair(locale, square))).then(locale, &remark)
    }

    fn last_words(&self, last: Sentence, snapshot: &Snapshot) -> Sentence {
        let (locale, goal) = (self.locale, self.setup.goal);
        if self.strategy.keeps_marks && goal != Goal::First && snapshot.counters.solutions > 0 {
            return Tone::Plain.says(last.text).then(locale, text::over_with_marks(locale));
        }
        match snapshot.best {
            Some(best) => Tone::Success.says(last.text).then(
                locale,
                &text::over_with_shortest(locale, &common::moves(locale, best as usize)),
            ),
            None => ending(locale, last, snapshot, goal),
        }
    }

    fn call_name(&self, square: Square) -> String {
        format!("walk({}, {})", self.locale.index(square.row), self.locale.index(square.col))
    }
}

impl SearchView for MazeView<'_> {
    fn draw(&self, snapshot: &Snapshot, stage: &Stage) -> Html {
        let (path, workings) = (self.path(snapshot), Workings::of(snapshot));
        let mut picture = picture::of_path(self.maze, &path);
        for branch in &snapshot.levels[snapshot.path.len()].tried {
            if matches!(branch.outcome, Outcome::Explored { .. }) {
                picture.mark(&[branch.square], Mark::Explored);
            }
        }
        picture.mark(&workings.left_marked, Mark::Pruned);
        match (snapshot.event, path.last()) {
            (Some(Event::Check(square, None)), _) => picture.mark(&[square], Mark::Legal),
            (Some(Event::Check(square, Some(_))), Some(&head)) => {
                picture.add_stroke(StrokeKind::Attack, &[head, square])
            }
            (Some(Event::Backtrack(square)), _) if !self.strategy.keeps_marks => {
                picture.mark(&[square], Mark::Reset)
            }
            _ => {}
        }
        if stage.shows_heat {
            picture = picture::of_path(self.maze, &[]);
            picture.add_counts(&workings.visits, Counted::Visits, &|square| {
                !self.maze.is_wall(square)
            });
        }
        stage.board(picture)
    }

    fn sentence(&self, snapshot: &Snapshot) -> Sentence {
        let locale = self.locale;
        let sentence = match snapshot.event {
            None => self.opening(),
            Some(Event::Check(square, rejection)) => self.check(snapshot, square, rejection),
            Some(Event::Place(square)) => self.arrival(snapshot, square),
            Some(Event::Backtrack(square)) => {
                let say =
                    if self.strategy.keeps_marks { text::left_marked } else { text::left_unmarked };
                Tone::Plain.says(say(locale, &pair(locale, square)))
            }
            Some(_) => {
                let moves = common::moves(locale, self.path(snapshot).len() - 1);
                let found = Tone::Success.says(text::found(
                    locale,
                    &Grouped(snapshot.counters.solutions),
                    &moves,
                ));
                found
                    .then(locale, if snapshot.best.is_some() { text::new_best(locale) } else { "" })
            }
        };
        if snapshot.next.is_none() { self.last_words(sentence, snapshot) } else { sentence }
    }

    fn data(&self, _: &Snapshot, _: &Callback<Option<[Square; 2]>>) -> (Html, u8) {
        (Html::default(), 0)
    }

    fn calls(&self, snapshot: &Snapshot, most: usize) -> (&'static str, Vec<Call>) {
        let mut calls = Vec::new();
        if let Some(Event::Backtrack(square)) = snapshot.event {
            calls.push(Call {
                depth: snapshot.path.len(),
                name: self.call_name(square),
                variables: "return".to_owned(),
                candidates: Vec::new(),
                is_running: true,
            });
        }
        for (depth, &from) in snapshot.path.iter().enumerate().rev().take(most - calls.len()) {
            let named = |(to, state)| {
                let label = Direction::between(from, to)
                    .map(|direction| common::direction(self.locale, direction).to_owned());
                Candidate { label, score: None, state }
            };
            let candidates = candidates(&snapshot.levels[depth + 1], snapshot.counters.step)
                .map(named)
                .collect();
            let is_running = calls.is_empty();
            calls.push(Call {
                depth,
                name: self.call_name(from),
                variables: String::new(),
                candidates,
                is_running,
            });
        }
        (call_stack(self.locale), calls)
    }

    fn level_name(&self, depth: usize) -> String {
        match self.setup.fixed().len() + depth {
            0 => common::start(self.locale).to_owned(),
            moves => text::level(self.locale, &moves),
        }
    }

    fn node_name(&self, square: Square) -> String {
        format!("{},{}", self.locale.index(square.row), self.locale.index(square.col))
    }

    fn clash_name(&self, _: Square, _: Square) -> &'static str {
        text::been_here(self.locale)
    }

    fn sketch(&self, path: &[Square]) -> Option<Sketch> {
        let walls =
            self.maze.size().squares().filter(|&square| self.maze.is_wall(square)).collect();
        Sketch::of_path(self.maze.size(), walls, [self.setup.fixed(), path].concat())
    }

    fn choice_name(&self, square: Square) -> String {
        pair(self.locale, square)
    }

    fn explain(&self, square: Square, rejection: Rejection) -> String {
        let say = match rejection {
            Rejection::Forbidden => common::wall,
            Rejection::ClashesWith(_) => text::on_the_path,
            Rejection::Explored => text::still_marked,
            _ => text::bounded,
        };
        say(self.locale, &pair(self.locale, square))
    }
}
