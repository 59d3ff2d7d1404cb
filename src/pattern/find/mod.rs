//! Finding patterns in a program, as technology mapping finds gates in a circuit.
//!
//! 1. `program` reads each op as a formula, by its dialect's notation.
//! 2. `cuts` lists the sets of values beneath an op that could be the pattern's operands.
//! 3. `cone` gives the axes of all values above one cut their indices, and brings the root into normal form.
//! 4. `seating` takes the cut's values for operands, and the indices for named axes, where their sizes allow.
//! 5. `parameters` finds the numbers for which the pattern has the same normal form. That makes it a match.
//! 6. `arrangement` says how to reshape and transpose the values into the pattern's layouts.

mod approximation;
mod arrangement;
mod census;
mod cone;
mod cuts;
mod indices;
mod parameters;
mod program;
mod seating;
mod support;
mod trial;

use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::census::Census;
use self::cuts::{Bounds, Cut};
pub(crate) use self::program::Notations;
use self::program::{Program, Role, Source};
pub(crate) use self::trial::{Argument, Match};
use super::definition::{Parameter, Pattern, Setting};
use crate::ir::{Block, Module, Op, SymbolTable, Traits, Value};

/// The most cuts that are tried for one pattern at one op.
const MAX_TRIALS: usize = 128;
/// A layer is mostly among the first cuts. Only the others are worth sharing among threads.
const EARLY_TRIALS: usize = 16;

/// The matches in these blocks, each of which comes after those around it. Within a block the latest is first, so
/// that a layer is found before its parts. Where several patterns match at one op, the first is taken.
pub(crate) fn find(
    (module, symbols): (&Module, &SymbolTable),
    blocks: &[Block],
    patterns: &[Arc<Pattern>],
    notations: Notations,
) -> Vec<Match> {
    let mut program = Program::new(module, symbols, notations);
    let bounds = |pattern: &Arc<Pattern>| {
        let [least, most] = Census::bounds(pattern);
        Bounds { least, most, leaves: pattern.required_operands()..=pattern.operands.len() }
    };
    let (bounds, mut matches): (Vec<Bounds>, _) = (patterns.iter().map(bounds).collect(), Vec::new());
    for &block in blocks {
        let ops: Vec<Op> = module.ops(block).collect();
        for &op in &ops {
            program.read(op);
            module.results(op).next().and_then(|value| approximation::recognize(&mut program, value));
        }
        // How many uses each value has gained and lost by the matches so far.
        let mut use_changes: FxHashMap<Value, isize> = FxHashMap::default();
        for &op in ops.iter().rev() {
            let is_used =
                |value: &Value| module.use_count(*value) as isize + use_changes.get(value).unwrap_or(&0) > 0;
            let mut used: Vec<Value> = module.results(op).filter(is_used).collect();
            let first_match =
                |&root| patterns.iter().zip(&bounds).find_map(|it| match_at(&program, root, it));
            if let Some(found) = used.first().and_then(first_match) {
                found.inputs().for_each(|input| *use_changes.entry(input).or_default() += 1);
                used.remove(0);
                matches.push(found);
            }
            if used.is_empty() && module.results(op).len() > 0 && module.info(op).has(Traits::PURE) {
                module.operands(op).iter().for_each(|&operand| *use_changes.entry(operand).or_default() -= 1);
            }
        }
    }
    matches
}

fn match_at(program: &Program, root: Value, (pattern, bounds): (&Arc<Pattern>, &Bounds)) -> Option<Match> {
    let node = program.nodes.get(&root).filter(|_| program.element(root).is_float())?;
    matches!(node.role, Role::Arithmetic | Role::Conversion).then_some(())?;
    let cuts = cuts::enumerate(program, root, bounds);
    let attempt = |at: usize| trial::attempt(program, pattern, &cuts[at]).map(|found| (at, found));
    let (early, all) = (cuts.len().min(EARLY_TRIALS), cuts.len().min(MAX_TRIALS));
    let later = || (early < all).then(|| (early..all).into_par_iter().find_map_first(attempt))?;
    let (first, found) = (0..early).find_map(attempt).or_else(later)?;
    let mut best = (&cuts[first], found);
    for cut in &cuts[first + 1..] {
        if may_widen(program, best.0, cut)
            && let Some(wider) =
                trial::attempt(program, pattern, cut).map(|it| (cut, it)).filter(|it| is_alike(&best, it))
        {
            best = wider;
        }
    }
    Some(best.1)
}

/// A match takes in what makes no difference to it, such as the shift before a softmax, and a conversion from its
/// own type. It leaves other conversions, and markers.
fn may_widen(program: &Program, cut: &Cut, wider: &Cut) -> bool {
    let may_take_in = |leaf: &Source| match &program.nodes[&leaf.value] {
        node if node.role == Role::Conversion => {
            program.element(node.operands[0].1) == program.element(cut.inner[0])
        }
        node => node.role == Role::Arithmetic,
    };
    wider.leaves.len() == cut.leaves.len()
        && cut.inner.iter().all(|value| wider.inner.contains(value))
        && cut.leaves.iter().filter(|leaf| wider.inner.contains(&leaf.value)).all(may_take_in)
}

/// Whether parameters have changed only by taking in numbers from the main operands: one that was at its default, as
/// an epsilon may be, or a scale, which has the default 1.
fn is_alike((cut, found): &(&Cut, Match), (wider, other): &(&Cut, Match)) -> bool {
    let (parameters, optional) =
        (&found.pattern.parameters, &found.seats[found.pattern.required_operands()..]);
    let may_change = optional.iter().flatten().all(|&leaf| wider.leaves.contains(&cut.leaves[leaf]));
    let is_kept = |(parameter, (old, new)): (&Parameter, (&Setting, &Setting))| {
        old == new || may_change && [old, &Setting::Number(1.0)].contains(&&parameter.default)
    };
    parameters.iter().zip(found.settings.iter().zip(&other.settings)).all(is_kept)
        && other.negations() <= found.negations()
}
