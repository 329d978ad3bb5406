//! The stretches of a list that are near the reader. Nothing else of it is ever made.

use crate::browser::job::WorkerJob;
use protocol::{Answer, List, Query};
use solver::Square;
use yew::Callback;

/// Boards to a block. The 92 solutions of eight queens fit in one, which is what a handout prints.
pub const BLOCK: u64 = 96;
const BLOCKS_KEPT: usize = 12;

pub struct Blocks {
    worker_job: WorkerJob,
    asked: Option<u64>,
    /// The newest last.
    blocks: Vec<Block>,
    /// The list's length, once the search has run off its end.
    pub end: Option<u64>,
    /// The list is at least this long.
    pub seen: u64,
    /// While a block takes long enough to tell: the board sought, and how far the search has come.
    pub seeking: Option<(u64, u64)>,
    pub has_failed: bool,
}

struct Block {
    index: u64,
    boards: Vec<Vec<Square>>,
    is_whole: bool,
}

impl Blocks {
    pub fn new(on_change: Callback<()>) -> Self {
        let (worker_job, blocks) = (WorkerJob::new(on_change), Vec::new());
        Self {
            worker_job,
            asked: None,
            blocks,
            end: None,
            seen: 0,
            seeking: None,
            has_failed: false,
        }
    }

    /// For another list. The worker stays.
    pub fn clear(&mut self) {
        self.worker_job.query(None);
        self.blocks.clear();
        self.asked = None;
        self.end = None;
        self.seen = 0;
    }

    /// As much as is known of the block that holds board `number`.
    pub fn around(&self, number: u64) -> &[Vec<Square>] {
        let block = self.blocks.iter().find(|block| block.index == number / BLOCK);
        block.map_or(&[], |block| &block.boards)
    }

    pub fn get(&self, number: u64) -> Option<&[Square]> {
        self.around(number).get((number % BLOCK) as usize).map(Vec::as_slice)
    }

    /// Takes in what has arrived, and asks for the block of the first of `wanted` that lacks one.
    pub fn advance(&mut self, list: &List, wanted: &[u64]) {
        let is_wanted = |index| wanted.iter().any(|number| number / BLOCK == index);
        let job = self.worker_job.job();
        self.seeking = None;
        self.has_failed = job.has_failed;
        if let (Some(index), Some(&Answer::Boards { ref boards, passed })) =
            (self.asked, job.answer())
        {
            let next = index * BLOCK + boards.len() as u64;
            if !job.is_done {
                self.seeking = Some((next, passed));
            } else if (boards.len() as u64) < BLOCK {
                self.end = Some(passed);
            }
            if !boards.is_empty() {
                self.seen = self.seen.max(next);
            }
            if job.is_done || boards.len() > self.around(index * BLOCK).len() {
                self.blocks.retain(|block| block.index != index);
                self.blocks.push(Block { index, boards: boards.clone(), is_whole: job.is_done });
            }
        }
        let spare = self.blocks.iter().position(|block| !is_wanted(block.index));
        if let Some(oldest) = spare
            && self.blocks.len() > BLOCKS_KEPT
        {
            self.blocks.remove(oldest);
        }
        let is_missing = |&index: &u64| {
            self.end.is_none_or(|end| index * BLOCK < end)
                && !self.blocks.iter().any(|block| block.index == index && block.is_whole)
        };
        self.asked = wanted.iter().map(|number| number / BLOCK).find(is_missing);
        let most = BLOCK as u32;
        let boards = |index| Query::Boards { list: list.clone(), first: index * BLOCK, most };
        self.worker_job.query(self.asked.map(boards));
    }
}
