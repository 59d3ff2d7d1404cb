"""Elementwise ops and conversions."""

from collections.abc import Sequence

import ml_dtypes
import numpy as np
from comparison import Tolerance, tensor_type

from .element_types import ALL_FLOATS, ANY, BOOL, COMPLEX, F64, FLOATS, INTEGERS, NUMBERS, SIGNED, dtypes
from .instance import EXACT, Draw, Instance, Maker, program, type_of

INEXACT = ALL_FLOATS + 3 * COMPLEX
# The interpreter rounds ordinary values of this one format to NaN.
ROUNDABLE = [dtype for dtype in ALL_FLOATS if dtype.name != "float8_e3m4"]
# The interpreter uses the C library, whose double results are a few places off.
LIBRARY = Tolerance(ulps=4)
# Its complex functions of moderate values, some of which are textbook formulas that cancel.
COMPLEX_ULPS = 32


def part_type(dtype: np.dtype) -> np.dtype:
    return np.zeros((), dtype).real.dtype if dtype in COMPLEX else dtype


def exact(operand_count: int, types: Sequence[np.dtype]) -> Maker:
    def make(draw: Draw, op: str) -> Instance:
        shape, dtype = draw.shape(), draw.one(types)
        result = {"is_finite": BOOL, "real": part_type(dtype), "imag": part_type(dtype)}.get(op, dtype)
        operands = [draw.tensor(shape, dtype) for _ in range(operand_count)]
        return Instance(program(op, operands, [tensor_type(shape, result)]))

    return make


def rounded(operand_count: int, types: Sequence[np.dtype], is_exact_for_reals: bool = False) -> Maker:
    def make(draw: Draw, op: str) -> Instance:
        shape, dtype = draw.shape(), draw.one(types)
        if dtype in COMPLEX:
            # Its tangents lose digits near their poles.
            reach = 1.3 if op in ("tan", "tanh") else 3
            operands = [draw.between(shape, dtype, -reach, reach) for _ in range(operand_count)]
            tolerance = Tolerance(ulps=COMPLEX_ULPS, absolute=4 * float(np.finfo(dtype).eps))
        else:
            operands = [draw.tensor(shape, dtype) for _ in range(operand_count)]
            tolerance = (
                EXACT if is_exact_for_reals or dtype in INTEGERS else LIBRARY if dtype == F64 else Tolerance(ulps=1)
            )
        if op in ("divide", "remainder") and dtype in INTEGERS:
            # Division by zero stops the interpreter, and the one quotient that overflows is not defined.
            a, b = operands
            overflows = (a == ml_dtypes.iinfo(dtype).min) & (b.astype(F64) == -1)
            operands[1] = np.where((b == 0) | overflows, np.ones_like(b), b)
        return Instance(
            program(op, operands, [tensor_type(shape, part_type(dtype) if op == "abs" else dtype)]), tolerance
        )

    return make


def logistic(draw: Draw, op: str) -> Instance:
    """The interpreter rounds three times, and overflows in `exp` where the result is tiny."""
    dtype = draw.one(FLOATS + COMPLEX)
    x = draw.between(draw.shape(), dtype, -2, 2) if dtype in COMPLEX else draw.between(draw.shape(), dtype, -9, 9)
    return Instance(program(op, [x], [type_of(x)]), Tolerance(ulps=COMPLEX_ULPS if dtype in COMPLEX else 3))


