//! The link keys that these puzzles share, and what a position is.

use super::method::parse_off;
use super::{PRUNING_OFF, SlotRules};
use crate::engine::Goal;
use crate::keys::{OwnKeys, Reader, Writer};
use crate::puzzle_api::{Algo, CodeExercises, Instance, Kind, Position, Rules};
use crate::{Random, Size, Square};

const CHOICES: &str = "choices";
/// It says only where things are drawn, so moving them does not make another board.
pub const PLACES: &str = "places";

impl<P: SlotRules + 'static> Rules for P {
    fn id(&self) -> &'static str {
        self.about().id
    }

    fn as_slots(&self) -> Option<&dyn SlotRules> {
        Some(self)
    }

    fn algos(&self) -> Vec<Algo> {
        self.about().algos.iter().map(|algo| algo.0).collect()
    }

    fn default_algo(&self) -> Algo {
        self.about().algos[0].0
    }

    fn exercise_algos(&self) -> Vec<Algo> {
        self.algos()
    }

    fn exercise_kinds(&self) -> &'static [Kind] {
        &[Kind::Finish, Kind::Trace, Kind::Cut]
    }

    fn code_exercises(&self) -> CodeExercises {
        CodeExercises::default()
    }

    fn vary(&self, instance: &Instance, random: &mut Random) -> Instance {
        <dyn SlotRules>::open(self, instance).shuffled(random).instance()
    }

    fn program_input(&self, instance: &Instance) -> String {
        <dyn SlotRules>::open(self, instance).program_input()
    }

    fn goals(&self) -> &'static [Goal] {
        self.about().goals
    }

    fn default_goal(&self) -> Goal {
        self.about().goals[0]
    }

    fn lessons(&self) -> &'static [u16] {
        self.about().lessons
    }

    fn read_instance(&self, reader: &mut Reader) -> Instance {
        read_instance(self, reader)
    }

    fn write_size(&self, _: Size, _: &mut Writer) {}

    fn read_search_keys(&self, reader: &mut Reader) -> OwnKeys {
        let mut keys = OwnKeys::default();
        match reader.text(PRUNING_OFF).map(|text| parse_off(self.about(), text)) {
            Some(Some(off)) => keys.set_unless(PRUNING_OFF, &off, &Vec::new()),
            Some(None) => reader.reject(PRUNING_OFF),
            None => {}
        }
        keys
    }

    /// An instance has its own size.
    fn resized(&self, instance: &Instance, _: Size) -> Instance {
        instance.clone()
    }

    fn layout(&self, instance: &Instance) -> Option<String> {
        let mut writer = Writer::default();
        instance.terms.without(PLACES).write(&mut writer);
        Some(writer.finish())
    }

    fn deepest(&self, size: Size) -> usize {
        size.rows.into()
    }

    fn can_filter_by(&self, _: &Instance, choices: &[Square]) -> bool {
        choices.is_empty()
    }

    fn read_position(&self, reader: &mut Reader, instance: &Instance) -> Option<Position> {
        let can_hold = |choices: &Vec<Square>| self.fits(instance, &position(choices));
        Some(position(&reader.read_if(CHOICES, can_hold)?))
    }

    fn write_position(&self, position: &Position, writer: &mut Writer) {
        writer.put_unless(CHOICES, &position.placed, &Vec::new());
    }

    fn fits(&self, instance: &Instance, shown: &Position) -> bool {
        *shown == position(&shown.placed) && can_hold(self, instance, &shown.placed)
    }

    fn start_of(&self, _: &Position) -> Option<Square> {
        None
    }

    fn with_pieces(&self, _: &Instance, _: &Position, choices: &[Square]) -> Position {
        position(choices)
    }

    fn is_sound(&self, instance: &Instance, position: &Position) -> bool {
        <dyn SlotRules>::open(self, instance).first_fault(&position.placed).is_none()
    }

    fn is_solved(&self, instance: &Instance, position: &Position) -> bool {
        <dyn SlotRules>::open(self, instance).is_solution(&position.placed)
    }
}

pub(super) fn position(choices: &[Square]) -> Position {
    Position { placed: choices.to_vec(), ..Position::default() }
}

fn read_instance(rules: &dyn SlotRules, reader: &mut Reader) -> Instance {
    match rules.read_keys(&|key| reader.text(key).map(str::to_owned)) {
        Some(Ok(slots)) => return slots.instance(),
        Some(Err(bad)) => reader.reject_for(bad.key, crate::Encoded::of(&bad.flaw)),
        None => {}
    }
    rules.example(0).instance()
}

fn can_hold(rules: &dyn SlotRules, instance: &Instance, choices: &[Square]) -> bool {
    let is_alone = |(index, choice): (usize, &Square)| {
        instance.size.contains(*choice) && super::value_of(&choices[..index], choice.row).is_none()
    };
    choices.iter().enumerate().all(is_alone) && rules.open(instance).can_hold(choices)
}
