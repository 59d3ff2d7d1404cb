//! Keeps the orderings between islands that data edges imply.
//!
//! If one island's result reaches another only through `tf.Shape`, folding the shape cuts the path. The second
//! could then run first, and a first that no fetch waits for would be pruned. So [`record`] notes which
//! islands each one waits for, and [`restore`] adds a control edge wherever that no longer holds.

use smallvec::SmallVec;

use super::islands::{add_controls, control_of};
use super::{FETCH, ISLAND};
use crate::ir::{Block, Module, Op};

/// The attribute that holds the record between the two.
pub(super) const ATTRIBUTE: &str = "eggfold.island_order";

/// A graph's dependences, without the bare ops that join nothing.
struct Dependences(Vec<Node>);

struct Node {
    /// Whether this is an island or the fetch, rather than a bare op where paths from islands meet.
    is_island: bool,
    /// The earlier nodes that it waits for.
    inputs: SmallVec<[usize; 2]>,
}

impl Dependences {
    /// Also returns the islands, and the fetch last.
    fn of(module: &Module, body: Block) -> (Self, Vec<Op>) {
        let (mut nodes, mut islands) = (Vec::new(), Vec::new());
        let mut node_of = rustc_hash::FxHashMap::default();
        for op in module.ops(body) {
            let operands = module.walk(op).flat_map(|inner| module.operands(inner));
            let mut inputs: SmallVec<[usize; 2]> =
                operands.filter_map(|&operand| node_of.get(&module.producer(operand)?).copied()).collect();
            inputs.sort_unstable();
            inputs.dedup();
            let is_island = matches!(module.name(op), ISLAND | FETCH);
            if is_island || inputs.len() > 1 {
                node_of.insert(op, nodes.len());
                nodes.push(Node { is_island, inputs });
                islands.extend(is_island.then_some(op));
            } else if let Some(&only) = inputs.first() {
                node_of.insert(op, only);
            }
        }
        (Self(nodes), islands)
    }

    /// Each node's inputs, then -1 for an island or -2 for a join.
    fn encode(&self) -> Vec<i64> {
        let words = |node: &Node| {
            let inputs: Vec<i64> = node.inputs.iter().map(|&input| input as i64).collect();
            inputs.into_iter().chain([if node.is_island { -1 } else { -2 }])
        };
        self.0.iter().flat_map(words).collect()
    }

    fn decode(words: &[i64]) -> Self {
        let node = |words: &[i64]| Node {
            is_island: words.last() == Some(&-1),
            inputs: words.iter().filter_map(|&word| usize::try_from(word).ok()).collect(),
        };
        Self(words.split_inclusive(|&word| word < 0).map(node).collect())
    }

    /// For each island, a bit for each of the 64 islands from `first` on that it waits for. Paths count only
    /// up to the nearest island, unless `transitive`.
    fn waits_for(&self, first: usize, transitive: bool) -> Vec<u64> {
        let (mut passed_on, mut islands) = (Vec::<u64>::with_capacity(self.0.len()), Vec::new());
        for node in &self.0 {
            let mut mask =
                node.inputs.iter().fold(0, |mask, &input| mask | passed_on.get(input).unwrap_or(&0));
            if node.is_island {
                let own = islands.len().checked_sub(first).filter(|&bit| bit < 64).map_or(0, |bit| 1 << bit);
                islands.push(mask);
                mask = if transitive { mask | own } else { own };
            }
            passed_on.push(mask);
        }
        islands
    }
}

pub(super) fn record(module: &mut Module, graph: Op, body: Block) {
    let (dependences, islands) = Dependences::of(module, body);
    let record = (islands.len() > 1).then(|| module.ctx().ints_attr(&dependences.encode()));
    if record != module.attr(graph, ATTRIBUTE) {
        module.set_attr(graph, ATTRIBUTE, record);
    }
}

pub(super) fn restore(module: &mut Module, graph: Op, body: Block) {
    let Some(words) = module.attr(graph, ATTRIBUTE).and_then(|record| module.ctx().as_ints(record)) else {
        return;
    };
    let (before, (after, islands)) = (Dependences::decode(words), Dependences::of(module, body));
    module.set_attr(graph, ATTRIBUTE, None);
    let mut missing = vec![Vec::new(); islands.len()];
    for first in (0..islands.len()).step_by(64) {
        let masks = before.waits_for(first, false).into_iter().zip(after.waits_for(first, true));
        for (controls, (wanted, kept)) in missing.iter_mut().zip(masks) {
            let mut lost = wanted & !kept;
            while lost != 0 {
                controls.push(control_of(module, islands[first + lost.trailing_zeros() as usize]));
                lost &= lost - 1;
            }
        }
    }
    for (island, controls) in islands.into_iter().zip(missing).filter(|(_, controls)| !controls.is_empty()) {
        add_controls(module, island, controls);
    }
}
