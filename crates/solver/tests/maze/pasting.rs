//! Mazes as people paste them.

use solver::keys::Value;
use solver::puzzles::maze::{BadMaze, Pasted};

fn read(text: &str) -> Result<String, BadMaze> {
    Pasted::read(text).map(|pasted| pasted.maze.write())
}

#[test]
fn every_usual_form_gives_the_same_maze() {
    for text in [
        "S.X/X../X.E",
        "\u{feff}S . #\r\n# . .\r\n\r\n# . E\r\n",
        "  S #\n  #  \n  # E",
        "0 0 1\n1 0 0\n1 0 0",
        "001\n100\n100",
        "110\n011\n011",
        "3 3\n0\t0\t1\n1\t0\t0\n1\t0\t0",
        "int maze[3][3] = {\n  {0, 0, 1}, // top\n  {1, 0, 0},\n  {1, 0, 0}\n};",
        "maze = [[0, 0, 1], [1, 0, 0], [1, 0, 0]]",
        "char m[3][4] = {\"S.#\", \"#..\", \"#.E\"};",
        "[['S', '.', '#'], ['#', '.', '.'], ['#', '.', 'E']]",
        "[[\"S\", \".\", \"#\"], [\"#\", \".\", \".\"], [\"#\", \".\", \"E\"]]",
        "S，0，1\n1，0，0\n1，0，E",
    ] {
        assert_eq!(read(text).as_deref(), Ok("S.X/X../X.E"), "{text}");
    }
    assert_eq!(read("1111\n1001\n1101\n1111").as_deref(), Ok("XXXX/XS.X/XXEX/XXXX"));
}

#[test]
fn a_bad_maze_gets_its_cause() {
    for (text, cause) in [
        (" \n", BadMaze::Empty),
        ("..#\n..E", BadMaze::NoStart),
        ("S.#\n...", BadMaze::NoExit),
        ("0", BadMaze::NoStart),
        ("S.S\n..E", BadMaze::TwoStarts),
        ("S.E\n..E", BadMaze::TwoExits),
        ("S..\n.#\n..E", BadMaze::Ragged { row: 2, squares: 2, expected: 3 }),
        ("S..\n.?E", BadMaze::Unknown { row: 2, letter: '?' }),
        ("00\n01", BadMaze::CornersDiffer),
        (&"0".repeat(33), BadMaze::TooLarge),
    ] {
        assert_eq!(read(text), Err(cause), "{text}");
    }
}
