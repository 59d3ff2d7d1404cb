//! Products, convolutions, transforms and linear algebra, on values for which they are exact or nearly so.

use eggfold::tensor::{
    BinaryOp, Convolution, DotDimensions, FftKind, TensorError, TriangularSolve, UnaryOp, Window, binary,
    cholesky, complex, convert, convolution, dot_general, fft, transpose, triangular_solve, unary,
};

use super::*;

pub(super) fn product(a: &DenseElements, b: &DenseElements) -> DenseElements {
    let dimensions = DotDimensions { lhs_contracting: &[1], rhs_contracting: &[0], ..Default::default() };
    dot_general(a, b, &dimensions, a.element_type()).unwrap()
}

#[track_caller]
fn assert_near(actual: &DenseElements, expected: &DenseElements) {
    assert_eq!(actual.shape(), expected.shape());
    let error = unary(UnaryOp::Abs, &binary(BinaryOp::Subtract, actual, expected).unwrap()).unwrap();
    assert!(error.as_slice::<f64>().unwrap().iter().all(|&error| error < 1e-9), "{actual:?} != {expected:?}");
}

#[test]
fn batched_products_in_any_layout() {
    for [batch, rows, depth, columns] in [[2, 3, 4, 5], [1, 1, 0, 3], [3, 17, 40, 33], [1, 300, 270, 50]] {
        let a = numbered(ElementType::I32, &[depth, batch, rows]);
        let b = numbered(ElementType::I32, &[columns, depth, batch]);
        let [left, right] = [&a, &b].map(|x| x.to_i64s().unwrap());
        let expected = build(ElementType::I32, &[batch, rows, columns], |index| {
            let term = |k: i64| {
                left[((k * batch + index[0]) * rows + index[1]) as usize]
                    * right[((index[2] * depth + k) * batch + index[0]) as usize]
            };
            Scalar::Int((0..depth).map(term).sum::<i64>().into())
        });
        let dimensions = DotDimensions {
            lhs_batching: &[1],
            rhs_batching: &[2],
            lhs_contracting: &[0],
            rhs_contracting: &[1],
        };
        for ty in [ElementType::I32, ElementType::I64, ElementType::F32, ElementType::F64, ElementType::C64] {
            assert_eq!(dot_general(&a, &b, &dimensions, ty), convert(&expected, ty));
        }
    }
}

#[test]
fn a_grouped_convolution_across_several_pieces() {
    let (input, kernel) = (numbered(ElementType::I32, &[2, 4, 3001]), numbered(ElementType::I32, &[6, 2, 3]));
    let attributes = Convolution {
        input_batch: 0,
        input_feature: 1,
        input_spatial: &[2],
        kernel_input_feature: 1,
        kernel_output_feature: 0,
        kernel_spatial: &[2],
        output_batch: 0,
        output_feature: 1,
        output_spatial: &[2],
        window: Window { strides: &[2], padding_low: &[1], window_dilations: &[3], ..Default::default() },
        window_reversal: &[true],
        feature_group_count: 2,
        batch_group_count: 1,
    };
    let expected = build(ElementType::F32, &[2, 6, 1498], |index| {
        let term = |tap: &Vec<i64>| match 2 * index[2] - 1 + 3 * tap[1] {
            ..0 => 0,
            position => {
                integer_at(&input, &[index[0], index[1] / 3 * 2 + tap[0], position])
                    * integer_at(&kernel, &[index[1], tap[0], 2 - tap[1]])
            }
        };
        Scalar::Int(indices(&[2, 3]).iter().map(term).sum())
    });
    assert_eq!(convolution(&input, &kernel, &attributes, ElementType::F32), Ok(expected));
}

#[test]
fn fourier_transforms_match_the_defining_sum_and_invert() {
    for len in [1, 2, 5, 12] {
        let x = numbered(ElementType::F64, &[3, len]);
        let spectrum = fft(FftKind::RealForward, &x, &[3, len]).unwrap();
        let expected = build(ElementType::C128, &[3, len / 2 + 1], |frequency| {
            let (mut re, mut im) = (0.0, 0.0);
            for index in indices(x.shape()) {
                let turns =
                    (frequency[0] * index[0]) as f64 / 3.0 + (frequency[1] * index[1]) as f64 / len as f64;
                let (value, (sin, cos)) =
                    (at(&x, &index).as_f64().unwrap(), (turns * std::f64::consts::TAU).sin_cos());
                (re, im) = (re + value * cos, im - value * sin);
            }
            Scalar::Complex(re, im)
        });
        assert_near(&spectrum, &expected);
        assert_near(&fft(FftKind::RealInverse, &spectrum, &[3, len]).unwrap(), &x);
        let forward = fft(FftKind::Forward, &spectrum, spectrum.shape()).unwrap();
        assert_near(&fft(FftKind::Inverse, &forward, spectrum.shape()).unwrap(), &spectrum);
    }
}

#[test]
fn cholesky_factors_multiply_back_and_solve() {
    let parts = numbered(ElementType::F64, &[4, 4]);
    let b = complex(&parts, &unary(UnaryOp::Sin, &parts).unwrap()).unwrap();
    let adjoint = |x: &DenseElements| unary(UnaryOp::Conj, &transpose(x, &[1, 0]).unwrap()).unwrap();
    let a = product(&b, &adjoint(&b));
    let factor = cholesky(&a, true).unwrap();
    assert_near(&product(&factor, &adjoint(&factor)), &a);
    assert_near(&cholesky(&a, false).unwrap(), &adjoint(&factor));
    assert!(matches!(cholesky(&unary(UnaryOp::Negate, &a).unwrap(), true), Err(TensorError::Undefined(_))));

    for (left_side, is_adjoint) in [(true, false), (true, true), (false, false), (false, true)] {
        let options = TriangularSolve {
            left_side,
            lower: true,
            transpose_a: is_adjoint,
            conjugate_a: is_adjoint,
            ..Default::default()
        };
        let x = triangular_solve(&factor, &b, options).unwrap();
        let matrix = if is_adjoint { adjoint(&factor) } else { factor.clone() };
        assert_near(&if left_side { product(&matrix, &x) } else { product(&x, &matrix) }, &b);
    }
}
