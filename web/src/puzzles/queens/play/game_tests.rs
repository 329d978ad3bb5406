use super::*;
use crate::link::Settings;
use crate::puzzle_api::play::play_all;
use solver::keys::Reader;
use solver::puzzles::Puzzle;
use solver::puzzles::queens::Line;

const fn at(row: u16, col: u16) -> Square {
    Square::new(row, col)
}

fn play(link: Link, strict: bool, moves: &[Move]) -> (Position, Outcome) {
    let turns: Vec<Turn> = moves.iter().cloned().map(Move::turn).collect();
    play_all(&link, Settings { strict: Some(strict), ..Settings::default() }, &turns)
}

fn refused(refusal: Refusal) -> Outcome {
    Outcome::Refused(Encoded::of(&refusal))
}

#[test]
fn a_bad_move_stays_unless_the_game_is_strict() {
    let moves = [Move::ToggleQueen(at(0, 0)), Move::ToggleQueen(at(2, 2))];
    assert_eq!(play(Link::new(Puzzle::Queens), false, &moves).0.placed, [at(0, 0), at(2, 2)]);
    let (position, outcome) = play(Link::new(Puzzle::Queens), true, &moves);
    let conflict = Conflict { a: at(2, 2), b: at(0, 0), line: Line::Diagonal };
    assert_eq!((position.placed, outcome), (vec![at(0, 0)], refused(Refusal::Attacked(conflict))));
}

#[test]
fn a_moved_queen_does_not_attack_herself_and_a_refused_one_stays_put() {
    let start = [Move::ToggleQueen(at(0, 0)), Move::ToggleQueen(at(1, 2))];
    for (to, stands) in [(at(1, 3), at(1, 3)), (at(1, 1), at(1, 2)), (at(0, 0), at(1, 2))] {
        let moves = [&start[..], &[Move::DragQueen(at(1, 2), Some(to))]].concat();
        assert_eq!(play(Link::new(Puzzle::Queens), true, &moves).0.placed, [at(0, 0), stands]);
    }
}

#[test]
fn fixed_queens_and_blocked_squares_hold() {
    let link = Link::read(&mut Reader::new("fixed=3,3"));
    let refusal = |moves: &[Move]| play(link.clone(), false, moves).1;
    assert_eq!(refusal(&[Move::ToggleQueen(at(3, 3))]), refused(Refusal::Fixed(at(3, 3))));
    assert_eq!(refusal(&[Move::ToggleBlocked(at(3, 3))]), refused(Refusal::Occupied(at(3, 3))));
    let onto_blocked = [Move::ToggleBlocked(at(0, 1)), Move::SetRows(vec![(0, Some(1))])];
    assert_eq!(refusal(&onto_blocked), refused(Refusal::OnBlocked(at(0, 1))));
}

#[test]
fn a_restored_board_can_still_be_undone() {
    let link = Link::new(Puzzle::Queens).playing(&[at(0, 0), at(1, 2)]);
    assert_eq!(play(link, false, &[Move::Undo]).0.placed, [at(0, 0)]);
}

#[test]
fn clearing_keeps_blocked_squares_that_the_student_cannot_put_back() {
    for (lock, blocked) in [("", vec![]), ("&lock=options", vec![at(1, 1)])] {
        let keys = format!("queens=0,0&blocked=1,1{lock}");
        let link = Link::read_whole(&mut Reader::new(&keys));
        assert_eq!(
            play_all(&link, Settings::default(), &[Turn::Clear]).0,
            Position { blocked, ..Position::default() }
        );
    }
}
