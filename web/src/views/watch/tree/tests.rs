use super::scene::{Kind, Scene};
use super::{ghosts, spread::spread};
use crate::link::Link;
use solver::engine::{Run, whole_tree};

/// The whole tree with its ghosts, and the number of its leaves.
fn haunted(fragment: &str) -> (Scene, Option<usize>) {
    let link = Link::read(&mut solver::keys::Reader::new(fragment));
    let setup = link.setup(link.algo);
    let mut scene =
        Scene::of_whole(&whole_tree(Run::new(&setup), protocol::MAX_TREE_NODES).unwrap());
    let leaves = ghosts::add(
        &mut scene,
        &*crate::puzzles::ui(link.puzzle).search_view(&setup, Default::default()),
    );
    spread(&mut scene, &|_| 10.0);
    (scene, leaves)
}

const TREES: [(&str, usize); 10] = [
    ("n=4", 256),
    ("n=5", 3125),
    ("n=4&algo=flags", 256),
    ("n=4&algo=brute", 256),
    ("n=5&algo=swap", 120),
    ("puzzle=subsets", 64),
    ("puzzle=knapsack", 8),
    ("puzzle=colouring", 81),
    ("puzzle=permutations", 27),
    ("puzzle=permutations&items=1,1,2,2&algo=swap", 24),
];

#[test]
fn with_its_ghosts_a_tree_has_the_leaves_of_the_whole_solution_space() {
    for (fragment, leaves) in TREES {
        assert_eq!(haunted(fragment).1, Some(leaves), "{fragment}");
    }
    let (six, leaves) = haunted("n=6");
    assert_eq!((six.nodes.len(), leaves), (895, None));
}

#[test]
fn nodes_keep_their_distance_and_parents_stand_over_their_children() {
    for (fragment, _) in TREES {
        let (scene, _) = haunted(fragment);
        let mut places: Vec<(u16, f32)> =
            scene.nodes.iter().map(|node| (node.level, node.x)).collect();
        places.sort_by(|a, b| a.partial_cmp(b).unwrap());
        assert!(
            places.windows(2).all(|pair| pair[0].0 < pair[1].0 || pair[1].1 - pair[0].1 > 9.9),
            "{fragment}"
        );
        assert!(
            places.iter().all(|place| (4.9..scene.width - 4.9).contains(&place.1)),
            "{fragment}"
        );
        let xs: Vec<f32> = scene.children(0).map(|child| scene.nodes[child].x).collect();
        assert!((f32::midpoint(xs[0], xs[xs.len() - 1]) - scene.nodes[0].x).abs() < 0.1);
    }
}

#[test]
fn four_queens_visit_17_nodes_and_the_keys_go_through_them_in_that_order() {
    let (mut scene, _) = haunted("n=4");
    let order: Vec<usize> = std::iter::successors(Some(0), |&index| scene.after(index)).collect();
    assert!(order.iter().filter_map(|&index| scene.nodes[index].number).eq(1..=17));
    assert!(order.windows(2).all(|pair| scene.before(pair[1]) == Some(pair[0])));
    let solutions = scene.nodes.iter().filter(|node| node.kind == Kind::Solution);
    assert_eq!(solutions.map(|node| node.number).collect::<Vec<_>>(), [Some(9), Some(13)]);
    scene.go_to(6);
    assert_eq!(scene.nodes[scene.current].number, Some(3));
    assert_eq!(scene.nodes.iter().filter(|node| node.is_on_path).count(), 3);
}
