//! Reads a stretch of a list, as boards or as the text of a file.

use crate::jobs::{Job, Work};
use protocol::{Answer, List, Query, Reply, Request};
use solver::puzzle_api::SolutionList;
use solver::{Format, Square};

const TEXT_AT_A_TIME: usize = 1 << 20;

struct Reader {
    list: List,
    solutions: Box<dyn SolutionList>,
    next: u64,
    sink: Sink,
}

enum Sink {
    Boards { boards: Vec<Vec<Square>>, most: usize },
    Text { text: String, format: Format },
}

impl Sink {
    fn boards(most: u32) -> Self {
        Self::Boards { boards: Vec::new(), most: most as usize }
    }

    fn text(format: Format) -> Self {
        Self::Text { text: String::new(), format }
    }
}

pub(super) fn start(query: Query) -> Option<Box<dyn Job>> {
    let (list, next, sink) = match query {
        Query::Boards { list, first, most } => (list, first, Sink::boards(most)),
        Query::Text { list, first, format } => (list, first, Sink::text(format)),
    };
    let solutions = list.puzzle.open_list(&list.which)?;
    Some(Box::new(Reader { list, solutions, next, sink }))
}

impl Job for Reader {
    fn work(&mut self) -> Work {
        let Some(board) = self.solutions.fetch(self.next) else { return Work::More };
        let (number, size, has_ended) = (self.next, self.list.size, board.is_none());
        self.next += 1;
        let answer = match &mut self.sink {
            Sink::Boards { boards, most } => {
                boards.extend(board);
                if !has_ended && boards.len() < *most {
                    return Work::More;
                }
                Answer::Boards { boards: std::mem::take(boards), passed: self.solutions.position() }
            }
            Sink::Text { text, format } => {
                if number == 0 {
                    *text = format.head(size);
                }
                match board {
                    Some(board) if *format == Format::Lines => {
                        *text += &(self.solutions.line(&board) + "\n")
                    }
                    Some(board) => format.write(text, size, number, &board),
                    None => text.push_str(format.tail()),
                }
                if !has_ended && text.len() < TEXT_AT_A_TIME {
                    return Work::More;
                }
                Answer::Text { text: std::mem::take(text), next: (!has_ended).then_some(self.next) }
            }
        };
        Work::Done(Reply::Solutions(answer))
    }

    fn progress(&self) -> Option<Reply> {
        let Sink::Boards { boards, .. } = &self.sink else { return None };
        let passed = self.solutions.position();
        Some(Reply::Solutions(Answer::Boards { boards: boards.clone(), passed }))
    }

    fn take_on(&mut self, request: &Request) -> bool {
        (self.next, self.sink) = match request {
            Request::Solutions(Query::Boards { list, first, most }) if *list == self.list => {
                (*first, Sink::boards(*most))
            }
            Request::Solutions(Query::Text { list, first, format }) if *list == self.list => {
                (*first, Sink::text(*format))
            }
            _ => return false,
        };
        true
    }
}

#[cfg(test)]
#[path = "lists_tests.rs"]
mod tests;
