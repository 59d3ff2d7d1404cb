//! How far apart the outputs of two whole models are, and whether rounding explains it.
//!
//! A model is judged as a rule is, with two changes. Values that no order of evaluation can change get no noise,
//! since a mask that is off by one place would drown every fault. And an output must agree in bulk too: rounding
//! seldom moves an element further than the noise does, so a fault far below the margin for one element shows in many.

use std::cell::Cell;

use super::NOISY_RUNS;
use super::judge::{Judge, distance, is_finite, parts};
use super::noise::Noise;
use super::survey::Survey;
use crate::check::floats::any_float;
use crate::check::leeway::Leeway;
use crate::eval::{Rerun, Watcher};
use crate::ir::{Data, Datum, OpResult, OpView};
use crate::rule::Math;
use crate::tensor::{DenseElements, Scalar};

/// The noisy runs after which an output must agree in bulk.
const BULK_RUNS: usize = 12;
/// In bulk, at most one in so many elements may lie further off than the noise has ever moved it.
const BULK_SHARE: usize = 3;
/// A smaller output has no bulk.
const LEAST_BULK: usize = 8;
/// An output is unstable if one in so many elements is off by as large a part of the mean magnitude.
const GROSS_SHARE: usize = 8;
/// How many elements of a result are looked for among the operands, to tell whether the op only picks.
const PICKED_SAMPLES: usize = 16;

/// How two models compare on one output, from the least to the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    /// The first model gave nothing but NaN, so nothing was compared.
    OnlyNan,
    /// They differ grossly, but rounding alone changes this output as much.
    Unstable,
    /// Every bit is the same.
    Identical,
    /// They differ only as the math mode allows.
    WithinRounding,
    /// They differ by more than that.
    Differs,
}

/// What one set of inputs shows of one output.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub agreement: Agreement,
    /// The largest finite magnitude in the first model's output.
    pub magnitude: f64,
    /// Infinite where only one side is NaN, or the two have other types.
    pub difference: f64,
    /// The most that noise has moved an element. Zero if none was needed.
    pub noise: f64,
}

/// Runs the first model again on the same inputs.
pub(crate) type Replay<'r> = &'r dyn Fn(&dyn Watcher) -> OpResult<Vec<DenseElements>>;

pub(crate) fn gaps(
    expected: &[DenseElements],
    found: &[DenseElements],
    math: Math,
    replay: Replay,
) -> Vec<Gap> {
    let seen = Survey::default();
    // Only such outputs are judged by what has occurred on the way.
    let is_unusual =
        |it: &DenseElements| it.element_type().is_complex() || any_float(it, |it| !it.is_finite());
    if expected != found && expected.iter().any(is_unusual) {
        let _ = replay(&seen);
    }
    let pair = |(expected, found)| Output::new(expected, found, math, &seen);
    let mut outputs: Vec<Output> = expected.iter().zip(found).map(pair).collect();

    let leeway = Leeway { math, may_overflow: true, may_cancel: true, idiom: None };
    for run in 0..NOISY_RUNS {
        let is_open = |it: &Output| it.is_off_in_bulk() || !it.unexplained.is_empty();
        // One output that differs settles the matter, and the others have had their chance by then.
        if !outputs.iter().any(is_open) || run >= BULK_RUNS && outputs.iter().any(Output::is_off_in_bulk) {
            break;
        }
        let noise = ModelNoise { noise: Noise::for_run(run, leeway), has_moved: Cell::new(false) };
        if let Ok(noisy) = replay(&noise) {
            outputs
                .iter_mut()
                .zip(&noisy)
                .for_each(|(it, noisy)| it.excuse(noisy, noise.noise.moves_operands));
        }
        if run == 0 && !noise.has_moved.get() {
            break;
        }
    }
    outputs.iter().map(Output::gap).collect()
}

/// One output of both models.
struct Output<'a> {
    expected: &'a DenseElements,
    found: &'a DenseElements,
    judge: Judge<'a>,
    gap: Gap,
    /// The unequal elements that no noise has come near to explaining.
    unexplained: Vec<u64>,
    /// Those that lie further off than noise has ever moved them.
    beyond_noise: Vec<u64>,
}

impl<'a> Output<'a> {
    fn new(expected: &'a DenseElements, found: &'a DenseElements, math: Math, seen: &'a Survey) -> Self {
        let judge = Judge { math, may_cancel: true, element: expected.element_type(), seen };
        let stored = || (0..expected.stored_len() as u64).map(|at| expected.get(at));
        let magnitudes = || stored().map(|it| magnitude(&it)).filter(|it| it.is_finite());
        let mut gap = Gap {
            agreement: Agreement::Identical,
            magnitude: magnitudes().fold(0.0, f64::max),
            difference: 0.0,
            noise: 0.0,
        };
        let mut unequal = Vec::new();
        if (expected.element_type(), expected.shape()) != (found.element_type(), found.shape()) {
            (gap.agreement, gap.difference) = (Agreement::Differs, f64::INFINITY);
        } else if expected != found {
            let gross = magnitudes().sum::<f64>() / (expected.stored_len() * GROSS_SHARE) as f64;
            let (count, mut gross_count) = (expected.stored_len().max(found.stored_len()), 0);
            for at in 0..count as u64 {
                let (a, b) = (expected.get(at), found.get(at));
                if math == Math::Fast && parts(&a).is_some_and(|it| !is_finite(it)) {
                    continue;
                }
                gap.difference = gap.difference.max(separation(&a, &b));
                if !judge.is_same(&a, &b) {
                    gross_count += usize::from(parts(&a).is_none() || separation(&a, &b) > gross);
                    unequal.push(at);
                }
            }
            let is_unstable = gross_count * GROSS_SHARE > count;
            gap.agreement = if is_unstable { Agreement::Unstable } else { Agreement::WithinRounding };
        }
        if gap.agreement != Agreement::Differs
            && !expected.is_empty()
            && stored().all(|it| magnitude(&it).is_nan())
        {
            gap.agreement = Agreement::OnlyNan;
        }
        Self { expected, found, judge, gap, beyond_noise: unequal.clone(), unexplained: unequal }
    }