def compare(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(), draw.one(ANY)
    a = draw.tensor(shape, dtype)
    b = np.where(draw.tensor(shape, BOOL), a, draw.tensor(shape, dtype))
    direction = draw.one(["EQ", "NE"] if dtype in COMPLEX else ["EQ", "NE", "LT", "LE", "GT", "GE"])
    attribute = f"#stablehlo<comparison_direction {direction}>"
    return Instance(program(op, [a, b], [tensor_type(shape, BOOL)], comparison_direction=attribute))


def select(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(), draw.one(ANY)
    operands = [
        draw.tensor(draw.one([shape, shape, []]), BOOL),
        draw.tensor(shape, dtype),
        draw.tensor(shape, dtype),
    ]
    return Instance(program(op, operands, [tensor_type(shape, dtype)]))


def clamp(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(), draw.one(ANY)
    low, high = (draw.tensor(draw.one([shape, []]), dtype) for _ in range(2))
    return Instance(program(op, [low, draw.tensor(shape, dtype), high], [tensor_type(shape, dtype)]))


def make_complex(draw: Draw, op: str) -> Instance:
    shape, dtype = draw.shape(), draw.one(COMPLEX)
    return Instance(program(op, [draw.tensor(shape, part_type(dtype)) for _ in range(2)], [tensor_type(shape, dtype)]))


def convert(draw: Draw, op: str) -> Instance:
    shape, source, target = draw.shape(), draw.one(ANY), draw.one(ANY)
    x, tolerance = draw.tensor(shape, source), EXACT
    if target in INTEGERS and source in ALL_FLOATS + COMPLEX:
        if draw.chance(0.8):
            x = draw.between(shape, source, -7.4 if target in SIGNED else -0.9, 7.4)
        whole = np.trunc(x.astype(np.complex128).real)
        limits = ml_dtypes.iinfo(target)
        tolerance = Tolerance(may_decline=not np.all((whole >= limits.min) & (whole < int(limits.max) + 1.0)))
    return Instance(program(op, [x], [tensor_type(shape, target)]), tolerance)


def bitcast_convert(draw: Draw, op: str) -> Instance:
    def bits(dtype: np.dtype) -> int:
        return 4 if dtype.name.endswith("int4") else 8 * dtype.itemsize

    types = COMPLEX if draw.chance(0.1) else INTEGERS + ALL_FLOATS
    shape, source, target = draw.shape(), draw.one(types), draw.one(types)
    before = shape + [bits(target) // bits(source)] * (bits(target) > bits(source))
    after = shape + [bits(source) // bits(target)] * (bits(source) > bits(target))
    return Instance(program(op, [draw.tensor(before, source)], [tensor_type(after, target)]))


def reduce_precision(draw: Draw, op: str) -> Instance:
    x = draw.tensor(draw.shape(), draw.one(FLOATS + dtypes("float8_e5m2")))
    exponent, mantissa = draw.integer(1, 12), draw.one([draw.integer(0, 12), draw.integer(0, 60)])
    text = program(op, [x], [type_of(x)], exponent_bits=f"{exponent} : i32", mantissa_bits=f"{mantissa} : i32")
    return Instance(text, Tolerance(may_decline=mantissa == 0 and bool(np.isnan(x).any())))


def each(ops: str, maker: Maker) -> dict[str, Maker]:
    return dict.fromkeys(ops.split(), maker)


MAKERS: dict[str, Maker] = {
    **each("add multiply maximum minimum", exact(2, ANY)),
    **each("subtract", exact(2, NUMBERS)),
    **each("and or xor", exact(2, [BOOL, *INTEGERS])),
    **each("shift_left shift_right_arithmetic shift_right_logical", exact(2, INTEGERS)),
    **each("negate", exact(1, NUMBERS)),
    **each("not", exact(1, [BOOL, *INTEGERS])),
    **each("popcnt count_leading_zeros", exact(1, INTEGERS)),
    **each("ceil floor round_nearest_afz round_nearest_even", exact(1, ROUNDABLE)),
    **each("is_finite", exact(1, ALL_FLOATS)),
    **each("real imag", exact(1, INEXACT)),
    **each("abs sign", rounded(1, SIGNED + INEXACT, is_exact_for_reals=True)),
    **each("sqrt", rounded(1, INEXACT, is_exact_for_reals=True)),
    **each("divide", rounded(2, NUMBERS, is_exact_for_reals=True)),
    **each("remainder", rounded(2, INTEGERS + ALL_FLOATS, is_exact_for_reals=True)),
    **each(
        "rsqrt cbrt exponential exponential_minus_one log log_plus_one sine cosine tan tanh",
        rounded(1, INEXACT),
    ),
    **each("atan2", rounded(2, INEXACT)),
    **each("power", rounded(2, NUMBERS)),
    "logistic": logistic,
    "compare": compare,
    "select": select,
    "clamp": clamp,
    "complex": make_complex,
    "convert": convert,
    "bitcast_convert": bitcast_convert,
    "reduce_precision": reduce_precision,
}
