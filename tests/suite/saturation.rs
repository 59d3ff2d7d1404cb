//! What the e-graph finds that neither the simplifier nor another optimizer does.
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

#[test]
fn a_long_block_gains_from_start_to_end() {
    const STEPS: u64 = 3000;
    let step = |n| {
        let slice = |of: &str| format!("stablehlo.slice {of} [0:2] : (tensor<3xf32>) -> tensor<2xf32>");
        format!(
            "%y{n} = \"test.other\"() : () -> tensor<3xf32>
             %a{n} = {}
             %b{n} = {}
             %s{n} = stablehlo.add %a{n}, %b{n} : tensor<2xf32>
             %x{} = \"test.next\"(%s{n}) : (tensor<2xf32>) -> tensor<3xf32>\n",
            slice(&format!("%x{n}")),
            slice(&format!("%y{n}")),
            n + 1
        )
    };
    let body: String = (0..STEPS).map(step).collect();
    let text = format!("func.func @main(%x0: tensor<3xf32>) {{\n{body}return\n}}");
    let ops = |effort| parse(&text).optimize(&Options { effort, ..Options::default() }).after.ops;
    // A match is lost where one stretch of the block ends and the next begins.
    assert!(ops(Effort::Low) - ops(Effort::Normal) >= STEPS - 10);
}
