//! Cuts exercises from a recorded search. Teachers' links hold seeds, so every number and draw here is frozen.

use super::search::SlotSearch;
use super::{SlotRules, Slots, Way};
use crate::Random;
use crate::engine::{Choice, Event, Goal, Rejection, Search};
use crate::puzzle_api::{Kind, Level, Material};

const MOST_STEPS: usize = 20_000;

/// A step, and how the search stands after it.
struct Moment {
    event: Event,
    path: Vec<Choice>,
    best: Option<u64>,
}

pub(super) fn draw(
    rules: &dyn SlotRules,
    algo: u8,
    kind: Kind,
    level: Level,
    random: &mut Random,
) -> Option<Material> {
    let (slots, about) = (rules.draw(level, random), rules.about());
    if kind == Kind::Finish {
        return finish(&*slots, &record(&*slots, Way::quickest(about), Goal::All)?, level, random);
    }
    let goal = if about.goals.contains(&Goal::All) { Goal::All } else { Goal::Best };
    let moments = record(&*slots, Way::new(about, algo, &[]), goal)?;
    let starts: Vec<usize> =
        (0..moments.len()).filter(|&at| matches!(moments[at].event, Event::Place(_))).collect();
    let start = random.pick(&starts)?;
    let (given, ahead) = (&moments[start].path, &moments[start + 1..]);
    let material = Material {
        fixed: 0,
        best: moments[start].best,
        ..Material::position(slots.instance(), given.clone(), Vec::new())
    };
    if kind == Kind::Trace {
        trace(material, ahead, start as u64 + 1, level)
    } else {
        next_cut(material, &*slots, ahead, start as u64 + 1, level)
    }
}

fn record(slots: &dyn Slots, way: Way, goal: Goal) -> Option<Vec<Moment>> {
    let (mut search, mut moments) = (SlotSearch::new(slots.chooser(way, &[], goal)), Vec::new());
    while let Some(event) = search.step() {
        moments.push(Moment { event, path: search.path().to_vec(), best: search.best() });
        if moments.len() > MOST_STEPS {
            return None;
        }
    }
    Some(moments)
}

/// The start of a solution is given, and any way to finish it is right.
fn finish(
    slots: &dyn Slots,
    moments: &[Moment],
    level: Level,
    random: &mut Random,
) -> Option<Material> {
    let solved = moments.iter().filter(|moment| moment.event == Event::Solution);
    let solutions: Vec<&[Choice]> = solved.map(|moment| &moment.path[..]).collect();
    let solution = random.pick(&solutions)?;
    let given = &solution[..level.choose([2, 1, 1]).min(solution.len())];
    let endings = solutions.iter().filter_map(|other| Some(other.strip_prefix(given)?.to_vec()));
    let is_open = !slots.is_answer(given);
    is_open.then(|| Material::position(slots.instance(), given.to_vec(), endings.collect()))
}

/// The next placements and backtracks, among which a candidate is cut. `step` is the one before `ahead`.
fn trace(mut material: Material, ahead: &[Moment], step: u64, level: Level) -> Option<Material> {
    let (length, mut moves, mut lifts) = (level.choose([4, 6, 8]), Vec::new(), 0);
    let mut since = step;
    for (moment, now) in ahead.iter().zip(step + 1..) {
        match moment.event {
            Event::Place(choice) | Event::Backtrack(choice) => {
                lifts += usize::from(moment.event == Event::Backtrack(choice));
                moves.push(choice);
                material.steps.push(std::mem::replace(&mut since, now));
            }
            Event::Check(choice, Some(cut)) => material.cuts.push((moves.len(), choice, cut)),
            _ => {}
        }
        if moves.len() == length {
            material.answers.push(moves);
            let is_telling = !material.cuts.is_empty() && lifts > 0 && 2 * lifts <= length + 2;
            return is_telling.then_some(material);
        }
    }
    None
}

/// The answer is the choice that is cut next, and then `(reason, 0)`.
fn next_cut(
    mut material: Material,
    slots: &dyn Slots,
    ahead: &[Moment],
    step: u64,
    level: Level,
) -> Option<Material> {
    let at = ahead.iter().position(|moment| moment.event.fault().is_some())?;
    let (choice, cut): (Choice, Rejection) = ahead[at].event.fault()?;
    let count = |test: fn(&Event) -> bool| ahead[..at].iter().filter(|it| test(&it.event)).count();
    let placements = count(|event| matches!(event, Event::Place(_)));
    let is_in_reach = level.choose([placements == 0, placements <= 1, placements >= 1]);
    let [reason] = slots.reasons(&ahead[at].path, choice, cut)[..] else { return None };
    material.answers.push(vec![choice, Choice::new(reason, 0)]);
    material.cuts.push((placements, choice, cut));
    material.steps.push(step + at as u64 + 1);
    material.cut_after.clone_from(&ahead[at].path);
    // A search that swaps meets a repeat only when it comes back from the equal item.
    let most_turns = if matches!(cut, Rejection::Repeats(_)) { 3 } else { 0 };
    let turns = count(|event| matches!(event, Event::Backtrack(_) | Event::Solution));
    (is_in_reach && turns <= most_turns).then_some(material)
}
