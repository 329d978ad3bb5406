//! What a program may use. docs/programs.md states each of these.

pub const SOURCE_BYTES: usize = 200_000;
pub const INPUT_BYTES: usize = 2_000_000;
/// Brackets, blocks and chained operators inside each other.
pub const NESTING: usize = 200;
/// Numbers, characters and references that are in use at once.
pub const CELLS: usize = 12_000_000;
pub const OUTPUT_BYTES: usize = 16_000_000;
/// Calls that have not returned. Python has its own limit below this one.
pub const DEPTH: usize = 100_000;
/// The command stops a program after this many lines. The page asks instead.
pub const STEPS: u64 = 1_000_000_000;