    fn excuse(&mut self, noisy: &DenseElements, has_moved_operands: bool) {
        let Self { expected, found, .. } = *self;
        if noisy.shape() != expected.shape() {
            return;
        }
        let moved = |at| separation(&expected.get(at), &noisy.get(at));
        let count = expected.stored_len().max(noisy.stored_len()) as u64;
        self.gap.noise = (0..count).map(moved).fold(self.gap.noise, f64::max);
        self.beyond_noise.retain(|&at| separation(&expected.get(at), &found.get(at)) > moved(at));
        self.unexplained.retain(|&at| {
            !self.judge.explains([expected, found, noisy].map(|it| it.get(at)), has_moved_operands)
        });
    }

    fn is_off_in_bulk(&self) -> bool {
        let count = self.expected.len() as usize;
        count >= LEAST_BULK && self.beyond_noise.len() * BULK_SHARE > count
    }

    fn gap(&self) -> Gap {
        let differs = self.is_off_in_bulk() || !self.unexplained.is_empty();
        if differs { Gap { agreement: Agreement::Differs, ..self.gap } } else { self.gap }
    }
}

fn magnitude(element: &Scalar) -> f64 {
    parts(element)
        .map_or_else(|| element.as_integer().unwrap_or(0).unsigned_abs() as f64, |it| it[0].hypot(it[1]))
}

/// The distance between two elements of any type.
fn separation(a: &Scalar, b: &Scalar) -> f64 {
    match (parts(a).zip(parts(b)), a.as_integer().zip(b.as_integer())) {
        (Some((a, b)), _) if is_finite(a) && is_finite(b) => distance(a, b),
        (Some((a, b)), _) if (0..2).all(|at| a[at] == b[at] || a[at].is_nan() && b[at].is_nan()) => 0.0,
        (_, Some((a, b))) => a.abs_diff(b) as f64,
        _ if a == b => 0.0,
        _ => f64::INFINITY,
    }
}

/// Noise in all values that were rounded.
struct ModelNoise {
    noise: Noise,
    has_moved: Cell<bool>,
}

impl Watcher for ModelNoise {
    fn run(&self, op: &OpView, inputs: &[Datum], kernel: &mut Rerun) -> OpResult<Data> {
        let results = kernel(inputs)?;
        if op.flops() == 0
            || results.iter().all(is_whole) && !has_nan(&results)
            || only_picks(inputs, &results)
        {
            return Ok(results);
        }
        let noisy = self.noise.run(op, inputs, &mut |given| {
            if std::ptr::eq(given, inputs) {
                return Ok(results.clone());
            }
            let keep_whole =
                |(input, moved): (&Datum, &Datum)| if is_whole(input) { input } else { moved }.clone();
            kernel(&inputs.iter().zip(given).map(keep_whole).collect::<Data>())
        })?;
        self.has_moved.update(|has| has || noisy != results);
        Ok(noisy)
    }
}

fn has_nan(data: &[Datum]) -> bool {
    data.iter().flat_map(Datum::tensor).any(|tensor| any_float(tensor, f64::is_nan))
}

/// Whether it holds no fraction, as masks, counts and positions do.
fn is_whole(datum: &Datum) -> bool {
    // From here on every float is whole, so adding it rounds. `trunc` would be a call for each element.
    const WHOLE: f64 = (1u64 << 52) as f64;
    let has_fraction = |part: f64| (part.abs() < WHOLE) & (part.abs() + WHOLE - WHOLE != part.abs());
    !datum.tensor().is_ok_and(|tensor| any_float(tensor, has_fraction))
}

/// Whether the op seems only to choose among the elements of its operands, as a maximum does.
fn only_picks(inputs: &[Datum], results: &[Datum]) -> bool {
    let Some(Ok(result)) = results.first().map(Datum::tensor) else { return false };
    let samples = (0..result.stored_len()).step_by(result.stored_len().div_ceil(PICKED_SAMPLES).max(1));
    let operands =
        || inputs.iter().flat_map(Datum::tensor).filter(|it| it.element_type() == result.element_type());
    let holds = |operand: &DenseElements, bits: (u64, u64)| match operand.as_slice::<f32>() {
        Some(values) => bytemuck::cast_slice(values).contains(&(bits.0 as u32)),
        None => (0..operand.stored_len()).any(|at| operand.bits(at) == bits),
    };
    let is_picked = |bits| operands().any(|it| holds(it, bits));
    // A sum with a mask or a product with one keeps many elements too, so only ops that reduce count.
    let reduces = operands().any(|it| it.len() > result.len()) || results.len() > 1;
    let mut samples = samples.map(|at| result.bits(at)).filter(|&bits| bits != (0, 0)).peekable();
    reduces && samples.peek().is_some() && samples.all(is_picked)
}
