//! Logs and bugs as recordings, played through the solver's own player.

use crate::causes::LAX;
use crate::samples::fixture;
use crate::searches::{SOUND, Test, lists, passes, queens};
use homework::{Fault, Options, Replay, Slip, check};
use solver::Square;
use solver::engine::{Event, Run, Snapshot};

fn replay(text: &str) -> Replay {
    check(text, &Options::default()).replay(0).expect(text)
}

fn at(replay: &Replay, step: u64) -> Snapshot {
    let mut run = Run::new(&replay.setup());
    run.advance_to(step);
    run.snapshot()
}

fn log(n: u16, refuses: Test, board: &mut Vec<u16>) -> String {
    let (row, mut text) = (board.len(), String::new());
    for col in 0..if row < n.into() { n } else { 0 } {
        board.push(col);
        if passes(board, refuses) {
            text += &format!("place {row} {col}\n{}remove {row} {col}\n", log(n, refuses, board));
        }
        board.pop();
    }
    text
}

#[test]
fn a_sound_log_has_the_published_counters_and_no_wrong_step() {
    let replay = replay(&log(8, SOUND, &mut Vec::new()));
    let counters = at(&replay, u64::MAX).counters;
    assert_eq!((replay.wrong_step, counters.placements, counters.solutions), (None, 2056, 92));
}

#[test]
fn a_log_opens_at_its_first_slip() {
    let sound = log(4, SOUND, &mut Vec::new());
    let undoless = replay(&sound.replacen("remove 1 2\n", "", 1));
    let left = Square::new(1, 2);
    assert_eq!((undoless.slip, undoless.slip_line), (Some(Slip::MissingUndo(left)), Some(3)));
    assert_eq!(at(&undoless, undoless.wrong_step.unwrap()).detail.decode(), Some(vec![left]));

    let hasty = replay(&sound.replacen("place 2 1\nremove 2 1\n", "", 1));
    assert_eq!((hasty.slip, hasty.slip_line), (Some(Slip::Skipped(Square::new(2, 1))), Some(5)));

    let lax = replay(&log(4, LAX[1].1, &mut Vec::new()));
    assert!(matches!(lax.slip, Some(Slip::Illegal(Fault::Clash(_)))));
    assert_eq!((lax.wrong_step, &lax.lines[..2]), (Some(2), &[1, 2][..]));
}

#[test]
fn a_broken_search_opens_at_its_first_clash_and_ends_on_the_students_total() {
    for (id, test) in LAX {
        let boards = queens(6, test);
        let replay = replay(&lists(&boards));
        let clashes = |step| solver::puzzles::queens::conflicts(&at(&replay, step).path).count();
        let wrong = replay.wrong_step.unwrap();
        assert!(clashes(wrong) > 0 && (0..wrong).all(|step| clashes(step) == 0), "{id}");
        assert_eq!(at(&replay, u64::MAX).counters.solutions, boards.len() as u64, "{id}");
    }
}

#[test]
fn every_other_bug_opens_at_the_kind_of_step_where_it_shows() {
    let five = queens(5, SOUND);
    let middle: Vec<_> = five.iter().filter(|board| board[0] == 2).cloned().collect();
    let opens_at = |text: &str| {
        let replay = replay(text);
        let Snapshot { event, counters, path, .. } = at(&replay, replay.wrong_step.unwrap());
        (replay.bug.unwrap().id(), event.unwrap(), counters.solutions, path.len())
    };
    let (back, place) = (
        |row, col| Event::Backtrack(Square::new(row, col)),
        |row, col| Event::Place(Square::new(row, col)),
    );
    for (text, expected) in [
        (lists(&five).repeat(2), ("global-state", Event::Solution, 11, 5)),
        (lists(&five) + &lists(&middle), ("mirror-duplicates", Event::Solution, 5, 5)),
        (fixture("queens-short-pairs.txt"), ("off-by-one-print", Event::Solution, 1, 6)),
        (fixture("queens-empty-boards.txt"), ("stored-without-copy", back(3, 2), 1, 3)),
        (fixture("queens-crowded-grids.txt"), ("no-undo", back(4, 3), 0, 4)),
        (fixture("knight-json-grid.txt"), ("start-revisited", place(0, 1), 0, 9)),
        (fixture("knight-json-grid-one-zero.txt"), ("start-revisited", place(0, 1), 0, 9)),
        (fixture("knight-unfinished-grid.txt"), ("greedy-dead-end", place(4, 0), 0, 60)),
        (
            "(0,0) (1,2) (2,4) (3,3) (4,1) (2,0) (0,1) (1,3) (2,2) (3,4) (4,2) (2,1) (0,2)".into(),
            ("wrong-move-table", place(3, 3), 0, 4),
        ),
    ] {
        assert_eq!(opens_at(&text), expected);
    }
    for name in ["edge-never-entered", "no-visited-test", "skipped-queens"] {
        assert!(replay(&fixture(&format!("kinds/{name}.txt"))).wrong_step.is_some(), "{name}");
    }
    let undoless = replay(&fixture("knight-zero-padded-grid.txt"));
    assert!(matches!(at(&undoless, undoless.wrong_step.unwrap()).event, Some(Event::Backtrack(_))));
}
