//! Moving through a run gives the moments that running straight through does.

use program::{Ending, Language, Launch, Moment, Motion, Shown};
use runner::Timeline;
use solver::Random;

const SOURCE: &str = "\
def place(q, row):
    if row == 2:
        print(q)
        return 1
    q[row] = row + 5
    found = place(q, row + 1)
    return found
q = [0, 0]
place(q, 0)
print('done')
q[2] = 1";

fn go(timeline: &mut Timeline, motion: Motion) -> Moment {
    timeline.go(motion);
    while !timeline.work() {}
    timeline.moment().unwrap()
}

fn until(is_forward: bool, depth: u32, lines: &[u32]) -> Motion {
    Motion::Until { is_forward, depth, lines: lines.to_vec() }
}

#[test]
fn a_step_is_a_line_and_each_motion_lands_where_it_says() {
    let timeline = &mut Timeline::new(&Launch::new(SOURCE, Language::Python, ""));
    let lines: Vec<u32> = (1..=17).map(|step| go(timeline, Motion::To(step)).line).collect();
    assert_eq!(lines, [1, 8, 9, 2, 5, 6, 2, 5, 6, 2, 3, 4, 7, 7, 10, 11, 11]);

    let end = go(timeline, Motion::To(u64::MAX));
    assert!(matches!(end.ending, Some(Ending::Fault { line: 11, .. })));
    let calls: Vec<String> = end
        .calls
        .iter()
        .map(|call| format!("{} {} {}", call.depth, call.label, call.returned.as_ref().unwrap()))
        .collect();
    assert_eq!(calls, ["0 place(q, 0) 1", "1 place(q, 1) 1", "2 place(q, 2) 1"]);
    assert_eq!(go(timeline, Motion::PrintOf(end.output[0].0)).step, 11);

    let Shown::Row(row) = &end.globals[0].shown else { panic!() };
    assert_eq!((row.cells.join(" "), row.written), ("5 6".to_owned(), Some(1)));
    let write = go(timeline, Motion::WriteOf(row.first));
    assert_eq!((write.step, write.frames[0].call.as_str()), (5, "place(q, 0)"));

    let call = go(timeline, Motion::To(6));
    assert_eq!(go(timeline, until(true, call.depth, &[])).step, 14);
    assert_eq!(go(timeline, until(false, call.depth, &[])).step, 6);
    assert_eq!(go(timeline, until(true, call.depth - 1, &[])).step, 15);
    assert_eq!(go(timeline, until(false, 0, &[5])).step, 8);
    assert_eq!(go(timeline, until(false, 0, &[3])).step, 1);
}

#[test]
fn seeks_in_any_order_show_the_same_moments() {
    let mut random = Random::new(7);
    for (case, launch) in
        crate::samples::all().into_iter().filter(|(case, _)| case["ends"] != "syntax")
    {
        let (ordered, shuffled) = (&mut Timeline::new(&launch), &mut Timeline::new(&launch));
        let last = go(shuffled, Motion::To(300_000)).step;
        let mut steps: Vec<u64> = (0..6).map(|_| 1 + random.below(last as usize) as u64).collect();
        let seen = |moment: Moment| Moment { reach: 0, is_complete: false, ..moment };
        let mut moments: Vec<Moment> =
            steps.iter().map(|&step| seen(go(shuffled, Motion::To(step)))).collect();
        steps.sort_unstable();
        moments.sort_by_key(|moment| moment.step);
        let in_order: Vec<Moment> =
            steps.iter().map(|&step| seen(go(ordered, Motion::To(step)))).collect();
        assert_eq!(moments, in_order, "{}", case["file"]);
    }
}
