use super::*;
use crate::puzzles::queens::Counter;

fn finish(job: &mut dyn Job) -> Answer {
    while !job.work() {}
    job.answer().unwrap().decode().unwrap()
}

fn follow_up(job: &mut dyn Job, question: Question) -> Answer {
    assert!(job.take_on(&Encoded::of(&question)));
    finish(job)
}

fn board(n: u16) -> Givens {
    Givens::none(n).unwrap()
}

fn advise(givens: Givens, placed: &[(u16, u16)]) -> Advice {
    let placed = placed.iter().map(|&(row, col)| Square::new(row, col)).collect();
    match finish(&mut *start(Question::Advise { givens, placed, with_heat: true })) {
        Answer::Advice(advice) => advice,
        other => panic!("not advice: {other:?}"),
    }
}

#[test]
fn advice_tells_a_way_on_from_a_dead_end_from_an_unsolvable_puzzle() {
    let open = advise(board(8), &[(0, 0)]);
    assert!(matches!(open.way, Some(Way::On(_))));
    assert_eq!((open.total, &open.heat.unwrap()[8..16]), (Some(4), &[0, 0, 0, 0, 1, 1, 2, 0][..]));

    let queens = vec![Square::new(1, 1)];
    let clash = advise(board(8), &[(0, 0), (1, 1)]);
    assert_eq!(clash.way, Some(Way::Back(Some(TakeBack { queens, fewest: true }))));
    assert_eq!(clash.total, Some(0));

    let cornered = Givens::new(4, &[Square::new(0, 0)], &[]).unwrap();
    assert_eq!(advise(cornered, &[(1, 2)]).way, Some(Way::Unsolvable));
}

#[test]
fn a_board_too_large_to_count_still_has_a_way_on() {
    let advice = advise(board(32), &[(5, 5)]);
    assert!(matches!(advice, Advice { way: Some(Way::On(_)), total: None, heat: None }));
}

#[test]
fn batches_add_up_and_a_counter_serves_only_its_own_position() {
    let query = |n, first, len| Question::Count { givens: board(n), batch: Batch { first, len } };
    let mut job = start(query(13, 0, 0));
    let units = Counter::new(&board(13)).unwrap().units();
    let mut sum = Tally::default();
    for (first, len) in [(2, units - 2), (0, 2)] {
        if let Answer::Count { tally, .. } = follow_up(&mut *job, query(13, first, len)) {
            sum = sum + tally;
        }
    }
    assert_eq!((sum.total, sum.unique()), (73_712, 9233));
    assert!(!job.take_on(&Encoded::of(&query(12, 0, 1))));
}
