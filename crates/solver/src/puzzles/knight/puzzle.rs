//! Joins the knight's search to the engine.

use super::{Knight, MoveOrder, NoTour, Order, Tours, Walk, exercises, jobs, link, search};
use crate::keys::Value;
use crate::puzzle_api::{HandMethod, Level};
use crate::puzzles::{
    Algo, Goal, Instance, Job, Kind, Material, OwnKeys, Position, Run, Searches, SolutionList,
};
use crate::{Encoded, Random, Size, Square};

const NAMED_ORDERS: [Order; 3] = [Order::Clockwise, Order::Warnsdorff, Order::Edges];

impl Searches for Knight {
    /// The search starts by stepping on the walk's last square.
    type Start = Walk;
    type Method = Order;

    fn method(algo: Algo, search_keys: &OwnKeys) -> Order {
        let named = NAMED_ORDERS.into_iter().find(|order| order.algo() == algo);
        named.unwrap_or(Order::Custom(link::move_order(search_keys)))
    }

    fn parse_method(name: &str) -> Option<Order> {
        let named = NAMED_ORDERS.into_iter().find(|order| order.algo().0 == name);
        named.or(MoveOrder::parse(name).map(Order::Custom))
    }

    fn start(instance: &Instance, position: &Position) -> Walk {
        if position.path.is_empty() {
            link::walk(instance, &[instance.start.unwrap_or_default()])
        } else {
            link::walk(instance, &position.path)
        }
    }

    fn describe(walk: &Walk) -> (Instance, Position) {
        let mut instance =
            Instance { start: walk.path().first().copied(), ..Instance::plain(walk.size()) };
        link::set_closed(&mut instance, walk.closed());
        (instance, Position::along(walk.path()))
    }

    fn size(walk: &Walk) -> Size {
        walk.size()
    }

    fn fixed(walk: &Walk) -> &[Square] {
        walk.path().split_last().map_or(&[], |(_, fixed)| fixed)
    }

    fn run(walk: &Walk, order: Order, goal: Goal) -> Run {
        search::start(walk, order, goal)
    }

    fn estimate_steps(walk: &Walk, _: Order, goal: Goal) -> Option<f64> {
        let is_exhaustive = goal == Goal::All || NoTour::of(walk).is_some();
        is_exhaustive.then(|| search::estimate_steps(walk))
    }

    fn fewest_steps(_: &Walk, _: Order) -> f64 {
        0.0
    }

    fn draw_exercise(
        order: Order,
        kind: Kind,
        level: Level,
        random: &mut Random,
    ) -> Option<Material> {
        match kind {
            Kind::Finish => exercises::finish(level, random),
            Kind::Clash => exercises::illegal_jump(level, random),
            _ => exercises::follow_search(order, kind, level, random),
        }
    }

    fn start_job(question: &Encoded) -> Option<Box<dyn Job>> {
        Some(jobs::start(question.decode()?))
    }

    fn open_list(which: &Encoded) -> Option<Box<dyn SolutionList>> {
        let (walk, order): (Walk, Order) = which.decode()?;
        Some(Box::new(Tours::new(&walk, order)))
    }
}
