//! Replays op instances whose results came from the frameworks' own kernels. See `scripts/comparison.py`.
//!
//! Each case starts with a line `// ----- OP OPTION...`, and has the functions `@main` and `@expected`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use eggfold::Source;
use eggfold::tensor::{DenseElements, ElementType, FloatFormat, Scalar};

const SHOWN_PER_OP: usize = 2;

/// The options on a case's first line.
struct Tolerance {
    ulps: f64,
    absolute: f64,
    any_zero: bool,
    may_decline: bool,
    fails: bool,
}

impl Tolerance {
    fn parse(line: &str) -> Self {
        let has = |flag| line.split(' ').any(|word| word == flag);
        let number = |key| {
            line.split(' ').find_map(|word| word.strip_prefix(key)).map_or(0.0, |text| text.parse().unwrap())
        };
        let (ulps, absolute) = (number("ulps="), number("absolute="));
        let any_zero = has("any-zero") || ulps > 0.0 || absolute > 0.0;
        Self { ulps, absolute, any_zero, may_decline: has("may-decline"), fails: has("fails") }
    }

    /// `scale` is the magnitude in whose last place errors are counted.
    fn accepts_float(&self, format: FloatFormat, actual: f64, expected: f64, scale: f64) -> bool {
        if actual == expected {
            return self.any_zero || actual.to_bits() == expected.to_bits();
        }
        let binade = f64::from_bits(scale.max(format.min_normal()).to_bits() & f64::INFINITY.to_bits());
        let allowed = self.ulps * (binade / (1u64 << format.mantissa_bits()) as f64) + self.absolute;
        (actual.is_nan() && expected.is_nan()) || (scale.is_finite() && (actual - expected).abs() <= allowed)
    }

    fn accepts(&self, ty: ElementType, actual: &Scalar, expected: &Scalar) -> bool {
        match (ty, actual, expected) {
            (ElementType::Float(format), &Scalar::Float(a), &Scalar::Float(b)) => {
                self.accepts_float(format, a, b, b.abs())
            }
            (ElementType::Complex(format), &Scalar::Complex(a_re, a_im), &Scalar::Complex(b_re, b_im)) => {
                let scale = [b_re, b_im]
                    .into_iter()
                    .filter(|part| part.is_finite())
                    .map(f64::abs)
                    .fold(0.0, f64::max);
                self.accepts_float(format, a_re, b_re, scale) && self.accepts_float(format, a_im, b_im, scale)
            }
            _ => actual == expected,
        }
    }

    fn compare(&self, actual: &[DenseElements], expected: &[DenseElements]) -> Result<(), String> {
        let types = |results: &[DenseElements]| -> Vec<_> {
            results.iter().map(|result| (result.element_type(), result.shape().to_vec())).collect()
        };
        if types(actual) != types(expected) {
            return Err(format!("the results have types {:?}, not {:?}", types(actual), types(expected)));
        }
        for (result, (actual, expected)) in actual.iter().zip(expected).enumerate() {
            for index in 0..actual.len() {
                let (a, b) = (actual.get(index), expected.get(index));
                if !self.accepts(actual.element_type(), &a, &b) {
                    return Err(format!("element {index} of result {result} is {a:?}, not {b:?}"));
                }
            }
        }
        Ok(())
    }
}

enum Outcome {
    Agreed,
    Declined,
}

fn replay(options: &str, program: &str) -> Result<Outcome, String> {
    let tolerance = Tolerance::parse(options);
    let module = match eggfold::parse(Source::new("case", program.to_owned())) {
        Err(_) if tolerance.fails => return Ok(Outcome::Agreed),
        parsed => parsed.map_err(|error| error.to_string())?,
    };
    match module.run(Some("main"), &[]) {
        Err(_) if tolerance.fails => Ok(Outcome::Agreed),
        Err(_) if tolerance.may_decline => Ok(Outcome::Declined),
        Err(error) => Err(error.to_string()),
        Ok(results) if tolerance.fails => Err(format!("the op fails, but gave {results:?}")),
        Ok(results) => {
            let expected = module.run(Some("expected"), &[]).map_err(|error| error.to_string())?;
            tolerance.compare(&results, &expected).map(|()| Outcome::Agreed)
        }
    }
}

fn case_files() -> Vec<PathBuf> {
    if let Some(path) = std::env::var_os("EGGFOLD_CASES") {
        return vec![path.into()];
    }
    let fixtures = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/recorded"));
    fixtures.into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn results_match_the_frameworks() {
    let (mut agreed, mut declined) = (0, BTreeMap::<String, usize>::new());
    let mut mismatches = BTreeMap::<String, usize>::new();
    for path in case_files() {
        for case in std::fs::read_to_string(path).unwrap().split("// ----- ").skip(1) {
            let (options, program) = case.split_once('\n').unwrap();
            let op = options.split(' ').next().unwrap().to_owned();
            match replay(options, program) {
                Ok(Outcome::Agreed) => agreed += 1,
                Ok(Outcome::Declined) => *declined.entry(op).or_default() += 1,
                Err(reason) => {
                    let count = mismatches.entry(op).or_default();
                    *count += 1;
                    if *count <= SHOWN_PER_OP {
                        println!("MISMATCH {options}: {reason}\n{program}");
                    }
                }
            }
        }
    }
    println!("{agreed} agree; {} left undefined: {declined:?}", declined.values().sum::<usize>());
    assert!(mismatches.is_empty(), "mismatches: {mismatches:?}");
    assert!(agreed > 0, "there are no cases");
}
