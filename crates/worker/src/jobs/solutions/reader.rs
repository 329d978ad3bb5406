//! Reads a stretch of a list, as boards or as the text of a file.

use crate::jobs::{Job, Work};
use protocol::{Answer, List, Query, Reply, Request};
use solver::knight::Tours;
use solver::queens::{Catalogue, Families};
use solver::{Format, Shelf, Square};

const TEXT_AT_A_TIME: usize = 1 << 20;

pub(super) struct Reader {
    list: List,
    shelf: Box<dyn Shelf>,
    next: u64,
    sink: Sink,
}

pub(super) enum Sink {
    Boards { boards: Vec<Vec<Square>>, most: usize },
    Text { text: String, format: Format },
}

impl Sink {
    pub(super) fn boards(most: u32) -> Self {
        Self::Boards { boards: Vec::new(), most: most as usize }
    }

    pub(super) fn text(format: Format) -> Self {
        Self::Text { text: String::new(), format }
    }
}

impl Reader {
    pub(super) fn new(list: List, first: u64, sink: Sink) -> Self {
        let shelf: Box<dyn Shelf> = match &list {
            List::Solutions(givens) => Box::new(Catalogue::new(givens)),
            List::Families(givens) => Box::new(Families::new(givens)),
            List::Tours(walk, order) => Box::new(Tours::new(walk, *order)),
        };
        Self { list, shelf, next: first, sink }
    }
}

impl Job for Reader {
    fn work(&mut self) -> Work {
        let Some(board) = self.shelf.fetch(self.next) else { return Work::More };
        let (number, size, has_ended) = (self.next, self.list.size(), board.is_none());
        self.next += 1;
        let answer = match &mut self.sink {
            Sink::Boards { boards, most } => {
                boards.extend(board);
                if !has_ended && boards.len() < *most {
                    return Work::More;
                }
                Answer::Boards { boards: std::mem::take(boards), passed: self.shelf.position() }
            }
            Sink::Text { text, format } => {
                if number == 0 {
                    *text = format.head(size);
                }
                match board {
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
        let passed = self.shelf.position();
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
