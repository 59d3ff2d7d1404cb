"""Ops that the reference interpreter cannot run, with results from mpmath or NumPy."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import ml_dtypes
import mpmath
import numpy as np
from comparison import Tolerance

from .element_types import ANY, COMPLEX, F64, FLOATS, I32, INTEGERS, dtypes
from .instance import EXACT, Draw, Instance, Maker, program, type_of
from .structure import vector

mpmath.mp.prec = 300

SOLVABLE = dtypes("float32 float64") + COMPLEX
ONE_PLACE = Tolerance(ulps=1)
FEW_PLACES = Tolerance(ulps=4)


def applied(
    op: str,
    operands: Sequence[np.ndarray],
    results: Sequence[Any],
    tolerance: Tolerance = EXACT,
    **attributes: object,
) -> Instance:
    arrays = [np.asarray(result) for result in results]
    return Instance(program(op, operands, list(map(type_of, arrays)), (), **attributes), tolerance, arrays)


def evaluated(function: Callable[..., Any], operands: Sequence[np.ndarray]) -> np.ndarray:
    """Applies a function of mpmath to each element, and rounds the results to the operands' type."""
    dtype = operands[0].dtype
    wide: Any = complex if dtype in COMPLEX else float
    values = [wide(function(*(mpmath.mpmathify(wide(x)) for x in row))) for row in zip(*(x.flat for x in operands))]
    return np.array(values, wide).astype(dtype).reshape(operands[0].shape)


def real_function(function: Callable[..., Any], low: float, high: float) -> Maker:
    """On values from `low` to `high`, spread evenly or crowded around zero."""

    def make(draw: Draw, op: str) -> Instance:
        shape, dtype = draw.shape(0, 2), draw.one(FLOATS + [F64])
        x = draw.between(shape, F64, low, high)
        x = np.asarray(x * 2.0 ** -draw.one([0, 0, 3, 12]) if low < 0 else x).astype(dtype)
        if op in ("chlo.lgamma", "chlo.digamma"):
            x = np.where(x.astype(F64) % 1 == 0, np.abs(x) + np.ones_like(x), x)
        return applied(op, [x], [evaluated(function, [x])], ONE_PLACE)

    return make


def elementary(model: Callable[[np.ndarray], np.ndarray], is_periodic: bool = False) -> Maker:
    """On any value, against NumPy in its widest types, which follow C on infinities and branch cuts."""

    def make(draw: Draw, op: str) -> Instance:
        x = draw.tensor(draw.shape(0, 2), draw.one(FLOATS + COMPLEX))
        if x.dtype in COMPLEX:
            # C leaves signs open where a part is NaN, or infinite in a periodic direction.
            x = np.where(np.isfinite(x) | (not is_periodic) & ~np.isnan(x), x, np.ones_like(x))
            return applied(op, [x], [model(x.astype(np.clongdouble)).astype(x.dtype)], FEW_PLACES)
        return applied(op, [x], [model(x.astype(F64).astype(np.longdouble)).astype(F64).astype(x.dtype)], ONE_PLACE)

    return make


def base_two(draw: Draw, op: str) -> Instance:
    x = draw.between(draw.shape(), draw.one(FLOATS + COMPLEX), -9 if op == "exp2" else 0.01, 9)
    function = (lambda x: 2**x) if op == "exp2" else (lambda x: mpmath.log(x, 2))
    return applied(op, [x], [evaluated(function, [x])], Tolerance(ulps=16) if x.dtype in COMPLEX else ONE_PLACE)


