//! Programs on which the e-graph finds what neither the simplifier nor another optimizer does.
//!
//! `// PEER-OPS` is the fewest ops that a peer left: IREE's canonicalizer or Enzyme-JAX for StableHLO, and
//! TensorFlow's own passes for its dialect.

use std::fs;

use eggfold::{Effort, Options};

use crate::cases::{directives, parse, programs_in};

#[test]
fn the_default_effort_beats_low_effort_and_the_peers() {
    let programs = programs_in("tests/cases/saturation");
    assert!(programs.len() >= 10);
    for path in programs {
        let text = fs::read_to_string(&path).unwrap();
        let math = directives(&text, "MATH").first().map(|mode| mode.parse().unwrap()).unwrap_or_default();
        let ops = |effort| parse(&text).optimize(&Options { math, effort, ..Options::default() }).after.ops;
        let peer: u64 = directives(&text, "PEER-OPS")[0].parse().unwrap();
        assert!(ops(Effort::Normal) < ops(Effort::Low).min(peer), "{}", path.display());
    }
}
