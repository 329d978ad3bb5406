//! The link keys of queens, and what a position is.

use super::{Givens, GivensError, Queens};
use crate::Random;
use crate::keys::{Reader, Writer};
use crate::puzzle_api::CodeExercises;
use crate::puzzle_api::{DEFAULT_SIDE, read_side, write_sides};
use crate::puzzles::{Algo, Goal, Instance, Kind, OwnKeys, Position, Rules};
use crate::{Size, Square};

pub(super) const ALGOS: &[Algo] = &[
    Algo("scan"),
    Algo("swap"),
    Algo("flags"),
    Algo("loop"),
    Algo("brute"),
    Algo("bits"),
    Algo("forward"),
];

/// The fixed queens and the blocked squares, without the student's queens.
pub fn givens(instance: &Instance, position: &Position) -> Givens {
    Givens::new(instance.size.rows, &instance.fixed, &position.blocked)
        .expect("a link's size, fixed queens and blocked squares are checked when read")
}

/// Everything on the board, as a search would start from it.
pub fn givens_with_queens(instance: &Instance, position: &Position) -> Result<Givens, GivensError> {
    let queens = [&instance.fixed[..], &position.placed].concat();
    Givens::new(instance.size.rows, &queens, &position.blocked)
}

impl Rules for Queens {
    fn id(&self) -> &'static str {
        "queens"
    }

    /// In the order of [`super::Algorithm::ALL`].
    fn algos(&self) -> Vec<Algo> {
        ALGOS.to_vec()
    }

    fn default_algo(&self) -> Algo {
        ALGOS[0]
    }

    fn exercise_algos(&self) -> Vec<Algo> {
        super::Algorithm::IN_ORDER.map(|algorithm| ALGOS[algorithm as usize]).to_vec()
    }

    fn exercise_kinds(&self) -> &'static [Kind] {
        &Kind::ON_GRID
    }

    fn code_exercises(&self) -> CodeExercises {
        CodeExercises {
            programs: &[
                [include_str!("programs/scan.py.txt"), include_str!("programs/scan.java.txt")],
                [include_str!("programs/flags.py.txt"), include_str!("programs/flags.java.txt")],
            ],
            inputs: &["6", "4", "5", "7", "1"],
        }
    }

    /// Two queens of a random solution are fixed, so every board can be finished.
    fn vary(&self, instance: &Instance, random: &mut Random) -> Instance {
        Instance { fixed: super::variety::fixed_queens(instance.size, random), ..instance.clone() }
    }

    fn program_input(&self, instance: &Instance) -> String {
        instance.size.rows.to_string()
    }

    fn goals(&self) -> &'static [Goal] {
        &[Goal::First, Goal::All]
    }

    fn default_goal(&self) -> Goal {
        Goal::All
    }

    fn lessons(&self) -> &'static [u16] {
        &[1, 2, 3, 4, 5, 6, 16, 17, 18]
    }

    fn read_instance(&self, reader: &mut Reader) -> Instance {
        let n = read_side(reader, "n").unwrap_or(DEFAULT_SIDE);
        let empty = Instance::plain(Size::square(n));
        let fixed = reader.read_if("fixed", |fixed: &Vec<_>| self.can_filter_by(&empty, fixed));
        Instance { fixed: fixed.unwrap_or_default(), ..empty }
    }

    fn write_size(&self, size: Size, writer: &mut Writer) {
        write_sides(size, writer);
    }

    fn read_search_keys(&self, _: &mut Reader) -> OwnKeys {
        OwnKeys::default()
    }

    fn resized(&self, _: &Instance, size: Size) -> Instance {
        Instance::plain(Size::square(size.rows))
    }

    fn layout(&self, _: &Instance) -> Option<String> {
        None
    }

    fn deepest(&self, size: Size) -> usize {
        size.rows.into()
    }

    fn can_filter_by(&self, instance: &Instance, queens: &[Square]) -> bool {
        let all = [&instance.fixed[..], queens].concat();
        instance.has_room_for(queens, &[]) && Givens::new(instance.size.rows, &all, &[]).is_ok()
    }

    fn read_position(&self, reader: &mut Reader, instance: &Instance) -> Option<Position> {
        let blocked = reader.read_if("blocked", |list: &Vec<_>| instance.has_room_for(list, &[]));
        let taken = blocked.as_deref().unwrap_or_default();
        let queens = reader.read_if("queens", |list: &Vec<_>| instance.has_room_for(list, taken));
        if queens.is_none() && blocked.is_none() {
            return None;
        }
        Some(Position {
            placed: queens.unwrap_or_default(),
            blocked: blocked.unwrap_or_default(),
            path: Vec::new(),
        })
    }

    fn write_position(&self, position: &Position, writer: &mut Writer) {
        writer.put_unless("queens", &position.placed, &Vec::new());
        writer.put_unless("blocked", &position.blocked, &Vec::new());
    }

    fn fits(&self, instance: &Instance, position: &Position) -> bool {
        position.path.is_empty()
            && instance.has_room_for(&position.blocked, &[])
            && instance.has_room_for(&position.placed, &position.blocked)
    }

    fn start_of(&self, _: &Position) -> Option<Square> {
        None
    }

    fn with_pieces(&self, instance: &Instance, position: &Position, queens: &[Square]) -> Position {
        let mut position = Position { placed: queens.to_vec(), ..position.clone() };
        position.placed.retain(|queen| !instance.fixed.contains(queen));
        position.blocked.retain(|square| !queens.contains(square));
        position
    }

    fn is_sound(&self, instance: &Instance, position: &Position) -> bool {
        givens_with_queens(instance, position).is_ok()
    }

    fn is_solved(&self, instance: &Instance, position: &Position) -> bool {
        givens_with_queens(instance, position)
            .is_ok_and(|all| all.fixed().len() == usize::from(all.n()))
    }
}