def series(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(0, 1), draw.one(dtypes("float32 float64"))
    x = draw.between(shape, dtype, 0.1, 20)
    is_zeta = op == "chlo.zeta"
    operands = [draw.between(shape, dtype, 1.1, 9) if is_zeta else draw.whole(shape, dtype, 0, 5), x]
    function = mpmath.zeta if is_zeta else lambda n, x: mpmath.polygamma(int(n), x)
    return applied(op, operands, [evaluated(function, operands)], Tolerance(ulps=8) if dtype == F64 else ONE_PLACE)


def exactly(model: Callable[..., np.ndarray], operand_count: int, types: Sequence[np.dtype]) -> Maker:
    def make(draw: Draw, op: str) -> Instance:
        shape, dtype = draw.shape(), draw.one(types)
        operands = [draw.tensor(shape, dtype) for _ in range(operand_count)]
        return applied(op, operands, [model(*operands)])

    return make


def multiply_high(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    bits = ml_dtypes.iinfo(a.dtype).bits
    return np.array([int(x) * int(y) >> bits for x, y in zip(a.flat, b.flat)], a.dtype).reshape(a.shape)


def fma(draw: Draw, op: str) -> Instance:
    """The addend nearly cancels the product, so that rounding the product first would show."""
    shape, dtype = draw.shape(), draw.one(FLOATS)
    a, b = (draw.between(shape, dtype, 1, 2) for _ in range(2))
    c = np.asarray(-(a * b))
    exact = [
        float(Fraction(float(x)) * Fraction(float(y)) + Fraction(float(z))) for x, y, z in zip(a.flat, b.flat, c.flat)
    ]
    return applied(op, [a, b, c], [np.array(exact).astype(dtype).reshape(shape)])


def total_order(draw: Draw, op: str) -> Instance:
    """The interpreter ignores `TOTALORDER`."""

    def keys(x: np.ndarray) -> np.ndarray:
        bits = x.view(f"i{x.dtype.itemsize}")
        return np.where(bits < 0, bits ^ np.iinfo(bits.dtype).max, bits)

    shape, dtype = draw.shape(), draw.one(FLOATS)
    a, b = draw.tensor(shape, dtype), draw.tensor(shape, dtype)
    direction = draw.one(["LT", "GE", "EQ"])
    outcomes = {"LT": keys(a) < keys(b), "GE": keys(a) >= keys(b), "EQ": keys(a) == keys(b)}
    return applied(
        op,
        [a, b],
        [outcomes[direction]],
        comparison_direction=f"#stablehlo<comparison_direction {direction}>",
        compare_type="#stablehlo<comparison_type TOTALORDER>",
    )


def top_k(draw: Draw, op: str) -> Instance:
    x = draw.whole([*draw.shape(0, 1), draw.integer(1, 9)], draw.one(INTEGERS + FLOATS), -3, 3)
    k = draw.integer(0, x.shape[-1])
    indices = np.argsort(-x.astype(F64), kind="stable")[..., :k]
    return applied(op, [x], [np.take_along_axis(x, indices, -1), indices.astype(I32)], k=k)


def broadcasting(model: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> Maker:
    def make(draw: Draw, op: str) -> Instance:
        shape, dtype = draw.shape(), draw.one(dtypes("int32 uint8 float32 float64"))
        thin = [[draw.one([1, size, size]) for size in shape[draw.integer(0, len(shape)) :]] for _ in range(2)]
        a, b = (draw.whole(own, dtype, 1, 9) for own in thin)
        return applied(op, [a, b], [model(a, b)])

    return make


def cholesky(draw: Draw, op: str) -> Instance:
    dtype, size, lower = draw.one(SOLVABLE), draw.integer(1, 4), draw.chance()
    root = draw.whole([*draw.shape(0, 1), size, size], dtype)
    a = root @ root.conj().swapaxes(-1, -2) + np.eye(size, dtype=dtype)
    factor = np.linalg.cholesky(a.astype(np.result_type(dtype, F64)), upper=not lower).astype(dtype)
    operand = np.tril(a) if lower else np.triu(a)
    return applied(op, [operand], [factor], Tolerance(absolute=64 * float(np.finfo(dtype).eps)), lower=lower)


def triangular_solve(draw: Draw, op: str) -> Instance:
    """The interpreter has this op, but crashes on some valid instances of it."""
    dtype, batch, size = draw.one(SOLVABLE), draw.shape(0, 1), draw.integer(1, 4)
    flags = {name: draw.chance() for name in ("left_side", "lower", "unit_diagonal")}
    a = (draw.between([*batch, size, size], dtype, -1, 1) + 3 * np.eye(size)).astype(dtype)
    b = draw.between([*batch, *[size, draw.integer(1, 3)][:: 1 if flags["left_side"] else -1]], dtype, -1, 1)
    matrix = (np.tril(a) if flags["lower"] else np.triu(a)).astype(np.result_type(dtype, F64))
    if flags["unit_diagonal"]:
        matrix = np.where(np.eye(size), 1, matrix)
    flipped = matrix.swapaxes(-1, -2)
    name, matrix = draw.one([("NO_TRANSPOSE", matrix), ("TRANSPOSE", flipped), ("ADJOINT", flipped.conj())])
    x = np.linalg.inv(matrix) @ b if flags["left_side"] else b @ np.linalg.inv(matrix)
    tolerance = Tolerance(absolute=64 * float(np.finfo(dtype).eps))
    return applied(op, [a, b], [x.astype(dtype)], tolerance, transpose_a=f"#stablehlo<transpose {name}>", **flags)


def odd_irfft(draw: Draw, op: str) -> Instance:
    dtype, lengths = draw.one(COMPLEX), [*draw.shape(0, 2, may_be_empty=False), draw.one([1, 3, 5, 7])]
    x = draw.between([*lengths[:-1], lengths[-1] // 2 + 1], dtype, -1, 1)
    signal = np.fft.irfftn(x.astype(np.complex128), lengths, range(x.ndim)).astype(x.real.dtype)
    tolerance = Tolerance(absolute=8 * float(np.finfo(dtype).eps))
    return applied(op, [x], [signal], tolerance, fft_type="#stablehlo<fft_type IRFFT>", fft_length=lengths)


def batch_norm(draw: Draw, op: str) -> Instance:
    dtype, shape = draw.one(dtypes("float32 float64")), draw.shape(1, 3, may_be_empty=False)
    feature, epsilon = draw.integer(0, len(shape) - 1), 0.25
    others = tuple(axis for axis in range(len(shape)) if axis != feature)
    x, gradient = (draw.between(shape, dtype, -1, 1) for _ in range(2))
    scale, offset, mean, variance = (draw.between([shape[feature]], dtype, 0.5, 1.5) for _ in range(4))

    def spread(values: np.ndarray) -> np.ndarray:
        return np.expand_dims(values.astype(F64), others)

    if op == "batch_norm_training":
        mean, variance = x.astype(F64).mean(others), x.astype(F64).var(others)
    deviation = np.sqrt(spread(variance) + epsilon)
    normalized = (x - spread(mean)) / deviation
    output = normalized * spread(scale) + spread(offset)
    if op == "batch_norm_inference":
        operands, results = [x, scale, offset, mean, variance], [output]
    elif op == "batch_norm_training":
        operands, results = [x, scale, offset], [output, mean, variance]
    else:
        wide = gradient.astype(F64)
        centred = wide - spread(wide.mean(others)) - normalized * spread((wide * normalized).mean(others))
        operands = [x, scale, mean, variance, gradient]
        results = [centred * spread(scale) / deviation, (wide * normalized).sum(others), wide.sum(others)]
    tolerance = Tolerance(ulps=16, absolute=64 * float(np.finfo(dtype).eps))
    results = [result.astype(dtype) for result in results]
    return applied(op, operands, results, tolerance, epsilon=f"{epsilon} : f32", feature_index=feature)


def dot(draw: Draw, op: str) -> Instance:
    dtype, depth = draw.one(dtypes("int32 float32")), draw.integer(1, 4)
    a, b = draw.whole([*draw.shape(0, 1), depth], dtype), draw.whole([depth, *draw.shape(0, 1)], dtype)
    return applied(op, [a, b], [a @ b], Tolerance(any_zero=True))


def broadcast(draw: Draw, op: str) -> Instance:
    x, sizes = draw.tensor(draw.shape(0, 2), draw.one(ANY)), draw.shape(0, 2)
    return applied(op, [x], [np.broadcast_to(x, [*sizes, *x.shape])], broadcast_sizes=sizes)


def real_dynamic_slice(draw: Draw, op: str) -> Instance:
    x = draw.tensor([2 * size for size in draw.shape(1, 2)], draw.one(ANY))
    bounds = [(draw.integer(0, size // 2), draw.integer(size // 2, size), draw.integer(1, 3)) for size in x.shape]
    return applied(op, [x, *map(vector, zip(*bounds))], [x[tuple(slice(*it) for it in bounds)]])


MAKERS: dict[str, Maker] = {
    "chlo.acos": elementary(np.arccos),
    "chlo.acosh": elementary(np.arccosh),
    "chlo.asin": elementary(np.arcsin),
    "chlo.asinh": elementary(np.arcsinh),
    "chlo.atan": elementary(np.arctan),
    "chlo.atanh": elementary(np.arctanh),
    "chlo.cosh": elementary(np.cosh, is_periodic=True),
    "chlo.sinh": elementary(np.sinh, is_periodic=True),
    "chlo.tan": elementary(np.tan, is_periodic=True),
    "sqrt/edges": elementary(np.sqrt),
    "exponential/edges": elementary(np.exp, is_periodic=True),
    "log/edges": elementary(np.log),
    "tanh/edges": elementary(np.tanh, is_periodic=True),
    "chlo.erf": real_function(mpmath.erf, -6, 6),
    "chlo.erfc": real_function(mpmath.erfc, -6, 27),
    "chlo.erf_inv": real_function(mpmath.erfinv, -0.99, 0.99),
    "chlo.lgamma": real_function(lambda x: mpmath.loggamma(x).real, -20, 60),
    "chlo.digamma": real_function(mpmath.digamma, -20, 60),
    "chlo.bessel_i1e": real_function(lambda x: mpmath.besseli(1, x) * mpmath.exp(-abs(x)), -40, 40),
    "chlo.zeta": series,
    "chlo.polygamma": series,
    "chlo.square": exactly(np.square, 1, FLOATS),
    "chlo.conj": exactly(np.conj, 1, COMPLEX),
    "chlo.is_inf": exactly(np.isinf, 1, FLOATS),
    "chlo.is_pos_inf": exactly(np.isposinf, 1, FLOATS),
    "chlo.is_neg_inf": exactly(np.isneginf, 1, FLOATS),
    "chlo.next_after": exactly(np.nextafter, 2, dtypes("float32 float64")),
    "chlo.mulhi": exactly(multiply_high, 2, dtypes("int8 uint16 int32 int64 uint64")),
    "chlo.top_k": top_k,
    "chlo.broadcast_subtract": broadcasting(np.subtract),
    "chlo.broadcast_maximum": broadcasting(np.maximum),
    "chlo.broadcast_remainder": broadcasting(np.fmod),
    "compare/total": total_order,
    "fft/odd": odd_irfft,
    "exp2": base_two,
    "log2": base_two,
    "fma": fma,
    "cholesky": cholesky,
    "triangular_solve": triangular_solve,
    "batch_norm_inference": batch_norm,
    "batch_norm_training": batch_norm,
    "batch_norm_grad": batch_norm,
    "dot": dot,
    "broadcast": broadcast,
    "real_dynamic_slice": real_dynamic_slice,
}
