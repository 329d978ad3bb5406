use super::*;
use protocol::{List, Request};
use solver::puzzles::Puzzle;
use solver::puzzles::queens::{self, Givens};
use solver::{Encoded, Format, Size};

fn finish(job: &mut dyn Job) -> Answer {
    loop {
        match job.work() {
            Work::More => {}
            Work::Done(Reply::Solutions(answer)) => return answer,
            Work::Done(other) => panic!("not an answer: {other:?}"),
        }
    }
}

fn follow_up(job: &mut dyn Job, query: Query) -> Answer {
    assert!(job.take_on(&Request::Solutions(query)));
    finish(job)
}

fn queens(n: u16) -> List {
    let which = Encoded::of(&queens::List::Solutions(Givens::none(n).unwrap()));
    List { puzzle: Puzzle::Queens, size: Size::square(n), which }
}

fn start(query: Query) -> Box<dyn Job> {
    super::start(query).unwrap()
}

#[test]
fn a_list_that_runs_out_says_how_long_it_is() {
    for (first, found) in [(90, 2), (500, 0)] {
        let query = Query::Boards { list: queens(8), first, most: 10 };
        let Answer::Boards { boards, passed } = finish(&mut *start(query)) else { panic!() };
        assert_eq!((boards.len(), passed), (found, 92));
    }
}

#[test]
fn a_file_is_the_same_whether_or_not_its_worker_is_replaced_midway() {
    let format = Format::LeetCode;
    let query = |first| Query::Text { list: queens(12), first, format };
    let (mut job, mut file, mut wanted) = (start(query(0)), String::new(), Some(0));
    while let Some(first) = wanted {
        let answer = follow_up(&mut *job, query(first));
        assert_eq!(answer, finish(&mut *start(query(first))));
        let Answer::Text { text, next } = answer else { panic!("not text") };
        file += &text;
        wanted = next;
    }
    assert!(file.len() > 2 << 20);
    assert_eq!(file.len() as u64, format.bytes(Size::square(12), 14_200));
}
