//! Saturation: small e-graphs over the parts of a block where `~>` rules match.
//!
//! A [`Window`] of ops is copied into an e-graph, rules add alternatives, extraction picks the
//! cheapest graph, and that replaces the window only if it costs less. The simplifier then folds
//! what the choice has made constant.

mod egraph;
mod extract;
mod rewrite;
mod snapshot;
mod window;

use rustc_hash::FxHashMap;

use super::Effort;
use super::simplify::Simplifier;
use crate::ir::{Block, Op};
use egraph::Saturator;
use rewrite::Solution;
use window::{Window, Windows};

/// The size of the search at one level of effort.
#[derive(Clone, Copy)]
struct Limits {
    /// How many levels of producers and of users of a short match belong to its window; `None` for all ops.
    radius: Option<(u8, u8)>,
    window_ops: usize,
    iterations: usize,
    /// The most nodes for each op of the window, beside `SPARE_NODES`.
    nodes_per_op: usize,
    /// The steps of exact search that extraction may take.
    search_steps: usize,
    /// How often to look again at what the last round changed.
    rounds: usize,
}

const SPARE_NODES: usize = 32;
const NORMAL: Limits = Limits {
    radius: Some((2, 4)),
    window_ops: 96,
    iterations: 2,
    nodes_per_op: 2,
    search_steps: 0,
    rounds: 1,
};
const HIGH: Limits = Limits {
    radius: None,
    window_ops: 4096,
    iterations: 24,
    nodes_per_op: 16,
    search_steps: 20_000,
    rounds: 3,
};

pub(super) fn run(simplifier: &mut Simplifier) {
    if !simplifier.index.has_alternatives() {
        return;
    }
    // egg times each rebuild with a clock that takes milliseconds to calibrate.
    quanta::with_clock(&quanta::Clock::mock().0, || {
        rounds(simplifier, NORMAL);
        if simplifier.options.effort == Effort::High {
            rounds(simplifier, HIGH);
        }
    });
}

fn rounds(simplifier: &mut Simplifier, limits: Limits) {
    let mut first_new_op = 0;
    for _ in 0..limits.rounds {
        let known_ops = simplifier.module.op_capacity();
        if !round(simplifier, limits, first_new_op) {
            return;
        }
        simplifier.run();
        first_new_op = known_ops;
    }
}

/// Saturates around the ops from `first_new_op` on, and returns whether that changed anything.
fn round(simplifier: &mut Simplifier, limits: Limits, first_new_op: usize) -> bool {
    let windows = Windows::new(simplifier.module, limits, first_new_op);
    let mut round = Round { limits, windows, solved: FxHashMap::default(), has_changed: false };
    let mut owners = vec![simplifier.module.root()];
    while let Some(owner) = owners.pop() {
        for block in simplifier.open_blocks(owner) {
            let mut next = simplifier.module.first(block);
            while next.is_some() {
                for ops in round.windows.of_stretch(simplifier, block, &mut next) {
                    round.improve(simplifier, block, &ops);
                }
            }
            let module = &*simplifier.module;
            owners.extend(
                module
                    .ops(block)
                    .filter(|&op| !module.regions(op).is_empty() && module.simple_body(op).is_none()),
            );
        }
    }
    round.has_changed
}

struct Round {
    limits: Limits,
    windows: Windows,
    /// By the key of a window. The layers of a model repeat, and so do their windows.
    solved: FxHashMap<Vec<u32>, Option<Solution>>,
    has_changed: bool,
}

impl Round {
    fn improve(&mut self, simplifier: &mut Simplifier, block: Block, ops: &[Op]) {
        let Some(window) = Window::new(simplifier, block, ops) else { return };
        let solve = || Saturator::solve(simplifier, &window, self.limits);
        let Some(solution) = self.solved.entry(window.key(simplifier)).or_insert_with(solve) else { return };
        if solution.fits(simplifier.module, &window, &self.windows) {
            self.has_changed |= solution.apply(simplifier, &window, &mut self.windows);
        } else if ops.len() > 1 {
            // One move that cannot be made need not cost the others.
            ops.chunks(ops.len().div_ceil(2)).for_each(|half| self.improve(simplifier, block, half));
        }
    }
}
